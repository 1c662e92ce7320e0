// Package rank orders the rows of a page by how well they serve a goal.
package rank

import (
	"cmp"
	"context"
	"math"
	"slices"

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
	return &Ranker{vectors: &vectors{embedder: embedder}}
}

const maxEmbedded = 300

// Rank returns all the rows, best first. Covered rows come after all others.
func (r *Ranker) Rank(ctx context.Context, goal string, rows []protocol.Row) []Scored {
	want := words.Terms(goal)
	own, near := make([][]string, len(rows)), make([][]string, len(rows))
	count := map[string]float64{}
	for i, row := range rows {
		own[i], near[i] = words.Terms(row.Text), words.Terms(row.NearbyText)
		for _, term := range want {
			if slices.Contains(own[i], term) || slices.Contains(near[i], term) {
				count[term]++
			}
		}
	}
	scored := make([]Scored, len(rows))
	for i, row := range rows {
		score := 0.15 * float64(row.Importance) / 1000
		var total, found float64
		for _, term := range want {
			weight := math.Log(1 + float64(len(rows))/(1+count[term]))
			total += weight
			if slices.Contains(own[i], term) {
				found += weight
			} else if slices.Contains(near[i], term) {
				found += 0.7 * weight
			}
		}
		if total > 0 {
			score += 0.6 * found / total
			if row.Clickable {
				score += 0.15
			}
			if words.HasPhrase(goal, row.Text) {
				score += 0.1
			}
			if row.Role == "textbox" || row.Role == "searchbox" || row.Role == "combobox" {
				score += 0.15
			}
		}
		scored[i] = Scored{row, score}
	}
	sortRows(scored)
	if r.vectors != nil && len(want) > 0 {
		texts := []string{goal}
		for _, row := range scored[:min(len(scored), maxEmbedded)] {
			if row.Text != "" {
				texts = append(texts, row.Text)
			}
		}
		vectors := r.vectors.of(ctx, texts)
		for i := range scored {
			scored[i].Score += 0.7 * dot(vectors[goal], vectors[scored[i].Text])
		}
		sortRows(scored)
	}
	return scored
}

func sortRows(rows []Scored) {
	slices.SortStableFunc(rows, func(a, b Scored) int {
		switch {
		case a.Covered == b.Covered:
			return cmp.Compare(b.Score, a.Score)
		case a.Covered:
			return 1
		}
		return -1
	})
}
