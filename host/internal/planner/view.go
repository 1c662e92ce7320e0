package planner

// This file picks and words the rows that the planner reads.

import (
	"cmp"
	"slices"
	"strings"

	"passo/host/internal/page"
	"passo/host/internal/words"
	"passo/protocol"
)

const (
	shownTexts = 3
	rawRows    = 12
)

// focus is what is to be done now. While an edit waits to be submitted the
// parts are not judged, so it is all that is left.
func (t *turn) focus() string {
	left := t.goal.parts[min(t.ticked, len(t.goal.parts)-1):]
	if t.memory.edited != nil {
		return strings.Join(left, ", ")
	}
	return left[0]
}

// verb is the first word of the part in hand.
func (t *turn) verb() string {
	verb, _, _ := strings.Cut(t.focus(), " ")
	return verb
}

// ranked returns the reachable rows, the best for the focus first. The whole
// task has a say too: "add one to the cart" does not name what to add.
func (t *turn) ranked() []protocol.Row {
	score := map[int]float64{}
	for i, goal := range slices.Compact([]string{t.focus(), t.said()}) {
		for place, row := range t.ranker.Rank(t.ctx, t.withoutPageName(goal), t.reachable) {
			score[row.ID] += 1 / float64((i+1)*(place+5))
		}
	}
	return slices.SortedStableFunc(slices.Values(t.reachable), func(a, b protocol.Row) int { return cmp.Compare(score[b.ID], score[a.ID]) })
}

func isNotice(row protocol.Row) bool { return row.Role == "alert" || row.Role == "status" }

func isHeading(row protocol.Row) bool { return row.Role == "heading" && isContent(row) }

// isNew reports whether the latest step brought a row onto the page or changed it.
func (t *turn) isNew(row protocol.Row) bool {
	same := func(other protocol.Row) bool { return other.ID == row.ID }
	return !t.change.Navigated && (slices.ContainsFunc(t.change.Appeared, same) || slices.ContainsFunc(t.change.Changed, same))
}

// pageLines are what the page says: its notices, its heading, and the text that
// is new or bears on the task.
func (t *turn) pageLines(ranked []protocol.Row) []string {
	if t.options.RawTable {
		return strings.Split(strings.TrimSpace(page.Render(ranked[:min(len(ranked), rawRows)])), "\n")
	}
	texts := slices.DeleteFunc(slices.Clone(ranked), func(row protocol.Row) bool { return row.Clickable || row.Disabled })
	var lines []string
	told := words.Fold(t.Page.Title + " " + t.last.Effect)
	add := func(most int, rows []protocol.Row, wanted func(protocol.Row) bool) {
		for _, row := range rows {
			if line := label(row.Text, lineSize); most > 0 && wanted(row) {
				most--
				if !strings.Contains(told, words.Fold(line)) {
					lines, told = append(lines, line), told+" "+words.Fold(line)
				}
			}
		}
	}
	add(1, t.reachable, isHeading)
	add(2, texts, isNotice)
	add(2, texts, t.isNew)
	add(shownTexts-len(lines), texts, func(row protocol.Row) bool {
		// A short text is a caption, which the moves repeat.
		return isContent(row) && t.goal.terms.share(row.Text) > 0 && len(words.Split(row.Text)) > mostTextWords
	})
	return lines
}

// isContent leaves out what every page of a site repeats.
func isContent(row protocol.Row) bool {
	return row.Region != "header" && row.Region != "nav" && row.Region != "footer"
}

// ownContext is a row's nearby text, less the heading that the whole page has.
func (t *turn) ownContext(row protocol.Row) string {
	if i := slices.IndexFunc(t.reachable, isHeading); i >= 0 {
		return strings.TrimLeft(strings.TrimPrefix(row.NearbyText, t.reachable[i].Text), " ·")
	}
	return row.NearbyText
}

// withContext words a row with what tells it from its equals.
func withContext(row protocol.Row, longest int) string {
	if row.NearbyText == "" {
		return label(row.Text, longest)
	}
	return label(row.Text, longest) + " (" + label(row.NearbyText, contextSize) + ")"
}
