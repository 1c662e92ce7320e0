package agent

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"strings"
	"time"

	"passo/host/internal/page"
	"passo/host/internal/page/overlay"
	"passo/host/internal/policy"
	"passo/protocol"
)

// ErrStopped is the cause with which the user ends a run.
var ErrStopped = errors.New("stopped by the user")

// A Loop carries out one run.
type Loop struct {
	Actor    *Actor
	Decider  Decider
	Recorder Recorder
	MaxSteps int
	// StartURL is opened before the first step, if it is set.
	StartURL string
	Previous *protocol.Run
	// KeepOverlays leaves overlays to the Decider, to measure what clearing is worth.
	KeepOverlays bool

	run     protocol.Run
	began   time.Time
	said    time.Time
	clearer *overlay.Clearer
	careful *cautious
	user    *witness
	replies []string
	// handedOver are the pages on which the user was asked to take over.
	handedOver []string
	// spent counts the steps against MaxSteps, and since is the step from which it does.
	spent, since int
	reply        protocol.Reply
	// accounted is how many steps the run's Changes take account of.
	accounted int
	edit      *edit
}

// Run works until the task is done, fails or ctx ends, and returns the finished
// run. The Recorder has seen that value too.
func (l *Loop) Run(ctx context.Context, run protocol.Run) protocol.Run {
	l.run, l.began = run, time.Now()
	if !l.Actor.Rules.Delegated {
		l.Actor.scope().Reset()
	}
	l.Actor.Task = cmp.Or(l.Actor.Task, run.Task)
	l.Actor.hear(l.Actor.Task)
	l.run.Task = l.Actor.secrets().Hide(run.Task)
	l.user = &witness{Approver: l.Actor.Approver}
	l.Actor.Approver = l.user
	l.careful = &cautious{actor: l.Actor}
	l.clearer = overlay.NewClearer(l.careful, l.run.Task)
	err := l.work(ctx)
	if err != nil && ctx.Err() != nil {
		err = context.Cause(ctx)
	}
	l.run.Status, l.run.Error = ending(err)
	l.accountForLast()
	if known := l.run.Error; known != nil {
		l.run.Error = &protocol.Error{Code: known.Code, Message: l.Actor.secrets().Scrub(known.Message), Remedy: known.Remedy}
	}
	l.record("")
	return l.run
}

func ending(err error) (protocol.Status, *protocol.Error) {
	switch {
	case err == nil:
		return protocol.StatusDone, nil
	case errors.Is(err, ErrStopped), errors.Is(err, context.Canceled):
		return protocol.StatusStopped, nil
	case protocol.Is(err, protocol.CodeNeedsApproval):
		return protocol.StatusNeedsApproval, protocol.AsError(err)
	case protocol.Is(err, protocol.CodeNeedsInput):
		return protocol.StatusNeedsInput, protocol.AsError(err)
	}
	return protocol.StatusFailed, protocol.AsError(err)
}

func (l *Loop) record(phase protocol.Phase) {
	l.run.Phase, l.run.Seconds = phase, time.Since(l.began).Seconds()
	run := l.run
	run.Steps = slices.Clone(run.Steps)
	l.Recorder.Record(run)
}

func (l *Loop) work(ctx context.Context) error {
	l.record(protocol.PhaseLooking)
	if l.StartURL != "" {
		// The user gave this address, so it needs no approval, and is where the task starts.
		opener := Actor{Browser: l.Actor.Browser, Approver: l.Actor.Approver, Yes: true, Rules: l.Actor.Rules}
		if _, _, err := opener.Take(ctx, "", protocol.Action{Verb: protocol.VerbOpen, Value: l.StartURL}); err != nil {
			return err
		}
		l.Actor.allowNamed(l.run.Task)
	}
	for {
		began := time.Now()
		situation, err := l.survey(ctx)
		if err != nil {
			return err
		}
		l.record(protocol.PhaseDeciding)
		situation.Say, situation.StepsLeft, situation.Reply = l.say, l.MaxSteps-l.spent, l.reply
		decision, err := l.Decider.Decide(ctx, situation)
		l.run.Usage, l.run.Answer = l.run.Usage.Plus(decision.Usage), "" // Half an answer is none.
		if decision.Changes != nil {
			l.run.Changes, l.accounted = decision.Changes, len(l.run.Steps)
		}
		if err != nil {
			return err
		}
		if l.heed(decision); decision.Afresh {
			l.spent, l.since = 0, len(l.run.Steps)
		}
		hints, err := l.Actor.Approver.Yield(ctx)
		switch {
		case err != nil:
			return err
		case len(hints)+len(l.replies) > len(situation.Hints): // The decision was made without the latest hint.
		case decision.Done:
			l.accounted = len(l.run.Steps)
			return l.finish(situation.Page, decision)
		case decision.GiveUp != "":
			l.run.Stop, l.run.Answer, l.accounted = decision.Stop, decision.Answer, len(l.run.Steps)
			return notDone("%s", decision.GiveUp)
		case decision.Wait:
		case decision.Confirm != nil:
			err = l.confirm(ctx, *decision.Confirm)
		case decision.Scout || decision.Free:
			err = l.take(ctx, situation.Page, decision, began)
		case l.spent >= l.MaxSteps:
			return protocol.Errorf(protocol.CodeNotDone, "Split the task, or raise the max_steps setting",
				"The task is not finished after %d steps", l.MaxSteps)
		case decision.Ask != "":
			l.spent++
			err = l.ask(ctx, decision.Ask)
		default:
			l.spent++
			err = l.take(ctx, situation.Page, decision, began)
		}
		if err != nil {
			return err
		}
	}
}

func (l *Loop) confirm(ctx context.Context, question protocol.Question) (err error) {
	l.record(protocol.PhaseDeciding) // The question is about what this decision has added to the run.
	if l.reply = (protocol.Reply{Yes: true, Always: true}); !l.Actor.Yes {
		l.reply, err = l.Actor.ask(ctx, question)
	}
	return err
}

// accountForLast lists the run's last step among its changes, if it made one and no Decision came after it.
func (l *Loop) accountForLast() {
	for _, step := range slices.Backward(l.run.Steps[l.accounted:]) {
		if step.Overlay || step.Scout {
			continue
		}
		if (step.Commits || step.Approved) && step.Result != protocol.ResultRefused {
			l.run.Changes = append(slices.Clip(l.run.Changes), Deed(step))
		}
		return
	}
}

// sayEvery bounds how often a growing answer is published, since each update carries the whole run.
const sayEvery = 200 * time.Millisecond

func (l *Loop) say(answer string) {
	if time.Since(l.said) >= sayEvery {
		l.run.Answer, l.said = answer, time.Now()
		l.record(protocol.PhaseDeciding)
	}
}

func (l *Loop) finish(now protocol.Snapshot, decision Decision) error {
	row, found := page.Find(now, decision.Evidence)
	if found {
		l.run.Evidence = TargetOf(row)
	} else if len(decision.Citations) == 0 && !decision.Proven {
		return notDone("Nothing on the page shows that the task is done")
	}
	l.run.Answer, l.run.Citations, l.run.Stop = decision.Answer, decision.Citations, decision.Stop
	return nil
}

func (l *Loop) ask(ctx context.Context, question string) error {
	reply, err := l.Actor.ask(ctx, protocol.Question{Kind: protocol.QuestionValue, Text: question, Secret: policy.AsksSecret(question)})
	if err != nil {
		return err
	}
	answer := reply.Value
	if policy.AsksSecret(question) && policy.Hide(answer) == answer {
		answer = l.Actor.secrets().Keep(answer)
	}
	l.replies = append(l.replies, question+" "+l.Actor.hear(answer))
	return nil
}

// take carries out a decision. A step that the page refused is no error: the
// Decider learns of it from the effect.
func (l *Loop) take(ctx context.Context, seen protocol.Snapshot, decision Decision, began time.Time) (err error) {
	if decision.Draft {
		if seen, decision.Action, err = l.review(ctx, seen, decision.Action); errors.Is(err, ErrHinted) {
			return l.withdraw(seen, decision)
		} else if err != nil {
			return err
		}
	}
	step := protocol.Step{
		Intent: decision.Intent, Action: policy.Shown(seen, decision.Action), URL: seen.URL,
		Table: decision.Table, Shortlist: decision.Shortlist, Usage: decision.Usage,
		Scout: decision.Scout, Standing: decision.Standing, Record: decision.Record, Commits: Commits(seen, decision.Action),
	}
	if row, found := page.Find(seen, decision.Action.ID); found {
		step.Target, step.Edit = TargetOf(row), editOf(seen, row, step.Action)
	}
	if err := stuck(l.run.Steps[l.since:], step); err != nil && !decision.Free && !decision.Scout {
		return err
	}
	at := len(l.run.Steps)
	l.run.Steps = append(l.run.Steps, step)
	l.record(protocol.PhaseActing)
	if step.Target != nil {
		_ = l.Actor.Browser.Outline(ctx, seen.Document, step.Action) // Only for the user's eyes.
	}

	l.user.approved, l.user.withheld, l.Actor.Covered = false, false, decision.Covered
	taken, after, err := l.Actor.Take(ctx, seen.Document, decision.Action)
	step.Approved, step.Commits = l.user.approved, step.Commits && !l.user.withheld
	if err == nil {
		reckon(&step, seen, l.Actor.secrets().ScrubPage(after))
	}
	step.Effect, step.Idle, step.Download, step.Seconds = taken.Effect, taken.Idle, taken.Download, time.Since(began).Seconds()
	step.Usage, l.run.Usage = step.Usage.Plus(taken.Usage), l.run.Usage.Plus(taken.Usage)
	if step.Unclear = taken.Unclear; step.Action.Verb == protocol.VerbDrag {
		step.Action = taken.Action // It names the place of the drop, so that the step outlives the id.
	}
	switch {
	case err == nil:
		step.Result = protocol.ResultTaken
	case ctx.Err() != nil:
		step.Result, step.Effect = protocol.ResultInterrupted, "interrupted"
	case errors.Is(err, errHandedOver):
		step.Result, step.Effect = protocol.ResultByHand, "the user did this part by hand"
	case protocol.Is(err, protocol.CodeUnknown), protocol.Is(err, protocol.CodeNoBrowser):
		step.Result, step.Effect = protocol.ResultUnknown, "outcome unknown"
	default:
		step.Result, step.Commits, step.Edit = protocol.ResultRefused, false, nil
		step.Effect, step.Idle = "not done: "+l.Actor.secrets().Scrub(strings.TrimSuffix(protocol.AsError(err).Message, ".")), true
	}
	l.run.Steps[at] = step
	l.record(protocol.PhaseLooking)
	if protocol.Is(err, protocol.CodeStale) || protocol.Is(err, protocol.CodeRefused) {
		return nil
	}
	return err
}

func notDone(format string, args ...any) error {
	return protocol.Errorf(protocol.CodeNotDone, "See what the page shows, then reword the task or finish it by hand", format, args...)
}
