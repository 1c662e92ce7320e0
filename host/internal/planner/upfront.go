package planner

import (
	"context"
	"slices"
	"strings"

	"passo/host/internal/agent"
	"passo/host/internal/words"
	"passo/protocol"
)

// Upfront returns a Decider that plans every step from the first page and never
// plans again. It is there to be measured against the Planner, so it has the
// same narrowed view of that page, the same executor, and the reflexes that ask
// no planner: it waits for loading, takes suggestions and accepts native dialogs.
func (p *Planner) Upfront() agent.Decider { return &upfront{Planner: p} }

type upfront struct {
	*Planner
	planned bool
	steps   []plannedStep
}

func (u *upfront) Decide(ctx context.Context, s agent.Situation) (agent.Decision, error) {
	t, err := u.newTurn(ctx, s)
	if err != nil {
		return agent.Decision{}, err
	}
	return t.settle(u.follow(t))
}

func (u *upfront) follow(t *turn) (*agent.Decision, error) {
	if t.Page.Dialog != nil && t.Page.Dialog.Kind != "alert" {
		return act("The plan goes on.", protocol.Action{Verb: protocol.VerbDialog, Value: "accept"}), nil
	}
	if decision, err := firstOf(t.arrive, t.outwait, t.pickSuggestion); decision != nil || err != nil {
		return decision, err
	}
	if !u.planned {
		var err error
		if u.steps, err = t.plan(); err != nil {
			return nil, err
		}
		u.planned = true
	}
	for len(u.steps) > 0 {
		step := u.steps[0]
		u.steps = u.steps[1:]
		if decision, err := t.carryOut(step); decision != nil || err != nil {
			return decision, err
		}
	}
	evidence, _ := t.evidence(t.ranked())
	return &agent.Decision{Done: true, Evidence: evidence.ID}, nil
}

// carryOut finds the element that a planned step means. It returns nil for a step
// that the page turns out not to need.
func (t *turn) carryOut(step plannedStep) (*agent.Decision, error) {
	intent := label(step.Do+" "+step.Element+" "+step.Near, lineSize)
	action := protocol.Action{Verb: protocol.Verb(step.Do)}
	takes := func(row protocol.Row) bool { return row.Clickable || words.Fold(row.Text) == words.Fold(step.Element) }
	switch step.Do {
	case "click":
		// A small model may write the text for a field where the context belongs.
		isIt := func(row protocol.Row) bool { return isTextField(row) && row.Text == step.Element }
		if step.Near != "" && slices.ContainsFunc(t.reachable, isIt) && t.concerns(input{{Text: step.Element}}) {
			return t.carryOut(plannedStep{Do: "type", Element: step.Element, Value: step.Near})
		}
	case "scroll":
		return act(intent, protocol.Action{Verb: protocol.VerbScroll, Value: "down"}), nil
	case "confirm":
		takes = func(row protocol.Row) bool { return row.Role == "button" && row.Layer != 0 && t.isNew(row) }
		if commit := t.commit(); commit != nil {
			takes = func(row protocol.Row) bool { return row.ID == commit.ID }
		}
		if !slices.ContainsFunc(t.reachable, takes) {
			return nil, nil
		}
		action.Verb, step.Element = protocol.VerbClick, t.goal.text
	case "search", "type":
		if strings.Contains(step.Value, "@") && !strings.Contains(t.said(), step.Value) {
			return nil, nil // Made up.
		}
		action, takes = protocol.Action{Verb: protocol.VerbType, Value: step.Value, Submit: step.Do == "search"}, isTextField
	case "select":
		action.Value, takes = step.Value, func(row protocol.Row) bool { return isField(row) && row.Checked == nil }
		// Options may be drawn as radio buttons or plain buttons.
		if !slices.ContainsFunc(t.reachable, takes) {
			return t.carryOut(plannedStep{Do: "click", Element: step.Value, Near: step.Element})
		}
	}
	if t.last.Target != nil && t.last.Target.Role == "option" && termsOf(t.last.Target.Text).share(step.Element) == 1 {
		return nil, nil // The suggestion has been taken already.
	}
	rows := t.meantBy(step, takes)
	if len(rows) == 0 {
		return &agent.Decision{GiveUp: "The page has nothing like " + step.Element}, nil
	}
	row, err := t.pick(intent, rows)
	if action.ID = row.ID; action.Verb == protocol.VerbSelect && isTextField(row) {
		action.Verb = protocol.VerbType
	}
	return act(intent, action), err
}

// meantBy returns the rows that repeat most of a step's words, the best ranked first.
func (t *turn) meantBy(step plannedStep, takes func(protocol.Row) bool) []protocol.Row {
	var rows, named []protocol.Row
	for _, scored := range t.ranker.Rank(t.ctx, step.Element+" "+step.Near, t.reachable) {
		if takes(scored.Row) && !scored.Disabled {
			if rows = append(rows, scored.Row); termsOf(scored.Text).share(step.Element) == 1 {
				named = append(named, scored.Row)
			}
		}
	}
	if len(named) > 0 {
		return t.bestFitting(mostEchoing(named, step.Near))
	}
	return mostEchoing(rows, step.Element+" "+step.Near)
}
