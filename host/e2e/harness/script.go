package harness

import (
	"context"
	"fmt"
	"strings"

	"passo/host/internal/agent"
	"passo/host/internal/page"
	"passo/protocol"
)

// A Move is one scripted decision. It is an agent.Decider by itself.
type Move func(ctx context.Context, s agent.Situation) (agent.Decision, error)

// Decide implements agent.Decider.
func (m Move) Decide(ctx context.Context, s agent.Situation) (agent.Decision, error) {
	return m(ctx, s)
}

// Script makes its moves in order, for one run. It proves the plumbing and says
// nothing about a model.
func Script(moves ...Move) agent.Decider {
	return Move(func(ctx context.Context, s agent.Situation) (agent.Decision, error) {
		if len(moves) == 0 {
			return agent.Decision{GiveUp: "The script has ended"}, nil
		}
		move := moves[0]
		moves = moves[1:]
		return move(ctx, s)
	})
}

var scriptedUsage = protocol.Usage{Calls: 1, Tokens: 100}

// On takes an action on the row with this text whose nearby text holds near.
// With no text, the action has no row.
func On(text, near string, action protocol.Action) Move {
	return func(_ context.Context, s agent.Situation) (agent.Decision, error) {
		row, found := findRow(s.Page, text, near)
		if text != "" && !found {
			return agent.Decision{}, fmt.Errorf("no row %q near %q in\n%s", text, near, page.Render(s.Page.Rows))
		}
		if text != "" {
			action.ID = row.ID
		}
		shown := strings.Split(strings.TrimSpace(page.Render(s.Page.Rows[:min(len(s.Page.Rows), 8)])), "\n")
		return agent.Decision{Action: action, Intent: fmt.Sprintf("Next, %s %s.", action.Verb, text), Table: shown, Usage: scriptedUsage}, nil
	}
}

// Click clicks a row.
func Click(text, near string) Move { return On(text, near, protocol.Action{Verb: protocol.VerbClick}) }

// Type types in a row.
func Type(text, value string, submit bool) Move {
	return On(text, "", protocol.Action{Verb: protocol.VerbType, Value: value, Submit: submit})
}

// Done ends the run, with a row that holds this text as its evidence.
func Done(evidence, answer string) Move {
	return func(_ context.Context, s agent.Situation) (agent.Decision, error) {
		decision := agent.Decision{Done: true, Answer: answer, Usage: scriptedUsage}
		for _, row := range s.Page.Rows {
			if decision.Evidence == 0 && strings.Contains(row.Text, evidence) {
				decision.Evidence = row.ID
			}
		}
		return decision, nil
	}
}

// Hang thinks until the run is stopped, as a slow model would.
func Hang(ctx context.Context, _ agent.Situation) (agent.Decision, error) {
	<-ctx.Done()
	return agent.Decision{}, ctx.Err()
}
