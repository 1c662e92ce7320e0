package planner

// This file tells the row that a task means from its lookalikes.

import (
	"slices"
	"strings"

	"passo/host/internal/page"
	"passo/host/internal/words"
	"passo/protocol"
)

const mostShortlisted = 8

func hasPrefixFold(text, prefix string) bool {
	return strings.HasPrefix(words.Fold(text), words.Fold(prefix))
}

// said is all that the user has said: where values and names may come from.
func (t *turn) said() string {
	said := append([]string{t.goal.text}, t.Hints...)
	if t.Previous != nil {
		said = append(said, t.Previous.Task, t.Previous.Answer)
	}
	return strings.Join(said, " ")
}

// echoes returns a measure of how much of a sentence a row repeats: a point for
// each term, and one for each pair of neighbouring terms.
func echoes(sentence string) func(protocol.Row) int {
	want := words.Terms(sentence)
	return func(row protocol.Row) int {
		have := words.Terms(row.NearbyText + " " + row.Text)
		score := 0
		for i, term := range want {
			if slices.Index(want, term) == i && slices.Contains(have, term) {
				score++
			}
			for j := 1; i > 0 && j < len(have); j++ {
				if have[j] == term && have[j-1] == want[i-1] {
					score++
					break
				}
			}
		}
		return score
	}
}

// bestFitting keeps the rows that repeat most of the part in hand and, among
// those, most of the whole task. The order stays.
func (t *turn) bestFitting(rows []protocol.Row) []protocol.Row {
	return mostEchoing(mostEchoing(rows, t.focus()), t.said())
}

func mostEchoing(rows []protocol.Row, sentence string) []protocol.Row {
	return page.Best(rows, 0, echoes(sentence))
}

// missingNames are the goal's names that the page does not show.
func (t *turn) missingNames() []string {
	return slices.DeleteFunc(slices.Clone(t.goal.names), func(name string) bool {
		return slices.ContainsFunc(t.Page.Rows, func(row protocol.Row) bool { return shows(row, name) })
	})
}

func shows(row protocol.Row, name string) bool {
	return holds(strings.Join(append([]string{row.Text, row.NearbyText, row.Value}, row.Options...), " "), name, 1)
}

// isLookalike reports whether a control belongs to something that shares only a
// part of a name in the task, while the thing itself is elsewhere on the page.
func (t *turn) isLookalike(row protocol.Row) bool {
	context, partly := termsOf(row.Text, row.NearbyText), false
	for _, name := range t.goal.names {
		share := context.share(name)
		if share == 1 {
			return false
		}
		elsewhere := func(other protocol.Row) bool { return other.Input == "" && shows(other, name) }
		partly = partly || share >= 0.5 && termsOf(row.Text).share(name) == 0 && slices.ContainsFunc(t.Page.Rows, elsewhere)
	}
	return partly
}

// pick has the executor choose among rows that a step could mean. It is not
// asked when only one fits.
func (t *turn) pick(step string, rows []protocol.Row) (protocol.Row, error) {
	rows = rows[:min(len(rows), mostShortlisted)]
	sameName := !slices.ContainsFunc(rows, func(row protocol.Row) bool { return row.Text != rows[0].Text })
	labels := make([]string, len(rows))
	for i, row := range rows {
		labels[i] = label(row.Text, nameSize)
		if sameName && row.NearbyText != "" {
			labels[i] = label(row.NearbyText, contextSize+20)
		}
	}
	if t.options.Executor == "" || len(slices.Compact(slices.Clone(labels))) == 1 {
		return rows[0], nil
	}
	t.shortlist = distinct(labels)
	question := "Task: " + t.said() + "\nStep: " + step + "\nChoices:\n" + bullets(t.shortlist) + "Which one does the task mean? If any will do, take the first."
	values, err := t.ask(t.options.Executor, question, shape{{key: "choice", choices: t.shortlist}})
	if err != nil {
		return protocol.Row{}, err
	}
	return rows[slices.Index(t.shortlist, values["choice"])], nil
}
