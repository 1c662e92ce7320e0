package planner

// This file counts to what a task names by its place, such as "the 3rd result".

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"passo/host/internal/words"
	"passo/protocol"
)

// fromEnd is the n of "the last".
const fromEnd = -1

// A position is an ordinal and the words that say what it counts.
type position struct {
	n             int
	ordinal, noun string
}

func (p position) String() string { return p.ordinal + " " + p.noun }

var numbered = regexp.MustCompile(`^(\d{1,3})(?:st|nd|rd|th|o|a|e|er|re)$`)

// positionsIn returns the ordinals outside quotation marks that count things of a kind.
func positionsIn(text string, kind vocabulary) []position {
	const nounWords = 3
	var found []position
	all := words.Split(unquoted(text))
	for i, word := range all {
		n := 1 + slices.IndexFunc(ordinals, func(v vocabulary) bool { return v.starts(word) })
		if digits := numbered.FindStringSubmatch(word); digits != nil {
			n, _ = strconv.Atoi(digits[1])
		} else if final.starts(word) {
			n = fromEnd
		}
		// A stop word ends the noun: "the 3rd of May" counts nothing.
		for end := i + 1; n != 0 && end < min(len(all), i+1+nounWords); end++ {
			if size := kind.length(all[end:]); size > 0 {
				found = append(found, position{n, word, strings.Join(all[i+1:end+size], " ")})
				break
			}
			if !isTerm(all[end]) {
				break
			}
		}
	}
	return found
}

// positions leaves out those that are the page's own words, such as "First name".
func (t *turn) positions(text string, kind vocabulary) []position {
	return slices.DeleteFunc(positionsIn(text, kind), func(p position) bool {
		next, _, _ := strings.Cut(p.noun, " ")
		return slices.ContainsFunc(t.Page.Rows, func(row protocol.Row) bool {
			return row.Clickable && words.HasPhrase(row.Text, p.ordinal+" "+next)
		})
	})
}

func nth[T any](p position, list []T) (T, bool) {
	if p.n == fromEnd {
		p.n = len(list)
	}
	if p.n < 1 || p.n > len(list) {
		var none T
		return none, false
	}
	return list[p.n-1], true
}

// placeFields marks the fields that the task counts to. Of fields that only their
// place tells apart, the rest are dropped.
func (t *turn) placeFields() {
	for _, kind := range []struct {
		noun vocabulary
		is   func(protocol.Row) bool
	}{
		{textAreas, isProse},
		{textBoxes, func(row protocol.Row) bool { return isTextField(row) && !isProse(row) }},
		{checkboxes, func(row protocol.Row) bool { return row.Role == "checkbox" }},
		{radioButtons, func(row protocol.Row) bool { return row.Role == "radio" }},
	} {
		places := t.positions(t.said(), kind.noun)
		if len(places) == 0 {
			continue
		}
		fields := slices.DeleteFunc(slices.Clone(t.reachable), func(row protocol.Row) bool { return !kind.is(row) })
		placed := map[int]string{}
		for _, p := range places {
			if row, found := nth(p, fields); found {
				placed[row.ID] = p.String()
			}
		}
		if len(placed) == 0 {
			continue
		}
		unnamed := func(row protocol.Row) bool {
			return kind.is(row) && slices.ContainsFunc(fields, func(other protocol.Row) bool { return other.ID != row.ID && other.Text == row.Text })
		}
		t.reachable = slices.DeleteFunc(t.reachable, func(row protocol.Row) bool { return unnamed(row) && placed[row.ID] == "" })
		for i, row := range t.reachable {
			if name := placed[row.ID]; name != "" && unnamed(row) {
				t.reachable[i].Text = name
			} else if name != "" {
				t.reachable[i].Text += " (" + name + ")"
			}
		}
	}
}

// entryPosition is the place in a list that the part in hand names. "My last order"
// is the latest, which may stand at either end, so "last" is left to the model.
func (t *turn) entryPosition() (position, bool) {
	found := t.positions(t.goal.parts[t.ticked], listed)
	if len(found) != 1 || found[0].n == fromEnd {
		return position{}, false
	}
	return found[0], true
}

// entries are the links that head the cards of a list, in the page's order. Each has
// the contexts of all its card's links.
func (t *turn) entries() []protocol.Row {
	links := slices.DeleteFunc(slices.Clone(t.reachable), func(row protocol.Row) bool {
		return row.Role != "link" || !isContent(row) || row.Region == "aside" || t.ownContext(row) == "" || turnsPage(row)
	})
	uses := map[string]int{}
	for _, link := range links {
		uses[link.Text]++
	}
	var entries []protocol.Row
	for _, link := range links {
		// A card's other links have its title as their context.
		title, _, _ := strings.Cut(link.NearbyText, " · ")
		follows := func(entry protocol.Row) bool {
			return entry.Text == title || entry.Href == link.Href && strings.TrimSuffix(link.Href, "#") != t.Page.URL
		}
		if at := slices.IndexFunc(entries, follows); at >= 0 {
			entries[at].NearbyText += " · " + link.NearbyText
		} else if uses[title] == 0 || uses[link.Text] == 1 {
			entries = append(entries, link)
		}
	}
	return entries
}

func turnsPage(row protocol.Row) bool {
	return row.Clickable && (paging.starts(row.Text) || slices.Contains([]string{">", "›", "→"}, row.Text))
}

// countedMove opens the entry that the part in hand counts to, or turns the page towards it.
func (s *survey) countedMove() (move, bool) {
	p, found := s.entryPosition()
	if !found || !showing.starts(s.focus()) && !clicking.starts(s.focus()) || s.memory.edited != nil {
		return move{}, false
	}
	entries := s.entries()
	if len(entries) < 2 {
		return move{}, false
	}
	// Counting by name serves both a page that replaces its list and one that lengthens it.
	passed := slices.Clone(s.memory.passed)
	for _, entry := range entries {
		if key := entry.Text + entry.NearbyText; !slices.Contains(s.memory.passed, key) {
			if passed = append(passed, key); len(passed) == p.n {
				return clickOn(entry, "the "+p.String()), !s.isSpent(protocol.VerbClick, entry)
			}
		}
	}
	next := slices.IndexFunc(s.reachable, func(row protocol.Row) bool { return turnsPage(row) && !row.Disabled })
	if next < 0 || len(passed) == len(s.memory.passed) {
		return move{}, false
	}
	m := clickOn(s.reachable[next], "the "+p.String()+" is on a later page")
	m.passes = passed
	return m, true
}
