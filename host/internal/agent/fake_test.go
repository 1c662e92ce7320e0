package agent

import (
	"context"
	"slices"
	"testing"

	"go.uber.org/goleak"

	"passo/protocol"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

// A world is the browser, the user and the record of one test.
type world struct {
	now   protocol.Snapshot
	onAct func(protocol.Action) error
	onAsk func(protocol.Question) protocol.Reply
	hints []string

	acted, outlined []protocol.Action
	asked           []protocol.Question
	seen            []Situation
	records         []protocol.Run
	decisions       []Decision
}

func newWorld(rows ...protocol.Row) *world {
	for i := range rows {
		rows[i].ID = i + 1
	}
	return &world{now: protocol.Snapshot{URL: "https://shop.example/", Document: "d", Rows: rows}}
}

func button(text string) protocol.Row {
	return protocol.Row{Role: "button", Text: text, Clickable: true}
}

func field(text, secret string) protocol.Row {
	return protocol.Row{Role: "textbox", Input: "text", Text: text, Secret: secret, Clickable: true}
}

func click(id int) protocol.Action { return protocol.Action{Verb: protocol.VerbClick, ID: id} }

func write(id int, value string) protocol.Action {
	return protocol.Action{Verb: protocol.VerbType, ID: id, Value: value}
}

func open(url string) protocol.Action { return protocol.Action{Verb: protocol.VerbOpen, Value: url} }

func agree(protocol.Question) protocol.Reply { return protocol.Reply{Yes: true} }

func (w *world) Look(context.Context) (protocol.Snapshot, error) {
	now := w.now
	now.Rows = slices.Clone(now.Rows)
	return now, nil
}

func (w *world) Act(_ context.Context, _ string, action protocol.Action) (protocol.Outcome, error) {
	w.acted = append(w.acted, action)
	if action.Verb == protocol.VerbOpen {
		w.now.URL = action.Value
	}
	if w.onAct != nil {
		return protocol.Outcome{}, w.onAct(action)
	}
	return protocol.Outcome{}, nil
}

func (w *world) Outline(_ context.Context, _ string, action protocol.Action) error {
	w.outlined = append(w.outlined, action)
	return nil
}

func (w *world) Ask(_ context.Context, question protocol.Question) (protocol.Reply, error) {
	w.asked = append(w.asked, question)
	if w.onAsk == nil {
		return protocol.Reply{}, Unanswered(question)
	}
	return w.onAsk(question), nil
}

func (w *world) Yield(context.Context) ([]string, error) { return w.hints, nil }

func (w *world) Record(run protocol.Run) { w.records = append(w.records, run) }

// Decide makes the next decision, and then says that the task is done.
func (w *world) Decide(_ context.Context, s Situation) (Decision, error) {
	w.seen = append(w.seen, s)
	if len(w.seen) > len(w.decisions) {
		return Decision{Done: true, Evidence: 1}, nil
	}
	return w.decisions[len(w.seen)-1], nil
}

func (w *world) run(actor Actor, actions ...protocol.Action) protocol.Run {
	for _, action := range actions {
		w.decisions = append(w.decisions, Decision{Action: action})
	}
	actor.Browser, actor.Approver = w, w
	loop := Loop{Actor: &actor, Decider: w, Recorder: w, MaxSteps: 6}
	return loop.Run(context.Background(), protocol.Run{Task: actor.Task, Status: protocol.StatusRunning})
}
