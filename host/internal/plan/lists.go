package plan

// This file hands the moves "table" and "for each" to package chore, and takes in what comes of them.

import (
	"context"

	"passo/host/internal/agent"
	"passo/host/internal/list/collect"
	"passo/host/internal/plan/chore"
	"passo/host/internal/plan/notes"
	"passo/protocol"
)

// mostQueries is how many moves on a table a run may make. They cost no step, so nothing else would end them.
const mostQueries = 8

// lists is the state of a run's work on tables.
type lists struct {
	// copying takes over a run that has no model.
	copying *collect.Collector
	// work decides in the planner's place, until it has a finding.
	work    *chore.Work
	queries int
	// unmatched is the finding of a for-each or an export that no record fitted. That may be the fault of its query.
	unmatched string
}

// Equip gives the Planner its tools, before the first decision.
func (p *Planner) Equip(tools Tools) {
	if p.tools = tools; tools.Desk == nil {
		return
	}
	tools.Desk.Model = p.model(p.options.Planner)
	tools.Desk.Planner = func() agent.Decider { return New(p.server, p.ranker, p.options) }
	tools.Desk.Successor = func() agent.Decider {
		next := New(p.server, p.ranker, p.options)
		next.tools = tools
		return next
	}
}

// Data returns the table that the run hands over, or nil.
func (p *Planner) Data() *protocol.Data {
	switch {
	case p.copying != nil:
		return p.copying.Data()
	case p.tools.Desk != nil:
		return p.tools.Desk.Data()
	}
	return nil
}

// withoutModel hands the run to a Collector if no model can be had and the task is plainly for a whole list.
func (p *Planner) withoutModel(task string, why error) bool {
	request, plain := collect.Parse(task)
	if plain && p.tools.Desk != nil && (protocol.Is(why, protocol.CodeNoServer) || protocol.Is(why, protocol.CodeNoModel)) {
		p.copying = &collect.Collector{Request: request, Lists: p.tools.Desk.Lists}
	}
	return p.copying != nil
}

// delegate returns the decision of whatever works in the planner's place, and reports whether something does.
func (p *Planner) delegate(ctx context.Context, s agent.Situation) (decision agent.Decision, busy bool, err error) {
	switch {
	case p.copying != nil:
		decision, err = p.copying.Decide(ctx, s)
		return decision, true, err
	case p.work != nil && p.work.Finding == nil:
		decision, err = p.work.Decide(ctx, s)
		p.spent = decision.Usage
		return decision, p.work.Finding == nil, err
	}
	return decision, false, nil
}

func (t *turn) startWork(start func(chore.Wish) *chore.Work, text string) (*agent.Decision, error) {
	if t.queries++; t.tools.Desk == nil || t.queries > mostQueries {
		return t.tell("Code has nothing more to work out here.")
	}
	wish := chore.Wish{Request: t.Request(), Task: t.Task, Text: text, Names: t.brief.Names, Whole: t.rung == ByMoves && len(t.brief.Parts) == 1}
	wish.Brought = wish.Whole && t.bringsRecords()
	for _, remark := range t.notes.Remarks {
		wish.Request += "Noted: " + remark.Text + "\n"
	}
	t.work = start(wish)
	return &agent.Decision{Wait: true}, nil
}

// goOnTable takes in what a move on a table has found.
func (t *turn) goOnTable() (*agent.Decision, error) {
	if t.work == nil {
		return nil, nil
	}
	found := t.work.Finding
	if found.None {
		t.unmatched = found.Text
	} else if found.Worked {
		t.unmatched = ""
	}
	if t.work, t.worked = nil, found.Worked; found.Worked {
		_, _ = t.note(notes.Remark{Text: found.Text, Worked: true, On: found.On}) // It makes no step.
	} else {
		_, _ = t.tell("%s", found.Text)
	}
	return nil, nil
}
