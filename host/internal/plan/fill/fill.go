// Package fill turns the values that a model gives a form into edits.
package fill

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"passo/host/internal/model/ask"
	"passo/host/internal/plan/moves"
	"passo/host/internal/plan/outline"
	"passo/host/internal/plan/scene"
	"passo/host/internal/plan/view"
	"passo/host/internal/text/words"
	"passo/protocol"
)

// A Value is what a model wants in a field, which it calls by its name.
type Value struct{ Field, To string }

// mostValues bounds one answer.
const mostValues = 20

// Text admits any value: a text of the model's own, or all that the user has said.
func Text(s *scene.Scene) ask.Rule { return ask.Text(max(1200, len(s.Said()))) }

// Rule admits values for the fields with the given names.
func Rule(s *scene.Scene, names []string) ask.Rule {
	return ask.ListOf(ask.Object(ask.Shape{"field": ask.OneOf(names...), "to": Text(s)}), min(mostValues, len(names)))
}

const question = "Which of these does the task need set, and to what?"

// Examples belong in the primer of a model that Ask asks.
var Examples = ask.Dialogue(
	"Task: book for two under ana reis, no newsletter\nNow on: Bookings\n[Name] (field)\n[Guests] (1 guest / 2 guests)\n[Comments] (text area)\n"+
		"[Newsletter] (on / off)\n[Seat] (Inside / Terrace)\n"+question,
	`{"set":[{"field":"Name","to":"ana reis"},{"field":"Guests","to":"2 guests"},{"field":"Newsletter","to":"off"}]}`,
	"Task: mark the leaking boiler job as urgent\nNow on: Jobs\n[Search] (search box)\n"+searchLine(&outline.Item{})+"\n"+question, `{"set":[{"field":"Search","to":"boiler"}]}`,
)

// Ask asks for the values of some fields, with nothing else of the page in view. It also returns the lines that it showed.
func Ask(ctx context.Context, s *scene.Scene, w *view.Wording, fields []*outline.Item) (values []Value, lines []string, err error) {
	var names []string
	for _, field := range slices.SortedFunc(slices.Values(fields), func(a, b *outline.Item) int { return a.At - b.At }) {
		names, lines = append(names, w.Name(field)), append(lines, w.Blank(field))
		if field.Input == "file" {
			lines = append(lines, Files(s))
		} else if field.IsSearch() {
			lines = append(lines, searchLine(field))
		}
	}
	blind := *s
	blind.Shown = nil
	var reply struct{ Set []Value }
	err = s.Model.For(ctx, &reply, blind.Story()+strings.Join(lines, "\n")+"\n"+question, ask.Shape{"set": Rule(s, names)})
	return reply.Set, lines, err
}

// searchLine is needed since many a search wants its words in one run, and a model gives all of the task's.
func searchLine(box *outline.Item) string {
	if box.Value != "" {
		return "Search for fewer or other words than " + ask.Quote(ask.Name(box.Value)) + "."
	}
	return "Search for one name or word."
}

// Files words the files that a run may attach.
func Files(s *scene.Scene) string { return "The user's files: " + strings.Join(s.Files, ", ") }

// An Edit gives one field its value.
type Edit struct {
	Item   *outline.Item
	Action protocol.Action
}

// Edits returns the edits that give fields their values, and the fields that have theirs already.
// Its error is for the model.
func Edits(w *view.Wording, values []Value) (edits []Edit, right []*outline.Item, err error) {
	for _, value := range values {
		item := w.Named(value.Field)
		if item.IsToggle() {
			switch on := strings.ToLower(strings.TrimSpace(value.To)); {
			case item.Role == "radio" && on == outline.Off:
				continue
			case item.Role == "radio":
				value.To = outline.On
			case on == outline.On || on == outline.Off:
				value.To = on
			default:
				return nil, nil, fmt.Errorf("%s takes %q or %q", item.Named(), outline.On, outline.Off)
			}
		}
		if value.To == item.Current() || item.IsSelect() && words.Fold(value.To) == words.Fold(item.Value) {
			right = append(right, item)
		} else if !slices.ContainsFunc(edits, func(edit Edit) bool { return edit.Item == item }) {
			edits = append(edits, For(item, value.To))
		}
	}
	return edits, right, nil
}

// For returns the edit that gives a field a value which it does not have.
func For(item *outline.Item, value string) Edit {
	action := protocol.Action{Verb: moves.For(item).Action().Verb, ID: item.ID}
	if !item.IsToggle() {
		action.Value = value
	}
	return Edit{item, action}
}

// sentence is the count of words from which a value is a text, and no name or figure.
const sentence = 4

// IsDraft reports whether an edit types a text that the model has written: neither the user nor a page has it word for word.
func (e Edit) IsDraft(s *scene.Scene) bool {
	if e.Action.Verb != protocol.VerbType || e.Item.IsSearch() || !e.Item.IsProse() && len(words.Split(e.Action.Value)) < sentence {
		return false
	}
	given := strings.Join(words.Split(e.Action.Value), " ")
	return !slices.ContainsFunc(s.Sources(), func(source string) bool {
		return len(source) >= len(given) && strings.Contains(strings.Join(words.Split(source), " "), given)
	})
}

// shownValue is how many characters of a value an edit's words have.
const shownValue = 1500

// String words the edit as an order.
func (e Edit) String() string {
	value := ask.Quote(ask.Passage(e.Action.Value, shownValue))
	switch {
	case e.Item.IsToggle():
		return moves.For(e.Item).String()
	case e.Action.Append:
		return "add " + value + " to " + e.Item.Named()
	case e.Action.Replace != "":
		return "replace " + ask.Quote(ask.Line(e.Action.Replace)) + " with " + value + " in " + e.Item.Named()
	case e.Action.Submit:
		return "type " + value + " in " + e.Item.Named() + " and press Enter"
	case e.Item.IsProse() && e.Item.Value != "":
		return "erase all the text of " + e.Item.Named() + ", and put " + value + " in its place"
	}
	return "set " + e.Item.Named() + " to " + value
}
