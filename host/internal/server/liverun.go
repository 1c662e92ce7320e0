package server

import (
	"context"
	"slices"
	"sync"
	"time"

	"passo/host/internal/agent"
	"passo/host/internal/policy"
	"passo/protocol"
)

// mostHints bounds what the user can add to a run's prompts.
const mostHints = 10

// A liveRun stands between a run's loop and the user: it is the loop's Recorder
// and Approver, and takes the user's replies, hints and pauses.
type liveRun struct {
	unattended bool
	publish    func(protocol.Run)
	stop       context.CancelCauseFunc
	// beforeEnd runs before anyone hears that the run is over.
	beforeEnd func()

	// publishing keeps updates in order without holding mu over a write.
	publishing sync.Mutex
	mu         sync.Mutex
	run        protocol.Run
	question   *protocol.Question
	replies    chan protocol.Reply
	// resumed is set while the run is paused, and closes when it goes on.
	resumed chan struct{}
	hints   []string
	// hinted holds a value while there is a hint that the loop has not had.
	hinted chan struct{}
	// deaf is set on a run that has no planner to read hints.
	deaf bool
	// ended is set once the loop will read no more hints.
	ended bool
}

func newLiveRun(task protocol.Task, tab int, publish func(protocol.Run)) *liveRun {
	return &liveRun{
		unattended: task.Unattended, publish: publish, hinted: make(chan struct{}, 1), stop: func(error) {}, beforeEnd: func() {},
		run: protocol.Run{ID: newID(), Task: policy.Hide(task.Text), Tab: tab, Started: time.Now().Format(time.RFC3339), Status: protocol.StatusRunning},
	}
}

func (r *liveRun) state() protocol.Run {
	r.mu.Lock()
	defer r.mu.Unlock()
	run := r.run
	run.Hints = slices.Clone(run.Hints)
	for _, hint := range r.hints[min(len(run.Hints), len(r.hints)):] { // The loop has not placed these yet.
		run.Hints = append(run.Hints, protocol.Advice{Text: policy.Hide(hint), After: len(run.Steps)})
	}
	switch {
	case !run.Status.Live():
	case r.question != nil:
		run.Status, run.Question = protocol.StatusWaiting, r.question
	case r.resumed != nil:
		run.Status = protocol.StatusPaused
	}
	return run
}

// change applies a change under the lock, and publishes the result.
func (r *liveRun) change(apply func()) {
	r.publishing.Lock()
	defer r.publishing.Unlock()
	r.mu.Lock()
	apply()
	r.mu.Unlock()
	r.publish(r.state())
}

// Record implements agent.Recorder.
func (r *liveRun) Record(run protocol.Run) {
	if !run.Status.Live() {
		r.mu.Lock()
		r.ended = true
		r.mu.Unlock()
		r.beforeEnd()
	}
	r.change(func() { r.run = fit(run) })
}

// fit drops the oldest tables of a run until it is sure to fit a message. The
// panel would otherwise miss its end, and show it as running for ever.
func fit(run protocol.Run) protocol.Run {
	room := protocol.MaxToBrowser / 4
	run.Steps = slices.Clone(run.Steps)
	for i, step := range slices.Backward(run.Steps) {
		for _, line := range slices.Concat(step.Table, step.Shortlist) {
			room -= len(line)
		}
		if room < 0 {
			run.Steps[i].Table, run.Steps[i].Shortlist = nil, nil
		}
	}
	return run
}

// Ask implements agent.Approver.
func (r *liveRun) Ask(ctx context.Context, question protocol.Question) (protocol.Reply, error) {
	if r.unattended {
		return protocol.Reply{}, agent.Unanswered(question)
	}
	question.ID = newID()
	replies := make(chan protocol.Reply, 1)
	r.change(func() { r.question, r.replies = &question, replies })
	defer r.change(func() { r.question = nil })
	var hinted <-chan struct{}
	if yieldsToHint(question) {
		hinted = r.hinted
	}
	select {
	case reply := <-replies:
		return reply, nil
	case <-hinted:
		return protocol.Reply{}, agent.ErrHinted
	case <-ctx.Done():
		return protocol.Reply{}, context.Cause(ctx)
	}
}

// yieldsToHint reports whether a question is about a step that could be chosen anew.
func yieldsToHint(question protocol.Question) bool {
	return question.Kind == protocol.QuestionApprove || question.Kind == protocol.QuestionDraft
}

// Yield implements agent.Approver.
func (r *liveRun) Yield(ctx context.Context) ([]string, error) {
	r.mu.Lock()
	resumed := r.resumed
	r.mu.Unlock()
	if resumed != nil {
		select {
		case <-resumed:
		case <-ctx.Done():
		}
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	select {
	case <-r.hinted:
	default:
	}
	return slices.Clone(r.hints), context.Cause(ctx)
}

func (r *liveRun) reply(reply protocol.Reply) error {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.question == nil || r.question.ID != reply.Question {
		return protocol.Errorf(protocol.CodeStale, "See what the run asks now", "That question is no longer open")
	}
	r.question = nil
	r.replies <- reply
	return nil
}

func (r *liveRun) pause(pause protocol.Pause) error {
	r.change(func() {
		if pause.Paused && r.resumed == nil {
			r.resumed = make(chan struct{})
		} else if !pause.Paused && r.resumed != nil {
			close(r.resumed)
			r.resumed = nil
		}
	})
	return nil
}

func (r *liveRun) hint(hint protocol.Hint) (err error) {
	if err := agent.ValidateTask(hint.Text); err != nil {
		return protocol.Errorf(protocol.CodeUsage, "Write a sentence or two", "A hint must have from 1 to %d characters", protocol.MaxTask)
	}
	r.change(func() {
		if err = r.refusesHints(); err != nil {
			return
		}
		if r.hints = append(r.hints, hint.Text); len(r.hinted) == 0 {
			r.hinted <- struct{}{}
		}
		r.question = nil // A reply that crosses the hint must not take the step.
	})
	return err
}

// refusesHints says why a hint would have no effect now. The caller holds mu.
func (r *liveRun) refusesHints() error {
	switch {
	case r.ended:
		return protocol.Errorf(protocol.CodeStale, "Give it as a new task if it still matters", "The run ended before the hint arrived")
	case r.deaf:
		return protocol.Errorf(protocol.CodeRefused, "Stop it if it should not go on", "No model chooses this run's steps, so it cannot use a hint")
	case replaying(r.run):
		return protocol.Errorf(protocol.CodeRefused, "Stop the run, and say what should change in a follow-up",
			"The steps of the first record are being repeated with no model, so a hint would have no effect")
	case r.question != nil && !yieldsToHint(*r.question):
		return protocol.Errorf(protocol.CodeRefused, "Answer it first, or stop the run", "The run cannot use a hint while its question is open")
	case len(r.hints) == mostHints:
		return protocol.Errorf(protocol.CodeUsage, "Stop it and reword the task", "The run already has %d hints", mostHints)
	}
	return nil
}

func replaying(run protocol.Run) bool {
	return len(run.Ledgers) > 0 && slices.ContainsFunc(run.Ledgers[len(run.Ledgers)-1].Entries, func(entry protocol.Entry) bool {
		return entry.Active && entry.Replayed
	})
}
