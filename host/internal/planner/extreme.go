package planner

// This file finds the cheapest, the shortest and their kin: a small model cannot compare numbers.

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"passo/host/internal/words"
	"passo/protocol"
)

// A superlative is a way to measure a text, and the end of the scale that is wanted.
type superlative struct {
	words   vocabulary
	measure func(string) (float64, bool)
	sign    float64
}

// The narrower phrases come first: "lowest price" is no bare number.
var superlatives = []superlative{
	{cheapest, price, -1}, {dearest, price, 1}, {shortest, minutes, -1}, {longest, minutes, 1},
	{smallest, bareNumber, -1}, {greatest, bareNumber, 1},
}

var (
	money    = regexp.MustCompile(`[$€£¥₹]\s?(\d[\d.,]*)|(\d[\d.,]*)\s?[$€£¥₹]`)
	duration = regexp.MustCompile(`(?i)\b(\d+)\s?(?:h|hrs?|hours?|horas?|std)(?:\b|(\d\d)\b)(?:\s?(\d+)\s?m(?:in\w*)?\b)?|\b(\d+)\s?(?:min\w*|m)\b`)
	cents    = regexp.MustCompile(`[.,]\d\d?$`)
	dated    = regexp.MustCompile(`\d+(?:[/:-]\d+)+`)
)

// price is the first amount in a text, with a point or a comma before its cents.
func price(text string) (float64, bool) {
	found := money.FindStringSubmatch(text)
	if found == nil {
		return 0, false
	}
	amount := strings.TrimRight(found[1]+found[2], ".,")
	fraction := cents.FindString(amount)
	value, err := strconv.ParseFloat(squash(strings.TrimSuffix(amount, fraction))+"."+squash(fraction), 64)
	return value, err == nil
}

func minutes(text string) (float64, bool) {
	found := duration.FindStringSubmatch(text)
	if found == nil {
		return 0, false
	}
	hours, _ := strconv.Atoi(found[1])
	rest, _ := strconv.Atoi(found[2] + found[3] + found[4])
	return float64(60*hours + rest), true
}

func bareNumber(text string) (float64, bool) {
	value, err := strconv.ParseFloat(text, 64)
	return value, err == nil
}

// likeKey is the same for controls that differ only in their numbers.
func likeKey(row protocol.Row) string {
	return strings.Join(strings.FieldsFunc(twinKey(row), func(r rune) bool { return !unicode.IsLetter(r) }), " ")
}

// compare finds, in each set of like controls, the one that the superlative of the
// part in hand means. It returns those, and the ids of the others.
func (t *turn) compare() (winners []protocol.Row, outdone map[int]bool) {
	part := unquoted(t.goal.parts[t.ticked])
	at := slices.IndexFunc(superlatives, func(s superlative) bool { return s.words.in(part) })
	if at < 0 || t.memory.compared {
		return nil, nil
	}
	groups, index := [][]protocol.Row{t.entries()}, map[string]int{}
	for _, row := range t.reachable {
		if key := likeKey(row); row.Clickable && !row.Disabled && isContent(row) && !isField(row) && (row.Role != "link" || len(words.Split(key)) > 1) {
			if index[key] == 0 {
				index[key], groups = len(groups), append(groups, nil)
			}
			groups[index[key]] = append(groups[index[key]], row)
		}
	}
	outdone = map[int]bool{}
	for _, group := range groups {
		if winner, found := t.extremeOf(group, superlatives[at]); found {
			winners = append(winners, winner)
			for _, row := range t.reachable {
				// A card has more links than one to the same page.
				beaten := func(other protocol.Row) bool {
					return other.ID != winner.ID && (other.ID == row.ID || other.Href == row.Href && other.Href != winner.Href && row.Role == "link")
				}
				outdone[row.ID] = outdone[row.ID] || slices.ContainsFunc(group, beaten)
			}
		}
	}
	return winners, outdone
}

// extremeOf compares the rows that are of the kind which the task names. It finds
// nothing unless each of them has a measure.
func (t *turn) extremeOf(group []protocol.Row, by superlative) (best protocol.Row, found bool) {
	if len(group) < 2 {
		return best, false
	}
	most := 0.0
	offered := slices.DeleteFunc(slices.Clone(group), func(row protocol.Row) bool { return unavailable.in(row.NearbyText) })
	for _, row := range t.withoutAccessories(mostEchoing(offered, dated.ReplaceAllString(t.said(), "")), by) {
		value, ok := 0.0, false
		for _, text := range append([]string{row.Text, row.NearbyText}, t.textsBefore(row, group)...) {
			if value, ok = by.measure(text); ok {
				break
			}
		}
		if !ok {
			return best, false
		}
		if !found || by.sign*value > most {
			best, most, found = row, by.sign*value, true
		}
	}
	return best, found
}

// withoutAccessories tells a "lawn mower" from a "mower blade". A name has its head
// at the end where the task has the noun after the superlative, and else at the start.
func (t *turn) withoutAccessories(rows []protocol.Row, by superlative) []protocol.Row {
	said := words.Split(t.goal.parts[t.ticked])
	var noun []string
	headLast := false
	for i := range said {
		if size := by.words.length(said[i:]); size > 0 {
			for j := i + size; j < len(said) && isTerm(said[j]); j++ {
				noun, headLast = words.Terms(said[j]), true
			}
			for j := i - 1; !headLast && j > 0 && isTerm(said[j]); j-- {
				noun = words.Terms(said[j])
			}
		}
	}
	proper := slices.DeleteFunc(slices.Clone(rows), func(row protocol.Row) bool {
		names := strings.FieldsFunc(row.Text+"·"+row.NearbyText, func(r rune) bool { return strings.ContainsRune("·,(", r) })
		return !slices.ContainsFunc(names, func(name string) bool {
			terms := slices.DeleteFunc(words.Terms(name), func(term string) bool { return strings.ContainsFunc(term, unicode.IsDigit) })
			if headLast {
				slices.Reverse(terms)
			}
			return len(terms) > 0 && slices.Contains(noun, terms[0])
		})
	})
	if len(proper) == 0 {
		return rows
	}
	return proper
}

// textsBefore stand between a button and the like one before it, the nearest first.
// A long card says more than its button's context holds.
func (t *turn) textsBefore(button protocol.Row, group []protocol.Row) []string {
	var texts []string
	for i := t.indexOf(button.ID) - 1; i >= 0 && button.Role == "button" && button.NearbyText != ""; i-- {
		if slices.ContainsFunc(group, func(row protocol.Row) bool { return row.ID == t.reachable[i].ID }) {
			break
		}
		texts = append(texts, t.reachable[i].Text)
	}
	return texts
}
