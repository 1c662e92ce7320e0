package planner

// This file fills in a whole form with one model call.

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"passo/host/internal/agent"
	"passo/host/internal/words"
	"passo/protocol"
)

const (
	valueSize   = 300
	mostOptions = 10
	yes, no     = "yes", "no"
)

// formats are what typing expects, by input type. Such values are worked out
// from the task and not copied from it.
var formats = map[string]string{
	"date": "YYYY-MM-DD", "time": "HH:MM", "datetime-local": "YYYY-MM-DDTHH:MM", "month": "YYYY-MM",
	"number": "a number", "range": "a number", "color": "#rrggbb",
}

var advice = field{key: "the page says", longest: reasonSize}

// An edit is one action of a form's answer.
type edit struct {
	action protocol.Action
	intent string
	// field finds the row again if the page has redrawn it.
	field protocol.Row
}

// nextEdit takes the next edit whose field is still there.
func (t *turn) nextEdit() (*agent.Decision, error) {
	for len(t.queue) > 0 {
		next := t.queue[0]
		t.queue = t.queue[1:]
		if t.indexOf(next.action.ID) >= 0 {
			return act(next.intent, next.action), nil
		}
		redrawn := slices.DeleteFunc(slices.Clone(t.reachable), func(row protocol.Row) bool {
			return !isTextField(row) || twinKey(row) != twinKey(next.field) || row.Name != next.field.Name || row.Box != next.field.Box
		})
		if len(redrawn) == 1 {
			next.action.ID = redrawn[0].ID
			return act(next.intent, next.action), nil
		}
	}
	return nil, nil
}

// fill asks for the values of some of a form's fields, and returns the first
// edit. It returns nil if all of them are right as they are.
func (t *turn) fill(f *form, fields []input, why string) (*agent.Decision, error) {
	t.memory.filled[f.key] = true
	for _, in := range fields {
		if quote, found := t.quoteFor(in, fields); found {
			return act(why, protocol.Action{Verb: protocol.VerbType, ID: in[0].ID, Value: quote, Append: t.extends(in[0])}), nil
		}
	}
	if row, described := t.describedField(fields); described {
		if decision, err := t.derive(row); decision != nil || err != nil {
			return decision, err
		}
	}
	keys := make([]string, len(fields))
	for i, in := range fields {
		keys[i] = in.name()
	}
	keys = distinct(keys)
	answer, lines := make(shape, len(fields)), make([]string, len(fields))
	var remarks []string
	for i, in := range fields {
		answer[i] = field{key: keys[i], choices: t.choicesFor(in), longest: max(valueSize, len(t.said()))}
		lines[i] = t.describeField(in, answer[i], fields)
		own := t.remarksOn(in, answer[i].choices)
		remarks = append(remarks, own...)
		// Told what is chosen now, a small model keeps it whatever the page remarks.
		if value := current(in); value != "" && len(own) == 0 {
			lines[i] += ", now " + label(value, lineSize)
		}
		if t.isToBeTicked(in) {
			answer[i].choices = []string{yes}
		} else if answer[i].choices != nil {
			answer[i].choices = append(answer[i].choices, "")
		}
	}
	remarks = remarks[:min(len(remarks), shownTexts)]
	if len(remarks) > 0 && !slices.Contains(keys, advice.key) { // Weighing them takes a sentence.
		answer = append(shape{advice}, answer...)
	}
	says := slices.Concat(t.pageLines(t.ranked()), remarks)
	t.table = slices.Concat(says, lines)
	question := t.briefing(says) + "Fields:\n" + bullets(lines) + `Fill in the fields. Write "" where the task gives nothing.`
	values, err := t.ask(t.options.Planner, question, answer)
	if err != nil {
		return nil, err
	}
	t.queue = nil
	var lacking []string
	for i, in := range fields {
		action, ok := t.editFor(in, strings.TrimSpace(values[keys[i]]), says)
		for _, row := range in {
			t.memory.settled[twinKey(row)] = ok || current(in) != "" && current(in) != no && values[keys[i]] == label(current(in), nameSize)
		}
		if ok {
			t.queue = append(t.queue, edit{action, why, in[0]})
		} else if in[0].Required && current(in) == "" && !in[0].Filled && in[0].Secret == "" {
			lacking = append(lacking, keys[i])
		}
	}
	// What is quoted may be only the start of the value, which the field then suggests.
	if only := fields[0][0]; len(t.queue) == 0 && len(fields) == 1 && isTextField(only) && only.Value == "" && only.Secret == "" &&
		entering.starts(t.focus()) && t.lacksQuote() {
		return act(why, protocol.Action{Verb: protocol.VerbType, ID: only.ID, Value: t.goal.quotes[slices.IndexFunc(t.goal.quotes, t.isUnmet)]}), nil
	}
	// Only a form that the task has a part in is worth a question.
	if ask := fmt.Sprintf("What should go in %q?", strings.Join(lacking, ", ")); len(lacking) > 0 && !slices.Contains(t.memory.asked, ask) &&
		(len(t.queue) > 0 || slices.ContainsFunc(fields, t.concerns) || fields[0][0].Invalid) {
		t.memory.asked = append(t.memory.asked, ask)
		return &agent.Decision{Ask: ask}, nil
	}
	return t.nextEdit()
}

// choicesFor returns nil for a field that takes free text.
func (t *turn) choicesFor(in input) []string {
	var options []string
	switch {
	case in.isRadio():
		for _, row := range in {
			options = append(options, row.Text)
		}
	case in[0].Checked != nil:
		return []string{yes, no}
	default:
		options = slices.Clone(in[0].Options)
	}
	// An option that the task names is the answer, unless the task rules it out.
	named := slices.DeleteFunc(slices.Clone(options), func(option string) bool { return !t.asksFor(option) })
	if len(named) > 0 && len(words.Terms(named[0])) > 0 {
		options = named
	}
	if len(options) > mostOptions {
		rows := make([]protocol.Row, len(options))
		for i, option := range options {
			rows[i] = protocol.Row{ID: i + 1, Role: "option", Text: option, Clickable: true}
		}
		options = nil
		for _, row := range t.ranker.Rank(t.ctx, t.said(), rows) {
			options = append(options, row.Text)
		}
		options = options[:mostOptions/2]
	}
	var choices []string
	for _, option := range options {
		if choice := label(option, nameSize); choice != "" && !slices.Contains(choices, choice) {
			choices = append(choices, choice)
		}
	}
	return choices
}

// asksFor reports whether the user has named an option, with no denial just before it.
func (t *turn) asksFor(option string) bool {
	before, _, _ := strings.Cut(words.Fold(t.said()), words.Fold(option))
	lead := words.Split(before)
	return words.HasPhrase(t.said(), option) && !denying.in(strings.Join(lead[max(0, len(lead)-3):], " "))
}

// isToBeTicked reports whether the task lists a box among those to tick.
func (t *turn) isToBeTicked(in input) bool {
	return in[0].Role == "checkbox" && t.asksFor(in[0].Text) && !denying.in(t.focus()) && len(t.Hints) == 0 &&
		ticking.starts(t.focus()) && words.HasPhrase(t.goal.parts[t.ticked], in[0].Text) && len(words.Terms(in[0].Text)) > 0
}

// current is a field's value in the words of its choices.
func current(in input) string {
	for _, row := range in {
		switch {
		case row.Checked == nil:
			return row.Value
		case *row.Checked && in.isRadio():
			return row.Text
		case *row.Checked:
			return yes
		case !in.isRadio():
			return no
		}
	}
	return ""
}

func (t *turn) describeField(in input, f field, others []input) string {
	row, line := in[0], f.key
	// A text that stands beside many fields is the form's, and says nothing of this one.
	isShared := len(others) > 2 && row.NearbyText == others[0][0].NearbyText && row.NearbyText == others[1][0].NearbyText
	switch format := formats[row.Input]; {
	case f.choices != nil:
		line += " (" + strings.Join(f.choices, " / ") + ")"
	case strings.HasPrefix(format, "YYYY"):
		line += " (" + format + "; today is " + time.Now().Format("Monday 2006-01-02") + ")"
	case format != "":
		line += " (" + format + ")"
	case t.ownContext(row) != "" && row.Text != "" && !isShared:
		line += " (" + label(t.ownContext(row), contextSize) + ")"
	}
	return line
}

// remarksOn returns what the page's text says of a field's choices, for a task
// that leaves the choice to the page.
func (t *turn) remarksOn(in input, choices []string) []string {
	if in[0].Role == "checkbox" || slices.ContainsFunc(choices, func(choice string) bool { return words.HasPhrase(t.said(), choice) }) {
		return nil
	}
	var remarks []string
	for _, row := range t.reachable {
		mentions := func(choice string) bool { return len(row.Text) > 2*len(choice) && words.HasPhrase(row.Text, choice) }
		if !row.Clickable && len(remarks) < shownTexts && slices.ContainsFunc(choices, mentions) {
			remarks = append(remarks, label(row.Text, lineSize))
		}
	}
	return remarks
}

// editFor returns the action that gives a field the model's value, unless the
// field has it already or the model made it up.
func (t *turn) editFor(in input, value string, says []string) (protocol.Action, bool) {
	row := in[0]
	if value == "" || value == label(current(in), nameSize) || value == current(in) {
		return protocol.Action{}, false
	}
	// The model sees only the start of a long text, and may copy that back.
	keeps := t.extends(row)
	if shown := label(row.Value, lineSize); shown != label(row.Value, len(row.Value)) || keeps {
		rest := withoutEcho(value, shown)
		keeps = keeps || rest != value
		if value = strings.TrimLeft(rest, " .…\n"); value == "" {
			return protocol.Action{}, false
		}
	}
	named := func(text string) bool { return label(text, nameSize) == value }
	wanted := t.concerns(in) || row.Required || current(in) == ""
	switch {
	case in.isRadio():
		at := slices.IndexFunc(in, func(radio protocol.Row) bool { return named(radio.Text) })
		return protocol.Action{Verb: protocol.VerbClick, ID: in[max(at, 0)].ID}, wanted && at >= 0
	case row.Checked != nil:
		return protocol.Action{Verb: protocol.VerbClick, ID: row.ID}, wanted
	case row.Input == "select":
		at := slices.IndexFunc(row.Options, named)
		if at < 0 {
			return protocol.Action{}, false
		}
		return protocol.Action{Verb: protocol.VerbSelect, ID: row.ID, Value: row.Options[at]}, wanted || t.goal.terms.share(value) > 0
	}
	return protocol.Action{Verb: protocol.VerbType, ID: row.ID, Value: value, Append: keeps}, t.isGrounded(in, value, says)
}

// extends reports whether the task adds to a field's text, which must then stay.
func (t *turn) extends(row protocol.Row) bool {
	return isProse(row) && row.Value != "" && extending.starts(t.goal.parts[t.ticked])
}

// withoutEcho cuts from a value the words with which the field's text begins, if it has most of them.
func withoutEcho(value, shown string) string {
	have, echo := strings.Fields(value), strings.Fields(shown)
	same := 0
	for same < len(have) && same < len(echo) && squash(have[same]) == squash(echo[same]) {
		same++
	}
	if 2*same <= len(echo) {
		return value
	}
	return strings.Join(have[same:], " ")
}

// squash keeps only letters and digits.
func squash(text string) string { return strings.Join(words.Split(text), "") }

// isGrounded reports whether a value comes from the user or the page.
func (t *turn) isGrounded(in input, value string, says []string) bool {
	said := t.said()
	row := in[0]
	switch {
	case squash(value) == squash(in.name()):
		return false // The model has copied the label.
	case strings.Contains(squash(said), squash(value)), termsOf(said).share(value) >= 0.7 && !strings.Contains(value, "@"):
		return true
	case formats[row.Input] != "":
		return t.concerns(in) || row.Required || termsOf(said).share(value) > 0
	case isProse(row):
		return t.concerns(in) && termsOf(said).share(value) > 0 // The task may ask for a text to be written.
	}
	return t.concerns(in) && strings.Contains(squash(strings.Join(says, " ")), squash(value))
}
