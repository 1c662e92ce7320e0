package routine

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"time"

	"passo/host/internal/agent"
	"passo/host/internal/page"
	"passo/host/internal/policy"
	"passo/protocol"
)

const (
	// patience is how long a quiet page gets to show a row. One that is loading gets busyTimes as long.
	patience  = 5 * time.Second
	busyTimes = 6
	poll      = 60 * time.Millisecond
	// mostTries bounds the tries at one step that the page refuses.
	mostTries = 3
	// mostScrolls bounds the search for one row in an endless list.
	mostScrolls = 150
	// focusKey is pressed on a button to move the focus there and do nothing else.
	focusKey = "Shift"
)

// A Replay is the agent.Decider that follows a routine.
type Replay struct {
	// Chooser returns the Decider that picks a missing element's stand-in, and
	// Reader the one that finds an answer that has moved.
	Chooser, Reader func() (agent.Decider, error)
	// Collector takes over after the steps of a routine that collects a list.
	Collector agent.Decider
	// Notations are as in a protocol.Replay.
	Notations map[string]protocol.Notation

	routine Routine
	// entered are the values that steps enter.
	entered map[string]string
	finder
	patience time.Duration

	// at is the step to take next, and since when it has been looked for.
	at    int
	since time.Time
	// sent is set while the step's action is out.
	sent           bool
	tries, scrolls int
	// before is the page at the last action, and idle says that the action changed nothing at once.
	before  protocol.Snapshot
	idle    bool
	repairs []protocol.Repair

	// url is the routine's first page.
	url string
	// entries are the values that have not been read back for the last time yet, and blank is the page before them.
	entries []entry
	blank   protocol.Snapshot
	// unsent is set while the last step's Enter waits for the values to be read back, and left once the last field has lost the focus.
	unsent, left bool
	// byHand is set once the user has taken a step.
	byHand bool
}

// NewReplay prepares one run of a routine, with given in place of the defaults.
func NewReplay(r Routine, given map[string]string) (*Replay, error) {
	values, err := r.Values(given)
	if err != nil {
		return nil, err
	}
	for _, step := range r.Steps {
		if _, err := step.Value.address(values, r.Params); step.Do == protocol.VerbOpen && err != nil {
			return nil, err
		}
	}
	url, err := r.URL.address(values, r.Params)
	return &Replay{routine: r, url: url, entered: values, finder: finder{r.asShown(values), r.asShown(r.Params)}, patience: patience}, err
}

// asShown returns values as a page would show them: a file by its name alone.
func (r Routine) asShown(values map[string]string) map[string]string {
	shown := maps.Clone(values)
	for _, param := range r.Parameters() {
		if param.File {
			shown[param.Name] = filepath.Base(values[param.Name])
		}
	}
	return shown
}

// Task completes a request for this replay with its text, first page and files.
func (r *Replay) Task(task protocol.Task) protocol.Task {
	task.Text, task.URL = r.fill(r.routine.Task), cmp.Or(task.URL, r.url)
	for _, step := range r.routine.Steps {
		if step.Do == protocol.VerbUpload {
			task.Files = append(task.Files, step.Value.fill(r.entered))
		}
	}
	return task
}

// MostSteps is the most actions that the routine's own steps can take.
func (r *Replay) MostSteps() int { return (len(r.routine.Steps) + 1) * (mostTries + mostScrolls + 1) }

// Repairs are the steps that the model has mended so far.
func (r *Replay) Repairs() []protocol.Repair { return slices.Clone(r.repairs) }

// Values returns the values of this run that may be shown and stored.
func (r *Replay) Values() map[string]string {
	values := maps.Clone(r.entered)
	maps.DeleteFunc(values, func(name, value string) bool { return policy.AsksSecret(name) || policy.Hide(value) != value })
	return values
}

// Vouches implements agent.Voucher.
func (r *Replay) Vouches(risk policy.Risk) bool {
	at := r.at - count(r.unsent)
	if at == len(r.routine.Steps) || !r.sent {
		return true // It turns a list's pages, or only moves the focus.
	}
	standIn := slices.ContainsFunc(r.repairs, func(repair protocol.Repair) bool { return repair.Step == at+1 })
	return !standIn && (r.routine.Steps[at].Approved || r.routine.Version == firstFormat && risk == policy.Unproven)
}

// Decide implements agent.Decider.
func (r *Replay) Decide(ctx context.Context, s agent.Situation) (agent.Decision, error) {
	if r.sent {
		r.sent = false
		last := lastTaken(s.Steps)
		if !refused(last) {
			r.taken(last)
		} else if r.tries++; r.tries == mostTries {
			return r.giveUpAt(r.at-count(r.unsent), "was %s", last.Effect), nil
		} else {
			r.entries = slices.DeleteFunc(r.entries, func(e entry) bool { return e.at == r.at })
			return agent.Pause(ctx, r.patience/10)
		}
	}
	if r.since.IsZero() {
		r.since = time.Now()
	}
	if s.Restricted != nil && (r.at == len(r.routine.Steps) || r.routine.Steps[r.at].named()) {
		return agent.Decision{}, s.Restricted
	}
	if r.at < len(r.routine.Steps) || r.unsent {
		if next, ok := r.passed(s.Page); ok {
			r.at, r.since, r.idle, r.unsent, r.entries = next, time.Time{}, false, false, nil
			return r.Decide(ctx, s)
		}
	}
	if r.unsent || r.at == len(r.routine.Steps) {
		if decision, wrong, err := r.readBack(ctx, s.Page); wrong {
			return decision, err
		}
	}
	if r.unsent {
		return r.pressEnter(ctx, s)
	}
	if r.at == len(r.routine.Steps) {
		return r.finish(ctx, s)
	}
	return r.step(ctx, s, r.routine.Steps[r.at])
}

func lastTaken(steps []protocol.Step) protocol.Step {
	for _, step := range slices.Backward(steps) {
		if !step.Overlay {
			return step
		}
	}
	return protocol.Step{}
}

// taken moves on from an action that the page got, or that the user took over.
func (r *Replay) taken(last protocol.Step) {
	r.idle, r.byHand = last.Idle && !fills(last), r.byHand || last.Result == protocol.ResultByHand
	if r.unsent {
		r.unsent, r.entries, r.since, r.tries = false, nil, time.Time{}, 0
		return
	}
	step := r.routine.Steps[r.at]
	if r.unsent = step.Submit; !step.stays() {
		r.entries = nil // The page may now do with them as it likes.
	}
	r.advance()
}

func (r *Replay) advance() {
	r.at, r.since, r.tries, r.scrolls, r.left = r.at+1, time.Time{}, 0, 0, false
}

func (r *Replay) giveUp(format string, args ...any) agent.Decision {
	return r.giveUpAt(r.at, format, args...)
}

func (r *Replay) giveUpAt(at int, format string, args ...any) agent.Decision {
	return agent.Decision{GiveUp: fmt.Sprintf("Step %d, %s, ", at+1, r.routine.Steps[at].words(r.fill)) + fmt.Sprintf(format, args...)}
}

func (r *Replay) step(ctx context.Context, s agent.Situation, step Step) (agent.Decision, error) {
	switch dialog := s.Page.Dialog; {
	case step.Do == protocol.VerbDialog && dialog == nil:
		if r.waiting(s.Page) {
			return agent.Pause(ctx, poll)
		}
		return r.giveUp("found no dialog"), nil
	case step.Do != protocol.VerbDialog && dialog != nil && dialog.Kind != "alert":
		return r.giveUp("met a question that the routine does not know: %q", dialog.Message), nil
	case !step.named():
		return r.send(ctx, s.Page, step, protocol.Row{})
	}
	found := r.find(step.Element, s.Page.Rows)
	if len(found) == 1 && (!found[0].Disabled && !found[0].Covered || !r.waiting(s.Page)) {
		if row := found[0]; step.Checked != nil && row.Checked != nil && *row.Checked == *step.Checked {
			r.advance()
			return r.Decide(ctx, s)
		}
		return r.send(ctx, s.Page, step, found[0])
	}
	if decision, more, err := r.search(ctx, s.Page, step.Element, len(found)); more {
		return decision, err
	}
	return r.repair(ctx, s, step, len(found))
}

// search scrolls or waits for an element, and reports whether it does.
func (r *Replay) search(ctx context.Context, now protocol.Snapshot, e Element, found int) (agent.Decision, bool, error) {
	room := e.Scroll == "down" && now.MoreBelow || e.Scroll == "up" && now.MoreAbove
	if found == 0 && room && r.scrolls < mostScrolls {
		r.scrolls, r.since = r.scrolls+1, time.Time{}
		return agent.Decision{Action: protocol.Action{Verb: protocol.VerbScroll, Value: e.Scroll}}, true, nil
	}
	if !r.waiting(now) {
		return agent.Decision{}, false, nil
	}
	decision, err := agent.Pause(ctx, poll)
	return decision, true, err
}

func (r *Replay) waiting(now protocol.Snapshot) bool {
	return time.Since(r.since) < r.patience || now.Busy && time.Since(r.since) < busyTimes*r.patience
}

// finish checks the result, or reads it.
func (r *Replay) finish(ctx context.Context, s agent.Situation) (agent.Decision, error) {
	if r.routine.Collect != "" {
		return r.Collector.Decide(ctx, s)
	}
	end := cmp.Or(r.routine.Check, r.routine.Answer)
	var found []protocol.Row
	if r.routine.Answer != nil {
		found = r.read(*end, s.Page.Rows)
	} else {
		found = r.confirm(*end, s.Page.Rows)
	}
	fault := r.fault(s.Page)
	switch {
	case len(found) == 0:
		fault = cmp.Or(fault, "the page does not show "+end.words(r.fill))
	case fault != "":
	case s.Page.Busy && r.waiting(s.Page) && len(r.confirm(*end, r.before.Rows)) > 0:
		fault = "the page is still loading"
	case r.routine.Answer == nil:
		return agent.Decision{Done: true, Evidence: found[0].ID}, nil
	case !slices.ContainsFunc(found, func(row protocol.Row) bool { return row.Text != found[0].Text }):
		return agent.Decision{Done: true, Evidence: found[0].ID, Answer: found[0].Text}, nil
	default:
		fault = fmt.Sprintf("%d rows could hold the answer", len(found))
	}
	if decision, more, err := r.search(ctx, s.Page, *end, len(found)); more {
		return decision, err
	}
	if r.routine.Answer != nil {
		return r.reread(ctx, s, fault)
	}
	return agent.Decision{GiveUp: "Every step was taken, but " + fault}, nil
}

// fault says what speaks against success although the checked row may be there,
// as it may have been all along.
func (r *Replay) fault(now protocol.Snapshot) string {
	if r.before.Document == "" {
		return ""
	}
	if now.Dialog != nil && now.Dialog.Kind != "alert" {
		return fmt.Sprintf("the page still asks %q", now.Dialog.Message)
	}
	change := page.Diff(r.before, now)
	if r.idle && change.None() && !r.routine.Steps[r.at-1].Silent {
		return "the last one changed nothing"
	}
	for _, row := range slices.Concat(change.Changed, change.Appeared) {
		// A form that was emptied after it was sent has invalid fields too.
		if row.Invalid && row.Value != "" {
			return fmt.Sprintf("the page rejects the value of %q", row.Text)
		}
	}
	if check := r.routine.Check; check != nil && (len(r.confirm(*check, now.Rows)) == 0 || len(r.confirm(*check, r.before.Rows)) > 0) {
		for _, row := range change.Appeared {
			if row.Role == "alert" && len(r.confirm(*check, []protocol.Row{row})) == 0 {
				return fmt.Sprintf("the page says %q", row.Text)
			}
		}
	}
	return ""
}
