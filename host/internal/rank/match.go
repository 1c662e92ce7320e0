package rank

import (
	"math"
	"net/url"
	"regexp"
	"slices"
	"strings"

	"passo/host/internal/words"
	"passo/protocol"
)

// A phrase is a text cut up for matching.
type phrase struct {
	stems, terms []string
	topics       topicSet
}

// A reading is what one row says: in its text, around it, and in the page's code.
type reading struct {
	own, near, code *phrase
}

// read cuts up each distinct text once, since large tables repeat most of theirs.
func read(rows []protocol.Row) []reading {
	known := map[string]*phrase{}
	cut := func(text string) *phrase {
		if known[text] == nil {
			known[text] = newPhrase(text)
		}
		return known[text]
	}
	readings := make([]reading, len(rows))
	for i, row := range rows {
		readings[i] = reading{cut(row.Text), cut(row.NearbyText), cut(codeOf(row))}
	}
	return readings
}

func newPhrase(text string) *phrase {
	stems := words.Stems(text)
	return &phrase{stems: stems, terms: words.Terms(text), topics: topicsIn(stems)}
}

var camelCase = regexp.MustCompile(`([a-z])([A-Z])`)

// codeOf returns the words that describe a row without being its label: the end of
// a link's address, or a field's kind, name and choices.
func codeOf(row protocol.Row) string {
	if link, err := url.Parse(row.Href); err == nil && row.Href != "" {
		path := strings.Split(strings.Trim(link.Path, "/"), "/")
		return camelCase.ReplaceAllString(path[len(path)-1]+" "+link.RawQuery[:min(len(link.RawQuery), 40)], "$1 $2")
	}
	if !row.Clickable {
		return ""
	}
	kind := map[string]string{"searchbox": "search", "spinbutton": "quantity"}[row.Role]
	if row.Input == "textarea" || row.Input == "editor" {
		kind = "message"
	}
	return strings.Join(slices.Concat([]string{kind, row.Input, row.Name, row.Value}, row.Options), " ")
}

// A query is a goal, weighed against one page.
type query struct {
	*phrase
	// rarity says, from 0 to 1, how well each of the goal's terms singles out a row.
	rarity map[string]float64
	total  float64
}

// How much a goal's word counts when no row has it, and when it only frames the request.
const (
	absentWeight  = 0.6
	framingWeight = 0.3
)

var framingLists = map[string]string{
	"en": "open see show view read go get find out want like need all page site website link button click use",
	"pt": "abrir abra ver veja mostrar mostre ir quero página site clique",
	"es": "abrir abre ver mostrar muestra ir quiero página sitio",
	"de": "öffnen öffne zeigen zeige ansehen gehe möchte seite klicke",
	"fr": "ouvrir ouvre voir montre afficher aller veux page site clique",
}

var framing = func() map[string]bool {
	set := map[string]bool{}
	for _, list := range framingLists {
		for _, stem := range words.Stems(list) {
			set[stem] = true
		}
	}
	return set
}()

var address = regexp.MustCompile(`\S+@\S+\.\w+`)

func newQuery(goal string, readings []reading) query {
	q := query{phrase: newPhrase(goal), rarity: map[string]float64{}}
	if address.MatchString(goal) {
		q.topics |= topicsIn([]string{"email"})
	}
	if len(q.terms) == 0 {
		q.terms = q.stems
	}
	q.terms = slices.Compact(slices.Sorted(slices.Values(q.terms)))
	for _, term := range q.terms {
		count, elsewhere := 0, false
		for _, r := range readings {
			if slices.Contains(r.own.stems, term) {
				count++
			}
			elsewhere = elsewhere || slices.Contains(r.near.stems, term) || slices.Contains(r.code.stems, term)
		}
		rows := float64(len(readings) + 1)
		q.rarity[term] = math.Log(1+rows/float64(max(count, 1))) / math.Log(1+rows)
		if count == 0 && !elsewhere {
			q.rarity[term] *= absentWeight
		}
		if framing[term] {
			q.rarity[term] *= framingWeight
		}
		q.total += q.rarity[term]
	}
	return q
}

// coverage returns the share of the goal, by rarity, that a row's text holds, and the
// further shares that only its surroundings or its code hold.
func (q query) coverage(r reading) (own, near, code float64) {
	for _, term := range q.terms {
		share := q.rarity[term] / q.total
		switch {
		case slices.Contains(r.own.stems, term):
			own += share
		case slices.Contains(r.near.stems, term):
			near += share
		case slices.Contains(r.code.stems, term):
			code += share
		case slices.ContainsFunc(r.own.terms, func(word string) bool { return akin(word, term) }):
			own += share / 2
		}
	}
	return own, near, code
}

// akin reports whether one word starts or ends the other, as in compounds and in
// the endings that stemming misses.
func akin(a, b string) bool {
	if len(a) < len(b) {
		a, b = b, a
	}
	return len(b) >= 4 && b[0] > '9' && (strings.HasPrefix(a, b) || (len(b) >= 5 && strings.HasSuffix(a, b)))
}

// precision returns the share of a text's terms that the goal holds.
func (q query) precision(p *phrase) float64 {
	found := 0
	for _, term := range p.terms {
		if _, ok := q.rarity[term]; ok {
			found++
		}
	}
	return float64(found) / float64(max(1, len(p.terms)))
}

// quotes reports whether the goal holds a whole text, word for word.
func (q query) quotes(p *phrase) bool {
	for rest := q.stems; len(p.stems) > 0 && len(rest) >= len(p.stems); rest = rest[1:] {
		if slices.Equal(rest[:len(p.stems)], p.stems) {
			return len(p.terms) > 0 || len(q.stems) == len(p.stems)
		}
	}
	return false
}
