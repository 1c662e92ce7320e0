package planner

// This file recovers from a form that the page has rejected.

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"time"

	"passo/host/internal/agent"
	"passo/protocol"
)

// mostMends is how often one field is corrected before the user is asked.
const mostMends = 2

// rejected returns the fields that the page marked as wrong after the latest step.
func (t *turn) rejected() []protocol.Row {
	if t.memory.edited != nil || t.last.Action.Verb == "" || t.last.Target != nil && t.last.Target.Role == "link" {
		return nil
	}
	return slices.DeleteFunc(slices.Clone(t.reachable), func(row protocol.Row) bool {
		return !row.Invalid || !isField(row) || !t.change.Navigated && !t.isNew(row) && !t.last.Idle
	})
}

// mendForm fills in a field that the page misses, or corrects one that it rejects.
func (t *turn) mendForm() (*agent.Decision, error) {
	rejected := t.rejected()
	if len(rejected) == 0 {
		return nil, nil
	}
	for _, f := range t.forms() {
		for _, in := range f.fields {
			row := in[0]
			if !slices.ContainsFunc(rejected, func(other protocol.Row) bool { return other.ID == row.ID }) {
				continue
			}
			t.memory.mended[in.name()]++
			mend := t.refill
			if isTextField(row) && row.Value != "" {
				mend = t.reword
			}
			if t.memory.mended[in.name()] <= mostMends {
				if decision, err := mend(f, in); decision != nil || err != nil {
					return decision, err
				}
			}
			complaint := fmt.Sprintf("The page does not accept what is in %q (%s)", in.name(), t.complaint(row))
			if question := complaint + ". What should go there?"; row.Secret == "" && !slices.Contains(t.memory.asked, question) {
				t.memory.asked = append(t.memory.asked, question)
				return &agent.Decision{Ask: question}, nil
			}
			return &agent.Decision{GiveUp: complaint}, nil
		}
	}
	return nil, nil
}

func (t *turn) refill(f *form, in input) (*agent.Decision, error) {
	return t.fill(f, []input{in}, "The page asks for this field.")
}

// complaint is what the page says is wrong with a field.
func (t *turn) complaint(field protocol.Row) string {
	at := t.indexOf(field.ID)
	// The message is most often just below its field.
	for _, row := range slices.Concat(t.reachable[at:], t.reachable[:at]) {
		if row.Role == "alert" || !row.Clickable && t.isNew(row) {
			return label(row.Text, lineSize)
		}
	}
	return label(field.NearbyText, lineSize)
}

// reword asks for the same value in the form that the page wants. The question
// stands alone: with the task in view, a small model copies the value again.
func (t *turn) reword(_ *form, in input) (*agent.Decision, error) {
	row := in[0]
	t.table = []string{in.name() + ": " + label(row.Value, lineSize), "The page says: " + t.complaint(row)}
	values, err := t.ask(t.options.Planner, "A page rejected this value.\n"+bullets(t.table)+"Rewrite the value the way the page asks.",
		shape{reason, {key: "rewritten", longest: valueSize}})
	value := strings.TrimSpace(values["rewritten"])
	if err != nil || value == row.Value || !isRewording(value, row.Value) {
		return nil, err
	}
	return act(values[reason.key], protocol.Action{Verb: protocol.VerbType, ID: row.ID, Value: value}), nil
}

var digitDate = regexp.MustCompile(`\b0?(\d\d?)[/.-]0?(\d\d?)[/.-](\d{4})\b`)

// redate swaps day and month when the field shows them the other way round from
// the task: 03/05 is read in the order in which the site writes dates.
func (t *turn) redate() (*agent.Decision, error) {
	typed, at := t.last.Action, t.indexOf(t.last.Action.ID)
	day, err := time.Parse(time.DateOnly, typed.Value)
	if err != nil || day.Day() > 12 || at < 0 || typed.Verb != protocol.VerbType {
		return nil, nil
	}
	shown := digitDate.FindStringSubmatch(t.reachable[at].Value)
	written := func(first, second string) bool {
		return slices.ContainsFunc(digitDate.FindAllStringSubmatch(t.said(), -1), func(date []string) bool {
			return slices.Equal(date[1:], []string{first, second, shown[3]})
		})
	}
	typed.Value = fmt.Sprintf("%d-%02d-%02d", day.Year(), day.Day(), day.Month())
	if shown == nil || written(shown[1], shown[2]) || !written(shown[2], shown[1]) ||
		slices.ContainsFunc(t.Steps, func(step protocol.Step) bool { return step.Action == typed }) {
		return nil, nil
	}
	return act("The site writes day and month in the other order.", typed), nil
}

// isRewording reports whether a value is made of the old one's letters and digits.
// Zeros are free, for padding.
func isRewording(value, old string) bool {
	left := squash(old)
	for _, r := range squash(value) {
		if r != '0' && !strings.ContainsRune(left, r) {
			return false
		}
		left = strings.Replace(left, string(r), "", 1)
	}
	return value != ""
}
