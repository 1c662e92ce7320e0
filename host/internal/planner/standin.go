package planner

import (
	"context"
	"slices"

	"passo/host/internal/agent"
	"passo/protocol"
)

const (
	mostStandIns = 8
	noStandIn    = "none of these"
)

// A StandIn is the agent.Decider that repairs one step of a routine. The task
// says which element is gone, and the page holds only those that could have
// taken its place. The decision names one by id, with no verb, or gives up.
type StandIn struct{ *Planner }

// Decide implements agent.Decider.
func (p StandIn) Decide(ctx context.Context, s agent.Situation) (agent.Decision, error) {
	t := &turn{Planner: p.Planner, Situation: s, ctx: ctx}
	ranked := p.ranker.Rank(ctx, s.Task, s.Page.Rows)
	ranked = ranked[:min(len(ranked), mostStandIns)]
	var names []string
	for _, scored := range ranked {
		names = append(names, withContext(scored.Row, nameSize))
	}
	names = distinct(append(names, noStandIn))
	question := s.Task + "\nThe page has now:\n" + bullets(names) + "Which one does the same thing under another name?"
	values, err := t.ask(p.options.Planner, question, shape{reason, {key: "same", choices: names}})
	decision := agent.Decision{Intent: values[reason.key], Shortlist: names, Usage: t.usage}
	if at := slices.Index(names, values["same"]); at >= 0 && at < len(ranked) {
		decision.Action = protocol.Action{ID: ranked[at].ID}
	} else {
		decision.GiveUp = "No element does the same"
	}
	return decision, err
}
