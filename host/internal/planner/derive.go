package planner

// This file finds a value that the task describes and does not give.

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"passo/host/internal/agent"
	"passo/protocol"
)

const (
	shownSources = 14
	// mostOffered is how few texts a page must have for one to be taken whole.
	mostOffered = 2
)

// describedField returns a form's only empty field, if the task says to enter
// something there that is neither quoted nor the user's own.
func (t *turn) describedField(fields []input) (protocol.Row, bool) {
	empty := slices.DeleteFunc(slices.Clone(fields), func(in input) bool { return !isTextField(in[0]) || in[0].Value != "" || in[0].Filled })
	if len(empty) != 1 || !t.saysToEnter() || owning.in(t.said()) {
		return protocol.Row{}, false
	}
	row := empty[0][0]
	others := slices.ContainsFunc(fields, func(in input) bool { return !isTextField(in[0]) })
	return row, !t.hasUnmetQuote() && !others && row.Secret == "" && !strings.HasPrefix(formats[row.Input], "YYYY")
}

// quoteFor returns the text that the task quotes for a form's only place for prose.
func (t *turn) quoteFor(in input, fields []input) (string, bool) {
	alone := len(fields) == 1 || t.extends(in[0]) && !slices.ContainsFunc(fields, func(other input) bool { return other[0].ID != in[0].ID && isProse(other[0]) })
	if !isProse(in[0]) || !alone || len(t.Hints) > 0 || in[0].Value != "" && !t.extends(in[0]) {
		return "", false
	}
	unmet := slices.DeleteFunc(slices.Clone(t.goal.quotes), func(quote string) bool { return !t.isUnmet(quote) })
	if len(unmet) != 1 {
		return "", false
	}
	return unmet[0], true
}

func isProse(row protocol.Row) bool { return row.Input == "textarea" || row.Input == "editor" }

// countedWord finds "the 3rd word" of the only passage that is long enough to need counting.
func (t *turn) countedWord(sources []protocol.Row) (string, bool) {
	var passages [][]string
	for _, source := range sources {
		if passage := strings.Fields(cmp.Or(source.Value, source.Text)); len(passage) > mostTextWords {
			passages = append(passages, passage)
		}
	}
	places := positionsIn(t.said(), wordNoun)
	if len(places) != 1 || len(passages) != 1 {
		return "", false
	}
	word, found := nth(places[0], passages[0])
	return strings.TrimFunc(word, unicode.IsPunct), found
}

// derive asks for the field's value with the page's text in view.
func (t *turn) derive(row protocol.Row) (*agent.Decision, error) {
	sources := slices.DeleteFunc(t.ranked(), func(source protocol.Row) bool {
		return source.Value == "" && (source.Clickable || source.Text == "") || source.Value != "" && source.Secret != ""
	})
	sources = sources[:min(len(sources), shownSources)]
	t.table = nil
	for _, source := range t.reachable {
		if slices.ContainsFunc(sources, func(kept protocol.Row) bool { return kept.ID == source.ID }) {
			t.table = append(t.table, label(cmp.Or(source.Value, source.Text), 2*valueSize))
		}
	}
	if word, found := t.countedWord(sources); found {
		return act("The task counts to this word.", protocol.Action{Verb: protocol.VerbType, ID: row.ID, Value: word}), nil
	}
	const key = "text to enter"
	question := "The page says:\n" + bullets(t.table) + "Task: " + t.said() + "\nWhat exactly is the text to enter?"
	values, err := t.ask(t.options.Planner, question, shape{{key: "reasoning", longest: 2 * reasonSize}, {key: key, longest: valueSize}})
	if err != nil {
		return nil, err
	}
	value := strings.TrimSpace(values[key])
	copied := squash(value) != "" && strings.Contains(squash(strings.Join(t.table, " ")+" "+t.said()), squash(value))
	worked := reckoning.in(t.said()) && squash(value) != "" && !strings.ContainsFunc(value, unicode.IsLetter)
	if !copied && !worked {
		if len(t.table) == 0 || len(t.table) > mostOffered || reckoning.in(t.said()) {
			return nil, nil
		}
		// A small model may talk about the text and not give it.
		choices := distinct(t.table)
		if values, err = t.ask(t.options.Planner, question, shape{{key: key, choices: append(choices, "")}}); err != nil || values[key] == "" {
			return nil, err
		}
		value, values["reasoning"] = values[key], "The page gives this text."
	}
	// A field's text is copied by code, which keeps its quotation marks.
	if i := slices.IndexFunc(sources, func(source protocol.Row) bool { return squash(source.Value) == squash(value) }); i >= 0 {
		value = sources[i].Value
	}
	return act(label(values["reasoning"], reasonSize), protocol.Action{Verb: protocol.VerbType, ID: row.ID, Value: value}), nil
}
