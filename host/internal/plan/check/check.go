// Package check judges a step that may change something, before it is taken, whoever chose it.
// The model gets what the step acts on. What code has against the step raises the odds that
// the model must give it, but never above those of a plain yes.
package check

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"passo/host/internal/model/ask"
	"passo/host/internal/plan/brief"
	"passo/host/internal/plan/outline"
	"passo/host/internal/plan/scene"
	"passo/host/internal/policy"
	"passo/host/internal/text/overlap"
	"passo/host/internal/text/words"
	"passo/protocol"
)

// A Step is an action that is about to be taken.
type Step struct {
	// Words say it as an order.
	Words  string
	Action protocol.Action
	// Item is what it acts on, or nil.
	Item *outline.Item
}

// A Check lasts for one run.
type Check struct {
	// holds is set once the task's condition is known to.
	holds bool
	// refused are the steps that the model has said no to, each with what it was shown. withheld has the views where the task had words of their controls.
	refused, withheld []string
	// Unmet is the line of a page that shows the task's condition to be false, or "".
	Unmet string
}

// Refuses returns why a step must not be taken, or "".
func (c *Check) Refuses(ctx context.Context, s *scene.Scene, step Step) (why string, err error) {
	if step.Item == nil && step.Action.Verb == protocol.VerbPress { // A key goes to what has the focus.
		if at := slices.IndexFunc(s.Outline.Items, func(item *outline.Item) bool { return item.Focused }); at >= 0 {
			step.Item = s.Outline.Items[at]
			step.Action.ID, step.Words = step.Item.ID, step.Words+" on "+step.Item.Named()
		}
	}
	nature := natureOf(s, step)
	if nature.Reach == policy.Looks && !nature.SignsOut {
		return "", nil
	}
	if why = invented(s, step); why != "" {
		return why, nil
	}
	// Such an edit counts for nothing until it is sent, which is checked too.
	unsent := nature.Reach == policy.Edits && step.Item != nil && step.Item.Of != nil && len(step.Item.Of.Senders) > 0
	if !unsent {
		if why, err = c.condition(ctx, s); why != "" || err != nil {
			return why, err
		}
	}
	if why, err = wrongKind(ctx, s, step.Item, nature); why != "" || err != nil {
		return why, err
	}
	doubts := doubtsOn(s, step, nature)
	if unsent && len(doubts) == 0 {
		return "", nil
	}
	// Asking again must not be a way to a yes. Nor may a neighbour stand in for the task's own control, as "Archive" for "Delete".
	worded := step.Item != nil && s.Words.In(step.Item.Text).Loose != 0
	asked := fmt.Sprint(s.Outline.View(), step.Action.Verb, step.Action.ID, surroundings(s, step))
	if step.Action.Verb != protocol.VerbClick {
		asked += step.Action.Value
	}
	if slices.Contains(c.refused, asked) || !worded && !unsent && slices.Contains(c.withheld, s.Outline.View()) {
		doubts = append(doubts, doubt{weight: grave})
	}
	if why, err = judge(ctx, s, step, doubts); why != "" {
		if c.refused = append(c.refused, asked); worded && !unsent {
			c.withheld = append(c.withheld, s.Outline.View())
		}
	}
	return why, err
}

// natureOf does not take a choice, text with a listener behind it, or typing in a field such as "Keywords" that is saved, for a look.
func natureOf(s *scene.Scene, step Step) policy.Nature {
	nature, item := s.Outline.Nature(step.Action), step.Item
	if nature.Reach == policy.Looks && item != nil && !item.IsSearch() {
		last := s.Notes.Last()
		suggested := last.Action.Verb == protocol.VerbType && last.IsEdit() && s.Notes.IsFresh(item)
		if step.Action.Verb == protocol.VerbSelect || step.Action.Verb == protocol.VerbClick && (suggested || item.Role == "option" || !item.Clickable && item.In == nil) {
			nature.Reach = policy.Commits
		} else if step.Action.Verb == protocol.VerbType && !step.Action.Submit {
			nature.Reach = policy.Edits
		}
	}
	return nature
}

// leaningNo is the odds down to which a model is only unsure, as a small one often is of a kind that was asked for.
const leaningNo = -1.2

// wrongKind keeps a step that pays, deletes, sends or grants to a task that asks for that, as read with no page in view.
func wrongKind(ctx context.Context, s *scene.Scene, item *outline.Item, nature policy.Nature) (string, error) {
	if nature.SignsOut {
		nature.Reach, nature.Kind = policy.Commits, policy.Grants
	}
	wish, grave := brief.Wishes[nature.Kind]
	// Most forms that create, edit or search are sent in the end.
	needsForm := func(part brief.Part) bool { return part.Kind.Changes() || words.Read(part.Words).Begins("search") }
	sendsForm := nature.Kind == policy.Sends && (len(s.Notes.Edits) > 0 || item != nil && item.Of != nil)
	if !grave || nature.Reach != policy.Commits || sendsForm && slices.ContainsFunc(s.Brief.Parts, needsForm) {
		return "", nil
	}
	// The user has said the control's own verb. What they said of it is for the question about the step.
	const shortLabel = 4
	if item != nil {
		if terms := words.Terms(item.Text); len(terms) > 0 && len(terms) <= shortLabel && overlap.Of(s.Brief.Task).In(terms[0]).Loose != 0 {
			return "", nil
		}
	}
	if odds, err := s.Brief.Asks(ctx, s.Model, wish); odds > leaningNo || err != nil {
		return "", err
	}
	return "the task does not ask to " + wish, nil
}

// Examples belong in the primer of a model that checks steps.
var Examples = ask.Dialogue(
	"Task: push the boiler one back a week\nNow on: New tag\nThe form has: Tag = \"boiler one\"\n"+Question+`click "Create"`, "no",
	"Task: push the boiler one back a week\nNow on: Fix boiler\nThe form has: Due = \"9 May\" in place of \"2 May\"\n"+Question+`click "Save"`, "yes",
	"Task: cancel my Monday class\nSo far:\n- clicked \"Cancel\" (Monday)\nNow on: Classes\nThe dialog says: Give up your place on Monday?\n"+Question+`click "Yes"`, "yes",
)

// Question comes before the words of a step, here and when moves are weighed. With the question last, or asked whether a step is exactly
// what is needed, a small model says no to many that the task spells out, and to most that do one part of a longer task.
const Question = "Would this next step help? Answer yes or no.\nStep: "

// rivalLead is by how much a model's odds for the same step on another record show that one to be meant.
const rivalLead = 1

func judge(ctx context.Context, s *scene.Scene, step Step, doubts []doubt) (string, error) {
	least, said := 0.0, []string{}
	for _, d := range doubts {
		if least += d.weight; d.fact != "" {
			said = append(said, d.fact)
		}
	}
	oddsOf := func(step Step, said ...string) (float64, error) {
		return s.Model.Odds(ctx, s.Story()+strings.Join(slices.Concat(surroundings(s, step), said, []string{Question + step.Words}), "\n"))
	}
	odds, err := oddsOf(step, said...)
	if odds <= min(least, ask.Sure-1) || err != nil {
		return strings.TrimSpace("a second look did not find that the task asks for it. " + strings.Join(said, " ")), err
	}
	if other := rival(s, step.Item); other != nil {
		words := strings.Replace(step.Words, step.Item.Named(), other.Named(), 1)
		if better, err := oddsOf(Step{words, step.Action, other}); better > odds+rivalLead || err != nil {
			return "a second look found that the task means " + ask.Quote(ask.Line(other.In.Text)), err
		}
	}
	return "", nil
}

// shownFields bounds the values of a form, and the ticked records, that a check lists.
const shownFields = 8

// held words a field's value. The text that it has replaced tells whose form it is, and the start of a long one would hide an edit within.
func held(s *scene.Scene, field *outline.Item) string {
	quote := func(text string) string { return ask.Quote(ask.Name(text)) }
	for _, edit := range s.Notes.Edits {
		switch was, did := edit.Item, edit.Action; {
		case was.ID != field.ID || !was.IsField() || was.Value == "":
		case did.Append:
			return "its old text, and then " + quote(did.Value)
		case did.Replace != "":
			return "its old text, with " + quote(did.Value) + " in place of " + quote(did.Replace)
		case !strings.Contains(field.Value, was.Value):
			return quote(field.Current()) + " in place of " + quote(was.Value)
		}
	}
	return quote(field.Current())
}

// surroundings words what a step acts on, beyond its own control.
func surroundings(s *scene.Scene, step Step) (lines []string) {
	if dialog := s.Page.Dialog; dialog != nil && step.Action.Verb == protocol.VerbDialog {
		return []string{"The dialog says: " + ask.Passage(dialog.Message, 3*ask.LineSize)}
	}
	item := step.Item
	if item == nil {
		return nil
	}
	for _, layer := range s.Page.Layers {
		if layer.ID == item.Layer && !layer.Menu {
			lines = append(lines, "The dialog says: "+ask.Fit(layer.Text, 2*ask.LineSize))
		}
	}
	if item.In != nil && item.Twins > 0 && !scene.Holds(item.In.Text, step.Words) {
		lines = append(lines, "Its record: "+ask.Line(item.In.Text))
	}
	if item.IsInput() && !step.Action.Submit {
		return lines
	}
	var ticked, values []string
	for _, field := range s.Outline.Items {
		switch {
		case field == item || !field.IsInput():
		case field.In != nil && field.Role == "checkbox" && field.Twins > 0:
			if field.IsOn() && item.In == nil {
				ticked = append(ticked, ask.Name(field.In.Text))
			}
		case field.Of == nil || field.Of != item.Of && !slices.Contains(field.Of.Senders, item) || field.Role == "radio" && !field.IsOn():
		case field.Typed || field.Required || s.Notes.IsEdited(field) || s.Words.In(field.Text).Precision() > 0.5 || field.IsSelect() && s.Words.In(field.Value).Quoted:
			values = append(values, ask.Name(field.Label())+" = "+held(s, field))
		}
	}
	for lead, all := range map[string][]string{"Ticked": ticked, "The form has": values} {
		if len(all) > shownFields {
			all = append(all[:shownFields], fmt.Sprintf("and %d more", len(all)-shownFields))
		}
		if len(all) > 0 {
			lines = append(lines, lead+": "+strings.Join(all, "; "))
		}
	}
	slices.Sort(lines)
	return lines
}
