package planner

// This file reads pages for a small model: answers, values to look up, and conditions.

import (
	"cmp"
	"slices"
	"strings"

	"passo/host/internal/address"
	"passo/host/internal/agent"
	"passo/host/internal/answer"
	"passo/host/internal/brief"
	"passo/host/internal/gist"
	"passo/host/internal/moves"
	"passo/host/internal/outline"
	"passo/host/internal/prove"
	"passo/host/internal/words"
	"passo/protocol"
)

// asking is what a run remembers of its reading.
type asking struct {
	// lastRead is the page that was read last, so that none is read twice running.
	lastRead string
	// carried are the best passages of the sites that the run has left.
	carried []answer.Passage
	// subject names the page that they come from.
	subject string
	// lookUps counts the pages on which the brief's value was looked for. It is spent once that is found.
	lookUps int
	// holds is set once the brief's condition is known to, and unmet while the page does not say.
	holds, unmet bool
	// already is a field that the model gave the value which it has.
	already *outline.Item
}

const mostLookUps = 3

// read ends a task that wants something told, if this page tells it.
func (n *narrow) read(t *turn) (*agent.Decision, error) {
	page := t.Outline.View() + t.Page.Document + string(rune(len(t.Outline.Items)))
	if page == n.lastRead || !t.brief.Answers() && (t.brief.LookUp == "" && len(t.Tabs) == 0 || n.lookUps >= mostLookUps) {
		return nil, nil
	}
	n.lastRead = page
	passages, err := answer.InReach(t.ctx, t.Scene)
	if err != nil {
		return nil, err
	}
	if !t.brief.Answers() {
		return nil, n.lookUp(t, passages)
	}
	// A question about several sites is answered on the last.
	for _, site := range address.Named(t.Task) {
		if !isAt(t.Page.URL, site) && !slices.ContainsFunc(t.Steps, func(step protocol.Step) bool { return step.Action.Value == site || isAt(step.URL, site) }) {
			for _, p := range answer.Best(t.ctx, t.Scene, t.Task, passages, 3) {
				p.Lead, p.Row = address.Site(p.URL)+" "+cmp.Or(p.Lead, t.Outline.Name()), 0
				n.carried = append(n.carried, p)
			}
			n.subject = t.Outline.Name()
			return act("The task names this address.", protocol.Action{Verb: protocol.VerbOpen, Value: site}), nil
		}
	}
	ordered, err := t.order()
	if err != nil || len(t.brief.Goals) > 1 && len(t.brief.Kinds) > 0 && (prove.Change(t.Scene) == nil || prove.Pending(t.Scene) != "") {
		return nil, err
	}
	switch t.brief.Wants {
	case brief.Summary:
		if len(t.Missing()) == 0 || ordered[0].Fit < 0.5 || chanceOf(ordered, moves.Finish) > ordered[0].Chance()/2 {
			return t.summarise(t.Task)
		}
		return nil, nil
	case brief.Alert:
		return t.watch()
	case brief.Figure, brief.Table:
		if decision, err := t.startCounting(t.Task, true); decision != nil || err != nil || t.brief.Wants == brief.Table || t.mistaken > 0 { // Some lines of a list would give a wrong figure.
			return decision, err
		}
	}
	// Given several like things, such a model compares the wrong one.
	if same := slices.DeleteFunc(slices.Clone(passages), func(p answer.Passage) bool { return !words.HasPhrase(p.String(), n.subject) }); n.subject != "" && len(same) > 0 {
		passages = same
	}
	for i, p := range passages {
		if len(n.carried) > 0 {
			passages[i].Lead = strings.TrimSpace(address.Site(p.URL) + " " + p.Lead)
		}
	}
	return decisionOf(answer.Fact(t.ctx, t.Scene, t.brief.Goals[len(t.brief.Goals)-1], passages, n.carried...))
}

func decisionOf(found *answer.Found, err error) (*agent.Decision, error) {
	if found == nil {
		return nil, err
	}
	return found.Decision(), nil
}

func (t *turn) summarise(request string) (*agent.Decision, error) {
	return decisionOf(answer.Summary(t.ctx, t.Scene, request))
}

// lookUp notes the value that the task needs from a page, if this one has it.
func (n *narrow) lookUp(t *turn, passages []answer.Passage) error {
	n.lookUps++
	if t.brief.LookUp == "" || len(t.Tabs) > 0 { // What the user pointed at is there to be used.
		var pointed []answer.Passage
		for _, tab := range t.Tabs {
			pointed = append(pointed, answer.InText(tab)...)
		}
		for _, p := range answer.Best(t.ctx, t.Scene, t.Task, pointed, 8) {
			t.notes.Remarks = append(t.notes.Remarks, p.Text)
		}
		n.lookUps = mostLookUps
		return nil
	}
	found, err := answer.Fact(t.ctx, t.Scene, t.brief.LookUp, passages)
	// A list of links has the thing that is asked about, and seldom what is asked of it.
	if found != nil && gist.Of(t.brief.LookUp).In(found.Text).Loose == 0 {
		n.lookUps, t.notes.Remarks = mostLookUps, append(t.notes.Remarks, t.brief.LookUp+": "+found.Text)
		t.brief.Resolve(found.Text)
		t.reread()
	}
	return err
}

// meetCondition ends the run if the page shows that the task's condition does not hold.
func (n *narrow) meetCondition(t *turn) (*agent.Decision, error) {
	if t.brief.OnlyIf == "" || n.holds {
		return nil, nil
	}
	on, holds, err := answer.Holds(t.ctx, t.Scene, t.brief.OnlyIf, answer.OnPage(t.Outline))
	if n.holds, n.unmet = holds, on == nil; on == nil || holds || err != nil {
		return nil, err
	}
	return t.nothingToDo("the task says "+t.brief.OnlyIf+", and the page says "+on.Text, t.Outline.Item(on.Row)), nil
}

// lastWord looks once more at whether a run that cannot go on is done, or had nothing to do.
func (n *narrow) lastWord(t *turn) (*agent.Decision, error) {
	if t.brief.Answers() || prove.Pending(t.Scene) != "" {
		return nil, nil
	}
	if n.already != nil && len(t.notes.Changes()) == 0 && len(t.brief.Goals) == 1 {
		if item := t.Outline.Again(n.already); item != nil {
			return t.nothingToDo(item.Named()+" is as the task wants it", item), nil
		}
	}
	return n.proof(t)
}
