package agent

import (
	"context"
	"errors"
	"fmt"
	"strconv"
	"strings"

	"passo/host/internal/page"
	"passo/host/internal/page/overlay"
	"passo/host/internal/policy"
	"passo/protocol"
)

// A Voucher knows which steps the user has approved beforehand, as those of a routine.
type Voucher interface {
	// Vouches reports whether the step just decided may go unasked. The risk is an unclear one.
	Vouches(risk policy.Risk) bool
}

// An Actor takes single steps. Every action goes through one, whoever chose it.
type Actor struct {
	Browser  Browser
	Approver Approver
	// Task is the user's words, if there are any.
	Task string
	// Yes approves risky steps in advance.
	Yes bool
	// Covered is set while the user's approval for all of some records stands for the step. Paying and credentials still ask.
	Covered bool
	// Files are the paths that may be uploaded.
	Files []string
	// Others are the tabs that the user has pointed at.
	Others []Reader
	Rules  Rules
	// Voucher, if set, answers for steps that are merely unclear.
	Voucher Voucher

	sources policy.Sources
	// others holds the texts of Others, which are read once.
	others []Source
	// told is all that the user has said, and questions how often they were asked.
	told      []string
	questions int
}

// Take carries out an action whose id, if it has one, belongs to document. It
// returns the step with its effect and result, and the page afterwards: empty if that
// cannot be seen.
func (a *Actor) Take(ctx context.Context, document string, action protocol.Action) (protocol.Step, protocol.Snapshot, error) {
	step, after, err := a.take(ctx, document, action)
	switch {
	case err == nil:
		step.Result = protocol.ResultTaken
	case ctx.Err() != nil:
		step.Result = protocol.ResultInterrupted
	case errors.Is(err, errHandedOver):
		step.Result = protocol.ResultByHand
	case protocol.Is(err, protocol.CodeUnknown), protocol.Is(err, protocol.CodeNoBrowser):
		step.Result = protocol.ResultUnknown
	default:
		step.Result = protocol.ResultRefused
	}
	return step, after, err
}

func (a *Actor) take(ctx context.Context, document string, action protocol.Action) (protocol.Step, protocol.Snapshot, error) {
	step := protocol.Step{Action: action}
	if err := Validate(action); err != nil {
		return step, protocol.Snapshot{}, err
	}
	// The page may have changed since the action was chosen.
	before, err := a.Browser.Look(ctx)
	if err != nil && !leavesPage(action.Verb, err) {
		return step, before, err
	}
	step.URL, step.Action = a.secrets().Scrub(before.URL), policy.Shown(before, action)
	// Outside a task, an address that the user vouches for starts the work afresh.
	starts := a.Task == "" && a.Yes && action.Verb == protocol.VerbOpen
	if !starts {
		a.scope().Begin(before.URL)
	}
	if action.Verb == protocol.VerbDismiss {
		return a.dismiss(ctx, step, before)
	}
	if action.ID != 0 {
		row, found := page.Find(before, action.ID)
		if !found || before.Document != document {
			return step, before, gone(action.ID)
		}
		step.Target = TargetOf(a.secrets().ScrubPage(protocol.Snapshot{Rows: []protocol.Row{row}}).Rows[0])
		if row.Covered {
			if before, err = a.uncover(ctx, before, row); err != nil {
				return step, before, err
			}
		}
	}
	if action.Verb == protocol.VerbDrag {
		onto, err := page.Onto(before, action)
		if err != nil {
			return step, before, err
		}
		step.Action.Value, action.Value = a.secrets().Scrub(page.OntoName(before, action, onto)), strconv.Itoa(onto.ID)
	}
	if action, before, err = a.permit(ctx, before, action, &step); err != nil {
		return step, before, err
	}
	outcome, err := a.Browser.Act(ctx, before.Document, action)
	if err != nil {
		return step, before, err
	}
	step.Download = outcome.Download
	after, err := a.Browser.Look(ctx)
	if err != nil && !protocol.Is(err, protocol.CodeRestricted) && !outcome.Closed {
		step.Effect = "done, but the page could not be seen afterwards"
		return step, after, protocol.Errorf(protocol.CodeUnknown, "See what the page shows before you try again",
			"The action was taken, but the page could not be seen afterwards: %s", protocol.AsError(err).Message)
	}
	if starts {
		a.scope().Reset()
		a.scope().Begin(after.URL)
		a.scope().Add(action.Value)
	}
	step.Effect, step.Idle, err = a.describe(outcome, before, after)
	return step, after, err
}

func gone(id int) error {
	return protocol.Errorf(protocol.CodeStale, "Look at the page again", "Row %d is not on the page any more", id)
}

// uncover clears a nuisance that came over a row after it was chosen.
func (a *Actor) uncover(ctx context.Context, now protocol.Snapshot, row protocol.Row) (protocol.Snapshot, error) {
	after, _, err := overlay.NewClearer(&cautious{a, now}, a.Task).Clear(ctx, now)
	if err != nil {
		return after, err
	}
	if same, found := page.Find(after, row.ID); !found || after.Document != now.Document || same.Text != row.Text {
		return after, gone(row.ID)
	}
	return after, nil
}

// describe words an action's effect, which must not quote a secret or a denied site.
func (a *Actor) describe(outcome protocol.Outcome, before, after protocol.Snapshot) (text string, idle bool, err error) {
	lists, err := a.lists()
	if denied := policy.Denied(lists, after.URL); denied != nil {
		return "went to a denied site", false, nil
	}
	seen := func(now protocol.Snapshot) protocol.Snapshot {
		return a.secrets().ScrubPage(policy.WithoutDenied(lists, now))
	}
	outcome.Copied, outcome.Unsent = a.secrets().Scrub(outcome.Copied), a.secrets().Scrub(outcome.Unsent) // Before they are shortened.
	text, idle = effect(outcome, page.Diff(seen(before), seen(after)).After(outcome))
	return a.secrets().Scrub(text), idle, err
}

// leavesPage reports whether a verb works although looking failed with err.
func leavesPage(verb protocol.Verb, err error) bool {
	switch protocol.AsError(err).Code {
	case protocol.CodeNoTab:
		return verb == protocol.VerbTab
	case protocol.CodeRefused: // The page hangs, and leaving it is the only cure.
		return verb == protocol.VerbOpen || verb == protocol.VerbTab
	case protocol.CodeRestricted:
		return verb == protocol.VerbOpen || verb == protocol.VerbTab || verb == protocol.VerbBack
	}
	return false
}

func (a *Actor) dismiss(ctx context.Context, step protocol.Step, now protocol.Snapshot) (protocol.Step, protocol.Snapshot, error) {
	after, dismissals, err := overlay.NewClearer(&cautious{a, now}, a.Task).Clear(ctx, now)
	effects := make([]string, len(dismissals))
	for i, dismissal := range dismissals {
		effects[i] = overlayStep(dismissal, now.URL).Effect
	}
	step.Overlay, step.Effect = true, strings.Join(effects, "; ")
	if len(dismissals) == 0 {
		step.Effect, step.Idle = "nothing to dismiss", true
	}
	return step, after, err
}

func overlayStep(d overlay.Dismissal, url string) protocol.Step {
	step := protocol.Step{Action: d.Action, URL: url, Overlay: true, Result: protocol.ResultTaken, Effect: fmt.Sprintf("closed %q", d.Layer)}
	if d.Action.ID != 0 {
		step.Target = TargetOf(d.Row)
	}
	if !d.Gone {
		step.Effect, step.Idle = fmt.Sprintf("%q stayed open", d.Layer), true
	}
	return step
}

// TargetOf names a row as a person would.
func TargetOf(row protocol.Row) *protocol.Target {
	return &protocol.Target{
		Role: row.Role, Text: row.Text, NearbyText: row.NearbyText,
		Checked: row.Checked != nil && *row.Checked, Invalid: row.Invalid, Secret: row.Secret != "",
	}
}

// effect words what an action did, and reports whether that was nothing.
func effect(outcome protocol.Outcome, change page.Change) (text string, idle bool) {
	var parts []string
	if outcome.Dialog != nil {
		parts = append(parts, fmt.Sprintf("a dialog (%s) says %q", outcome.Dialog.Kind, outcome.Dialog.Message))
	}
	if outcome.Download != "" {
		parts = append(parts, "downloaded "+outcome.Download)
	}
	if outcome.Copied != "" {
		parts = append(parts, fmt.Sprintf("copied %.200q", outcome.Copied))
	}
	if outcome.Closed {
		parts = append(parts, "the tab closed")
	}
	if outcome.Scrolled {
		parts = append(parts, "scrolled")
	}
	if outcome.Opened != nil {
		parts = append(parts, "in a new tab")
	}
	idle = len(parts) == 0 && change.None()
	if idle || !change.None() {
		parts = append(parts, change.String())
	}
	return strings.Join(parts, ", "), idle
}
