package agent

import (
	"context"
	"slices"
	"strings"

	"passo/host/internal/policy"
	"passo/host/internal/text/address"
	"passo/protocol"
)

// survey returns what the Decider is to know, once the page is clear of
// overlays and of what only the user can get past.
func (l *Loop) survey(ctx context.Context) (Situation, error) {
	hints, err := l.Actor.Approver.Yield(ctx)
	if err != nil {
		return Situation{}, err
	}
	// A value is known to be a secret once it has gone into a password field.
	l.run.Task = l.Actor.secrets().Scrub(l.run.Task)
	for i := range l.run.Steps {
		l.run.Steps[i].Intent = l.Actor.secrets().Scrub(l.run.Steps[i].Intent)
	}
	s := Situation{Task: l.run.Task, Files: l.Actor.Files, Previous: l.Previous, Hints: append(l.hearHints(hints), l.replies...)}
	now, err := l.Actor.Browser.Look(ctx)
	l.Actor.scope().Begin(now.URL)
	if protocol.Is(err, protocol.CodeRestricted) {
		s.Restricted, s.Steps = err, slices.Clone(l.run.Steps)
		err = l.Actor.inform(ctx, &s)
		return s, err
	} else if err != nil {
		return s, err
	}
	if l.run.URL == "" {
		l.run.URL = l.Actor.secrets().Scrub(now.URL)
	}
	asked := l.Actor.questions
	if now, err = l.enter(ctx, now, s.Hints); err != nil {
		return s, err
	}
	if l.Actor.questions != asked {
		return l.survey(ctx) // The user may have changed anything meanwhile.
	}
	s.Steps = slices.Clone(l.run.Steps)
	if s.Page, err = l.Actor.visible(now); err != nil {
		return s, err
	}
	err = l.Actor.inform(ctx, &s)
	return s, err
}

// enter makes a page ready for the Decider. It returns at the first question that it asks.
func (l *Loop) enter(ctx context.Context, now protocol.Snapshot, hints []string) (_ protocol.Snapshot, err error) {
	// A redirect, a script or a new tab can lead anywhere. Even reading there needs leave,
	// since what the Decider reads it can type elsewhere.
	asked := l.Actor.questions
	admit := func() bool {
		err = l.Actor.admit(ctx, now.URL, l.Actor.Yes, protocol.Question{})
		return err == nil && l.Actor.questions == asked
	}
	if !admit() {
		return now, err
	}
	if !l.KeepOverlays {
		if now, err = l.clear(ctx, now); err != nil || !admit() {
			return now, err
		}
	}
	hurdle := policy.Wall(now, strings.Join(append([]string{l.run.Task}, hints...), "\n"))
	if hurdle == policy.NoHurdle || slices.Contains(l.handedOver, now.URL) || l.boundElsewhere(now) {
		return now, nil
	}
	l.handedOver = append(l.handedOver, now.URL)
	return now, l.Actor.handOver(ctx, now, hurdle)
}

func (l *Loop) clear(ctx context.Context, now protocol.Snapshot) (protocol.Snapshot, error) {
	l.record(protocol.PhaseClearing)
	l.careful.now = now
	after, dismissals, err := l.clearer.Clear(ctx, now)
	for _, dismissal := range dismissals {
		l.run.Steps = append(l.run.Steps, overlayStep(dismissal, l.Actor.secrets().Scrub(now.URL)))
	}
	return after, err
}

// boundElsewhere reports whether the run has only just begun, on a page that its task will leave.
func (l *Loop) boundElsewhere(now protocol.Snapshot) bool {
	named := address.Named(l.run.Task)
	return len(named) > 0 && !slices.ContainsFunc(l.run.Steps, func(step protocol.Step) bool { return !step.Overlay }) &&
		address.Site(named[0]) != address.Site(now.URL)
}
