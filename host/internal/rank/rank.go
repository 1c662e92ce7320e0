// Package rank orders the rows of a page by how well they serve a goal. It adds up
// shared words, shared topics, closeness in meaning and the page's own emphasis.
package rank

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"passo/host/internal/words"
	"passo/protocol"
)

// Scored is a row with its score. Scores compare only within one ranking.
type Scored struct {
	protocol.Row
	Score float64
}

// A Ranker ranks rows. It is safe for concurrent use.
type Ranker struct {
	vectors *vectors
}

// New returns a Ranker. With a nil embedder, or while the embedder fails, it
// goes by words and importance alone.
func New(embedder Embedder) *Ranker {
	if embedder == nil {
		return &Ranker{}
	}
	return &Ranker{vectors: &vectors{embedder: embedder, budget: embedBudget}}
}

// What each signal adds to a score when it is at its strongest.
const (
	wOwn        = 0.55 // the row's text holds the goal's words
	wNear       = 0.5  // its nearby text holds the others
	wCode       = 0.35 // its address or field name does
	wPrecision  = 0.1  // its text holds nothing else
	wQuoted     = 0.1  // the goal holds its text word for word
	wTopic      = 0.4  // it is about one of the goal's topics
	wStandard   = 0.1  // it is one of the things that most sites offer
	wMeaning    = 0.7  // its text means what the goal does
	wContext    = 0.15 // the title of its card does
	wImportance = 0.15
	wControl    = 0.15
	wField      = 0.2
	wRepeat     = 0.07 // taken off for each better row with the same text
	wSameLink   = 0.3  // taken off when a better row leads to the same place
)

// Rank returns all the rows, best first. With no goal they go by importance.
// Covered rows come after all others.
func (r *Ranker) Rank(ctx context.Context, goal string, rows []protocol.Row) []Scored {
	scores := make([]float64, len(rows))
	for i, row := range rows {
		scores[i] = wImportance * float64(row.Importance) / 1000
	}
	if strings.TrimSpace(goal) != "" {
		r.addGoal(ctx, goal, rows, scores)
	}
	sinkRepeats(rows, scores)
	ranked := make([]Scored, len(rows))
	for place, i := range order(rows, scores) {
		ranked[place] = Scored{rows[i], scores[i]}
	}
	return ranked
}

func (r *Ranker) addGoal(ctx context.Context, goal string, rows []protocol.Row, scores []float64) {
	readings := read(rows)
	q := newQuery(goal, readings)
	named := make([]float64, len(topics))
	for i := range topics {
		if q.topics.has(i) {
			named[i] = 1
		}
	}
	for i, row := range rows {
		scores[i] += wordScore(q, readings[i]) + roleScore(row, readings[i])
		// A goal such as "×" has no words to match.
		if len(q.stems) == 0 && words.HasPhrase(row.Text, goal) {
			scores[i] += wOwn
		}
	}
	byWords := slices.Clone(scores)
	for i := range rows {
		byWords[i] += topicScore(named, readings[i])
	}
	meaning := r.vectors.compare(ctx, goal, rows, order(rows, byWords))
	if meaning == nil {
		copy(scores, byWords)
		return
	}
	for i, likely := range meaning.topics() {
		named[i] = max(named[i], likely)
	}
	for i, row := range rows {
		scores[i] += topicScore(named, readings[i]) + wMeaning*meaning.of(row.Text)
		if row.Clickable {
			scores[i] += wContext * meaning.of(titleOf(row))
		}
	}
}

func wordScore(q query, r reading) float64 {
	own, near, code := q.coverage(r)
	score := wOwn*own + wNear*near + wCode*code + wPrecision*q.precision(r.own)
	if q.quotes(r.own) {
		score += wQuoted
	}
	return score
}

// roleScore favours what a step can act on. A goal names the value for a field
// more often than the field, so fields get a start.
func roleScore(row protocol.Row, r reading) (score float64) {
	if row.Clickable && !row.Disabled {
		score += wControl
	}
	if isField(row) {
		score += wField
	}
	if row.Clickable && r.own.topics != 0 {
		score += wStandard * brevity(r.own)
	}
	return score
}

func isField(row protocol.Row) bool {
	return slices.Contains([]string{"textbox", "searchbox", "combobox", "spinbutton"}, row.Role)
}

// topicScore is high for a row that names a wanted topic, given how much each is wanted.
func topicScore(wanted []float64, r reading) float64 {
	if r.own.topics|r.code.topics|r.near.topics == 0 {
		return 0
	}
	var best, sum float64
	for i, want := range wanted {
		var fit float64
		switch {
		case r.own.topics.has(i):
			fit = brevity(r.own)
		case r.code.topics.has(i):
			fit = 0.7 * brevity(r.code)
		case r.near.topics.has(i):
			fit = 0.3 * brevity(r.near)
		}
		best, sum = max(best, want*fit), sum+want*fit
	}
	return wTopic * (best + (sum-best)/2)
}

// brevity falls from 1 as a text grows: a long one mentions a topic more often than it offers it.
func brevity(p *phrase) float64 {
	return 3 / float64(max(3, len(p.terms)))
}

// titleOf returns the start of a row's nearby text, which names its card.
func titleOf(row protocol.Row) string {
	title, _, _ := strings.Cut(row.NearbyText, " · ")
	return title
}

// sinkRepeats keeps a hundred equal buttons, or many links to one place, from
// crowding everything else out of a short table.
func sinkRepeats(rows []protocol.Row, scores []float64) {
	const mostRepeats = 12
	texts, links := map[[2]string]int{}, map[string]bool{}
	for _, i := range order(rows, scores) {
		row := rows[i]
		text := [2]string{row.Role, row.Text}
		scores[i] -= wRepeat * float64(min(texts[text], mostRepeats))
		texts[text]++
		if row.Role == "link" && strings.HasPrefix(row.Href, "http") && !strings.HasSuffix(row.Href, "#") {
			if links[row.Href] {
				scores[i] -= wSameLink
			}
			links[row.Href] = true
		}
	}
}

// order returns the indexes of the rows from best to worst. Ties keep the page's order.
func order(rows []protocol.Row, scores []float64) []int {
	indexes := make([]int, len(rows))
	for i := range indexes {
		indexes[i] = i
	}
	slices.SortFunc(indexes, func(a, b int) int {
		switch {
		case rows[a].Covered == rows[b].Covered:
			return cmp.Or(cmp.Compare(scores[b], scores[a]), a-b)
		case rows[a].Covered:
			return 1
		}
		return -1
	})
	return indexes
}
