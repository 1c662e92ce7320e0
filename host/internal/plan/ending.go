package plan

// This file ends a run.

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"passo/host/internal/agent"
	"passo/host/internal/model/ask"
	"passo/host/internal/plan/answer"
	"passo/host/internal/plan/brief"
	"passo/host/internal/plan/fill"
	"passo/host/internal/plan/moves"
	"passo/host/internal/plan/notes"
	"passo/host/internal/plan/order"
	"passo/host/internal/plan/outline"
	"passo/host/internal/plan/prove"
	"passo/host/internal/plan/scene"
	"passo/protocol"
)

const (
	// unlikely is the order's chance of the end under which a step that only looked is not asked about.
	unlikely = 0.02
	// claimWorth is the belief that the model's own choice of the end gives, and harvestWorth that for what it has taken from a page or a query.
	claimWorth, harvestWorth = 1, 3
)

// conclude ends the run if the page shows that it is done. It asks only after a step that could have finished an outcome.
func (t *turn) conclude() (*agent.Decision, error) {
	last, kind := t.notes.Last(), t.next().Kind
	goes := kind == brief.Go || kind.Changes() && len(t.notes.Changes()) > 0 && t.brief.Tail() != "" // The last part may be to go somewhere.
	could := kind.Changes() && last.Acted() || goes && last.Action.Verb != "" && !last.Idle || last.Download != "" ||
		last.Action.Verb == protocol.VerbWait && len(t.notes.Changes()) > 0
	if !could || len(t.notes.Senders()) > 0 && kind != brief.Write || slices.ContainsFunc(t.Outline.Items, t.isOffered) {
		return nil, nil
	}
	ordered := t.order()
	chance := ordered[slices.IndexFunc(ordered, func(move order.Scored) bool { return move.Kind == moves.Finish })].Chance()
	if chance < unlikely && !last.Changed && !goes {
		return nil, nil
	}
	t.rung = ByMoves
	reached := t.proof.Reached
	done, _, err := t.prove(answer.Found{}, prove.Claim{Belief: logit(chance)})
	if t.proof.Reached > reached {
		t.strayed, t.Strayed = false, false
		t.reread()
	} else if done == nil && err == nil {
		return t.lookAgain(), nil
	}
	return done, err
}

// prove returns the end of a run that is done, or else why it is not.
func (t *turn) prove(found answer.Found, claim prove.Claim) (done *agent.Decision, why string, err error) {
	if t.unmatched != "" && len(t.notes.Changes()) == 0 && !t.next().Kind.Tells() {
		return nil, "no record fitted, so nothing has been done", nil
	}
	claim.Answer, claim.Table = found.Text, t.Data() != nil
	if len(found.On) == 1 {
		if item := t.Outline.Item(found.On[0].Row); item != nil && t.Lookalikes()[item.In] {
			claim.Record, claim.Belief = item.In.Text, -lookalikeCost
		}
	}
	if why, err = t.proof.Doubt(t.ctx, t.Scene, claim); why != "" || err != nil {
		return nil, why, err
	}
	done = found.Decision(t.Page)
	if row := prove.Row(t.Scene); row != nil && (done.Evidence == 0 || len(t.notes.Changes()) > 0) {
		done.Evidence = row.ID
	}
	if done.Answer != "" && t.Page.Cut && !strings.Contains(done.Answer, t.Page.LeftOut) {
		done.Answer += "\n(The page is cut: " + t.Page.LeftOut + ".)"
	}
	return done, "", nil
}

// lookAgain loads the page anew, once, if a notice is all that speaks for a change and nothing would be lost.
func (t *turn) lookAgain() *agent.Decision {
	typed := slices.ContainsFunc(t.Outline.Items, func(item *outline.Item) bool { return item.Typed || item.Filled })
	if !prove.OnlyNoticed(t.Scene) || typed || t.Outline.Modal || t.reloaded > 0 || len(t.brief.Outcomes()) > 1 {
		return nil
	}
	t.reloaded = len(t.notes.Deeds)
	return &agent.Decision{Intent: "Only a notice shows the change, so the page is read again.", Action: protocol.Action{Verb: protocol.VerbOpen, Value: t.Page.URL}, Scout: true}
}

// finish ends the run as the model wants, if the proof bears it out.
func (t *turn) finish(text string, claim prove.Claim) (*agent.Decision, error) {
	found := answer.Found{}
	if text != "" {
		var err error
		if found, err = answer.Cite(t.ctx, t.Scene, text); err != nil {
			return nil, err
		}
	}
	done, why, err := t.prove(found, claim)
	if why != "" {
		return t.tell("Not finished: %s.", why)
	}
	return done, err
}

// summarise ends the run with a summary, or notes it if the task wants more.
func (t *turn) summarise() (*agent.Decision, error) {
	found, err := answer.Summary(t.ctx, t.Scene, t.Task)
	if err != nil {
		return nil, err
	} else if found == nil {
		return t.tell("The page has no text.")
	}
	done, why, err := t.prove(*found, prove.Claim{Belief: claimWorth, Checked: true})
	if why == "" {
		return done, err
	}
	t.notes.Note(notes.Remark{Text: "summary: " + found.Text})
	return t.tell("Not finished: %s.", why)
}

// endWatching sets the watch last, so that no run leaves one behind and its other work undone.
func (t *turn) endWatching() (*agent.Decision, error) {
	if why, err := t.proof.Doubt(t.ctx, t.Scene, prove.Claim{Watch: true}); err != nil {
		return nil, err
	} else if why != "" {
		return t.tell("No watch yet: %s.", why)
	}
	if decision, err := t.watch(); decision != nil || err != nil {
		return decision, err
	}
	return t.tell("This page has nothing that could be watched for that.")
}

// nothingToDo ends a run whose task needs no step, if an item shows that.
func (t *turn) nothingToDo(why string, item *outline.Item) (*agent.Decision, error) {
	if len(t.notes.Changes()) > 0 {
		return t.tell("Something has been changed, so finish or go on.")
	}
	if t.unmatched != "" {
		return t.stop(protocol.StopNotFound, t.unmatched), nil
	}
	on := answer.Of(t.Outline, item)
	if t.check.Unmet == "" && item.IsInput() && !t.brief.Has(brief.OnlyIf) {
		// The model says what the field should hold without seeing what it does, and code compares.
		values, _, err := fill.Ask(t.ctx, t.Scene, t.wording, []*outline.Item{item})
		if err != nil {
			return nil, err
		} else if edits, _, _ := fill.Edits(t.wording, values); len(edits) > 0 {
			return t.tell("There is something to do: %s is %s.", item.Named(), ask.Quote(ask.Name(item.Current())))
		}
	}
	if t.check.Unmet == "" {
		lost := t.Strayed && !item.IsInput() // Such a model takes any way out.
		lacks := func(name string) bool { return !scene.Holds(name, on.String(), t.Outline.Name()) }
		if lost && !t.brief.Has(brief.OnlyIf) && (t.Words.In(on.String()).Loose == 0 || slices.ContainsFunc(t.brief.Names, lacks)) {
			return t.tell("%s is not about what the task names.", item.Named())
		}
		odds, err := t.Model.Odds(t.ctx, t.Story()+"It shows: "+on.String()+"\nDoes that show that the task needs no step at all? Answer yes or no.")
		if err != nil {
			return nil, err
		} else if odds <= claimWorth || lost && odds <= plainYes {
			return t.tell("%s does not show that there is nothing to do.", item.Named())
		}
	}
	d := answer.Found{Text: "Nothing to do: " + strings.TrimRight(cmp.Or(why, on.String()), ". ") + ".", On: []answer.Passage{on}}.Decision(t.Page)
	d.Stop = protocol.StopNothingToDo
	return d, nil
}

// notSaid is the answer to a question that no page has answered.
const notSaid = "The page does not say."

// stop ends a run that is not done. With no kind, it works out which it is.
func (t *turn) stop(kind protocol.Stop, why string) *agent.Decision {
	d, missing, tells := &agent.Decision{Stop: kind}, t.Missing(), t.next().Kind.Tells()
	switch {
	case kind != "":
	case len(t.notes.Changes()) > 0:
		d.Stop = protocol.StopUnconfirmed
	case t.check.Unmet != "" && len(t.Outline.Items) > 0:
		return &agent.Decision{Done: true, Stop: protocol.StopNothingToDo, Answer: "Nothing to do: " + t.check.Unmet + ".", Evidence: prove.Row(t.Scene).ID}
	case tells:
		d.Stop, why = protocol.StopNotFound, "no page that was seen has the answer"
	case len(missing) > 0:
		d.Stop, why = protocol.StopNotFound, fmt.Sprintf("no page that was seen shows %q", missing[0])
	default:
		d.Stop = protocol.StopNoWayOn
	}
	d.GiveUp = map[protocol.Stop]string{
		protocol.StopNotFound:    "Not found",
		protocol.StopNoWayOn:     "There is no way on",
		protocol.StopUnconfirmed: "Steps were taken, but the page does not confirm the outcome",
	}[d.Stop]
	if why = strings.TrimRight(why, ". "); why != "" {
		d.GiveUp += ": " + why
	}
	if d.Stop == protocol.StopNotFound && t.Page.Cut {
		d.GiveUp += ". But the page is cut, and it may be in the rest: " + t.Page.LeftOut
	} else if d.Stop == protocol.StopNotFound && tells {
		d.Answer = notSaid
	}
	return d
}
