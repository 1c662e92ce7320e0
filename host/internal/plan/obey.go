package plan

// This file turns a model's answer into a step, or tells it why not.

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"passo/host/internal/agent"
	"passo/host/internal/model/ask"
	"passo/host/internal/plan/answer"
	"passo/host/internal/plan/check"
	"passo/host/internal/plan/fill"
	"passo/host/internal/plan/notes"
	"passo/host/internal/plan/outline"
	"passo/host/internal/plan/prove"
	"passo/host/internal/text/address"
	"passo/protocol"
)

// obey returns nil if the answer makes no step.
func (t *turn) obey(r reply) (*agent.Decision, error) {
	item, text := t.named(r.On), strings.TrimSpace(r.Text)
	switch r.Do {
	case "click", "double-click", "right-click":
		if last := t.notes.Last(); last.Idle && r.Do == "click" && last.Action == (protocol.Action{Verb: protocol.VerbClick, ID: item.ID}) {
			return t.tell("A click on %s has just done nothing. Do something else.", item.Named())
		} else if tries, _ := t.notes.Tries(protocol.VerbClick, item); t.floor == ByMoves && !item.IsInput() && (t.Outline.LeadsHere(item) || tries > 0 && item.Expanded != nil) {
			return t.tell("A click on %s shows nothing new. Do something else.", item.Named())
		} else if item.IsToggle() && r.Do == "click" {
			return t.edit(r.Because, []fill.Edit{fill.For(item, "")})
		}
		return t.take(r.Because, r.Do+" "+item.Named(), item, protocol.Action{Verb: protocol.VerbClick, Value: strings.TrimSuffix(strings.TrimSuffix(r.Do, "click"), "-")})
	case "hover":
		return t.take(r.Because, "hover over "+item.Named(), item, protocol.Action{Verb: protocol.VerbHover})
	case "drag":
		onto := t.named(text)
		if item == nil || onto == nil {
			return t.tell("To drag, give two names exactly as the page shows them.")
		}
		return t.take(r.Because, "drag "+item.Named()+" onto "+onto.Named(), item, protocol.Action{Verb: protocol.VerbDrag, Value: strconv.Itoa(onto.ID)})
	case "enter", "append", "replace":
		action := protocol.Action{Verb: protocol.VerbType, ID: item.ID, Value: r.Text, Submit: r.Do == "enter", Append: r.Do == "append", Replace: r.Old}
		return t.edit(r.Because, []fill.Edit{{Item: item, Action: action}})
	case "fill":
		edits, _, err := fill.Edits(t.wording, r.Set)
		if err != nil {
			return t.tell("%s.", err)
		} else if len(edits) == 0 {
			return t.tell("Those fields have those values already.")
		}
		return t.edit(r.Because, edits)
	case "click unlisted":
		return t.find(r.Because, text)
	case "look around":
		if decision, err := t.startScouting(); decision != nil || err != nil {
			return decision, err
		}
		return t.tell("There is nowhere more to look from here, or leaving would lose what is typed.")
	case "scroll":
		if scroll := (protocol.Action{Verb: protocol.VerbScroll, Value: strings.ToLower(text)}); agent.Validate(scroll) == nil {
			return act(r.Because, scroll), nil
		}
		return t.seek(text), nil
	case "reload":
		return t.take(r.Because, "reload the page", nil, protocol.Action{Verb: protocol.VerbOpen, Value: t.Page.URL})
	case "open":
		if strings.HasPrefix(text, "/") {
			text = address.Origin(t.Page.URL) + text
		} else if len(address.Named(text)) == 0 && !strings.ContainsAny(text, ":/") { // A place in words, such as "my orders".
			return t.find(r.Because, text)
		}
		text = address.Complete(text)
	case "note":
		return t.note(notes.Remark{Text: ask.Fit(text, 4*ask.LineSize)})
	case "calculate":
		result, err := answer.Calculate(text, t.Sources())
		if err != nil {
			return t.tell("Not calculated: %s.", err)
		}
		return t.note(notes.Remark{Text: text + " = " + result, Worked: true})
	case "table":
		return t.startWork(t.tools.Desk.Table, cmp.Or(text, t.Task))
	case "for each":
		return t.startWork(t.tools.Desk.ForEach, cmp.Or(text, t.Task))
	case "ask the user":
		if text == "" || slices.Contains(t.asked, text) {
			return t.tell("The user has had that question already.")
		}
		t.asked = append(t.asked, text)
		return &agent.Decision{Ask: text}, nil
	case "summarise":
		return t.summarise()
	case "notify later":
		return t.endWatching()
	case "answer", "finish":
		return t.finish(text, prove.Claim{Belief: claimWorth})
	case "nothing to do":
		return t.nothingToDo(r.Because, item)
	case "not found":
		return t.stop(protocol.StopNotFound, r.Because), nil
	case "no way on":
		return t.stop(protocol.StopNoWayOn, r.Because), nil
	}
	return t.take(r.Because, strings.TrimSpace(r.Do+" "+ask.Line(text)), nil, protocol.Action{Verb: protocol.Verb(r.Do), Value: text})
}

func (t *turn) named(name string) *outline.Item {
	return cmp.Or(t.wording.Named(name), t.wording.Named(strings.Trim(name, "[] ")))
}

// note keeps a remark, which the model then reads among the steps.
func (t *turn) note(remark notes.Remark) (*agent.Decision, error) {
	if remark.Text == "" || !t.notes.Note(remark) {
		return t.tell("That is noted already.")
	}
	t.reread()
	return nil, nil
}

// take is the one way to a step that a model or the order has chosen. It returns nil if the step fails the check.
func (t *turn) take(intent, words string, item *outline.Item, action protocol.Action) (*agent.Decision, error) {
	if item != nil {
		action.ID = item.ID
	}
	if err := agent.Validate(action); err != nil {
		return t.tell("Not done: %s.", protocol.AsError(err).Message)
	}
	if why, err := t.check.Refuses(t.ctx, t.Scene, check.Step{Words: words, Action: action, Item: item}); err != nil {
		return nil, err
	} else if why != "" {
		t.spurned = t.spurned || slices.Contains(t.notes.Senders(), item)
		return t.tell("Not done: %s, since %s", ask.Passage(words, 2*ask.LineSize), strings.TrimRight(why, ".")+".")
	}
	return act(intent, action), nil
}

// find has the executor pick the control for the model's words, from a short list.
func (t *turn) find(intent, wanted string) (*agent.Decision, error) {
	var rows []protocol.Row
	for _, item := range t.Outline.Items {
		if row := item.Row; !item.Disabled {
			row.NearbyText = item.Context()
			rows = append(rows, row)
		}
	}
	var items []*outline.Item
	for _, row := range t.Ranker.Rank(t.ctx, wanted, rows) {
		items = append(items, t.Outline.Item(row.ID))
	}
	item, err := t.pick(wanted, items)
	switch {
	case err != nil:
		return nil, err
	case item == nil:
		return t.tell("This page has no control for %s.", ask.Quote(ask.Line(wanted)))
	case item.IsSearch():
		return t.obey(reply{Because: intent, Do: "enter", On: t.wording.Name(item), Text: wanted})
	case item.IsField() || item.IsSelect(): // It needs a value, so it is brought into view.
		return t.note(notes.Remark{Text: "wanted: " + item.Label() + " " + item.Context()})
	}
	return t.obey(reply{Because: intent, Do: "click", On: t.wording.Name(item)})
}

const (
	mostShortlisted = 8
	noneOfThese     = "none of these"
)

// pick has the executor choose, among items with the best first, the one that a few words mean. It returns nil for none.
func (t *turn) pick(wanted string, items []*outline.Item) (*outline.Item, error) {
	if items = items[:min(len(items), mostShortlisted)]; len(items) == 0 {
		return nil, nil
	} else if t.options.Executor == "" {
		return items[0], nil
	}
	var labels []string
	for _, item := range items {
		labels = append(labels, ask.Line(item.Role+" "+item.Named()))
	}
	t.shortlist = ask.Distinct(append(labels, noneOfThese))
	var reply struct{ Choice string }
	err := t.model(t.options.Executor).For(t.ctx, &reply, t.Request()+"Wanted: "+wanted+"\nChoices:\n"+ask.Bullets(t.shortlist)+"Which one is it?",
		ask.Shape{"choice": ask.OneOf(t.shortlist...)})
	if at := slices.Index(t.shortlist, reply.Choice); err == nil && at < len(items) {
		return items[at], nil
	}
	return nil, err
}
