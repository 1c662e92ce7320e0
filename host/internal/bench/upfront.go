package bench

// This file is the variant that plans every step from the first page, and never again.

import (
	"context"
	"slices"
	"strings"

	"passo/host/internal/agent"
	"passo/host/internal/model"
	"passo/host/internal/model/ask"
	"passo/host/internal/page/relevance"
	"passo/host/internal/plan/fill"
	"passo/host/internal/plan/notes"
	"passo/host/internal/plan/order"
	"passo/host/internal/plan/outline"
	"passo/host/internal/text/overlap"
	"passo/protocol"
)

const (
	plannedSteps = 8
	shownMoves   = 12
)

// Each example leaves some of its page unused, and names elements that are not on it
// yet. Without that, a small model plans one click for each line shown.
var upfrontPrimer = []model.Message{
	{Role: model.System, Content: "Plan the fewest steps that carry out a user's task on a website, in JSON. Most elements are not needed. " +
		"You see only the first page: for later pages and dialogs, give the names that their elements are likely to have. Pop-ups are closed for you."},
	{Role: model.User, Content: "Page: City library\n- search with \"Find a book\"\n- open \"My loans\"\n- open \"Events\"\nTask: Borrow Winter Roads and show my loans"},
	{Role: model.Assistant, Content: `{"plan":"Search for the book, borrow it, then open the loans.","steps":[{"do":"search","element":"Find a book","value":"Winter Roads"},` +
		`{"do":"click","element":"Borrow Winter Roads","value":""},{"do":"click","element":"My loans","value":""}]}`},
	{Role: model.User, Content: "Page: Bookings\n- fill in \"Name\"\n- change \"Guests\"\n- fill in \"Comments\"\n- click \"Reserve\"\nTask: Book for two under Ana Reis"},
	{Role: model.Assistant, Content: `{"plan":"Fill in the name and the guests, then reserve.","steps":[{"do":"set","element":"Name","value":"Ana Reis"},` +
		`{"do":"set","element":"Guests","value":"2 guests"},{"do":"click","element":"Reserve","value":""}]}`},
}

// upfrontPlanner sees the best moves of the first page, as the stepwise planner does.
// Code finds each planned element, waits for loading and accepts native dialogs for it.
type upfrontPlanner struct {
	model   ask.Model
	ranker  *relevance.Ranker
	planned bool
	plan    struct {
		Steps []struct{ Do, Element, Value string }
	}
}

func (u *upfrontPlanner) Decide(ctx context.Context, s agent.Situation) (d agent.Decision, err error) {
	o := outline.Of(s.Page)
	switch {
	case s.Page.Dialog != nil && s.Page.Dialog.Kind != "alert":
		return agent.Decision{Action: protocol.Action{Verb: protocol.VerbDialog, Value: "accept"}}, nil
	case s.Page.Busy:
		return agent.Decision{Action: protocol.Action{Verb: protocol.VerbWait}}, nil
	case len(o.Items) == 0:
		return agent.Decision{GiveUp: "The page is empty"}, s.Restricted
	case !u.planned:
		u.planned, u.model.Primer, u.model.Spent = true, upfrontPrimer, &d.Usage
		if err := u.makePlan(ctx, s.Task, o); err != nil {
			return d, err
		}
	}
	if len(u.plan.Steps) == 0 {
		d.Done, d.Evidence = true, o.Items[0].ID
		return d, nil
	}
	step := u.plan.Steps[0]
	u.plan.Steps, d.Intent = u.plan.Steps[1:], strings.TrimSpace(step.Do+" "+step.Element+" "+step.Value)
	ranked := u.ranker.Rank(ctx, step.Element, slices.DeleteFunc(slices.Clone(s.Page.Rows), func(row protocol.Row) bool {
		item := o.Item(row.ID)
		return item == nil || item.Disabled || step.Do == "click" && item.IsField() || step.Do != "click" && !item.IsInput()
	}))
	if len(ranked) == 0 {
		d.GiveUp = "The page has nothing like " + step.Element
		return d, nil
	}
	d.Action = protocol.Action{Verb: protocol.VerbClick, ID: ranked[0].ID}
	if item := o.Item(ranked[0].ID); step.Do != "click" {
		d.Action, d.Action.Submit = fill.For(item, step.Value).Action, step.Do == "search" && item.IsField()
	}
	return d, nil
}

func (u *upfrontPlanner) makePlan(ctx context.Context, task string, o *outline.Outline) error {
	in := order.Input{Task: overlap.Of(task), Outline: o, Notes: new(notes.Notes), Ranker: u.ranker}
	in.Notes.Observe(o, nil)
	ordered := order.Moves(ctx, in)
	var lines []string
	for _, move := range ordered[:min(len(ordered), shownMoves)] {
		lines = append(lines, move.String())
	}
	step := ask.Shape{"do": ask.OneOf("click", "set", "search"), "element": ask.Text(ask.NameSize), "value": ask.Text(ask.LineSize)}
	return u.model.For(ctx, &u.plan, "Page: "+ask.Name(o.Name())+"\n"+ask.Bullets(lines)+"Task: "+task,
		ask.Shape{"plan": ask.Text(ask.LineSize), "steps": ask.ListOf(ask.Object(step), plannedSteps)})
}
