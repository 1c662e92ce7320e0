package agent

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"passo/protocol"
)

func TestEndings(t *testing.T) {
	var many []Decision
	for i := range 9 {
		many = append(many, Decision{Action: open(fmt.Sprint("https://shop.example/", i))})
	}
	renew := func(w *world) error {
		w.now.Document += "+"
		return nil
	}
	lost := func(*world) error { return protocol.Errorf(protocol.CodeUnknown, "", "No reply") }
	tests := []struct {
		name      string
		decisions []Decision
		effect    func(*world) error
		status    protocol.Status
		says      string
		acts      int
	}{
		{"done without evidence", []Decision{{Done: true, Evidence: 9}}, nil, protocol.StatusFailed, "Nothing on the page", 0},
		{"giving up", []Decision{{GiveUp: "Out of stock"}}, nil, protocol.StatusFailed, "Out of stock", 0},
		{"a value and nobody to ask", []Decision{{Ask: "Which size?"}}, nil, protocol.StatusNeedsInput, "Which size?", 0},
		{"the budget", many, renew, protocol.StatusFailed, "after 6 steps", 6},
		{"no effect", many, nil, protocol.StatusFailed, "changed nothing", mostIdle},
		{"circles", slices.Repeat([]Decision{{Action: click(1)}}, 5), renew, protocol.StatusFailed, "circles", mostRepeats},
		{"an unknown outcome is not retried", many, lost, protocol.StatusFailed, "No reply", 1},
		{"a stale row is no failure", []Decision{{Action: click(9)}}, nil, protocol.StatusDone, "", 0},
		{"scouting costs no step", slices.Repeat([]Decision{{Action: click(1), Scout: true}}, 9), nil, protocol.StatusDone, "", 9},
		{"waiting costs no step", slices.Repeat([]Decision{{Wait: true}}, 9), nil, protocol.StatusDone, "", 0},
	}
	for _, tt := range tests {
		t.Run(tt.name, func(t *testing.T) {
			w := newWorld(button("More"))
			if w.decisions = tt.decisions; tt.effect != nil {
				w.onAct = func(protocol.Action) error { return tt.effect(w) }
			}
			run := w.run(Actor{Task: "Browse"})
			assert.Equal(t, tt.status, run.Status)
			assert.Contains(t, fmt.Sprint(run.Error), tt.says)
			assert.Len(t, w.acted, tt.acts)
			assert.Equal(t, run, w.records[len(w.records)-1])
		})
	}
}

// hinted is a Decider during whose first decision the user sends a hint.
type hinted struct{ *world }

func (h hinted) Decide(ctx context.Context, s Situation) (Decision, error) {
	h.hints = []string{"the blanket"}
	return h.world.Decide(ctx, s)
}

func TestAHintMakesTheStepBeChosenAgain(t *testing.T) {
	w := newWorld(button("Lamp"), button("Blanket"))
	w.decisions = []Decision{{Action: click(1)}, {Action: click(2)}}
	loop := Loop{Actor: &Actor{Browser: w, Approver: w, Task: "Pick one", Yes: true}, Decider: hinted{w}, Recorder: w, MaxSteps: 1}
	run := loop.Run(t.Context(), protocol.Run{Task: "Pick one"})
	assert.Equal(t, protocol.StatusDone, run.Status)
	assert.Equal(t, []protocol.Action{click(2)}, w.acted)
}

func TestValidate(t *testing.T) {
	for want, action := range map[string]protocol.Action{
		"There is no verb":         {Verb: "fling"},
		"needs a row's id":         {Verb: protocol.VerbClick},
		"takes no id":              {Verb: protocol.VerbBack, ID: 1},
		"needs a value":            {Verb: protocol.VerbOpen},
		"takes no value":           {Verb: protocol.VerbHover, ID: 1, Value: "x"},
		"does not take that value": {Verb: protocol.VerbDialog, Value: "maybe"},
		"cannot submit":            {Verb: protocol.VerbClick, ID: 1, Submit: true},
		"the limit is":             {Verb: protocol.VerbType, ID: 1, Value: strings.Repeat("x", mostValue+1)},
	} {
		assert.ErrorContains(t, Validate(action), want)
	}
	assert.NoError(t, Validate(protocol.Action{Verb: protocol.VerbDialog, Value: "accept:Sam"}))
	assert.ErrorContains(t, ValidateTask(" \n"), "empty")
	assert.ErrorContains(t, ValidateTask(strings.Repeat("é", protocol.MaxTask+1)), "the limit is")
	assert.NoError(t, ValidateTask(strings.Repeat("é", protocol.MaxTask)))
}
