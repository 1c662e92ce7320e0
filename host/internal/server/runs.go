package server

import (
	"cmp"
	"context"
	"crypto/rand"
	"slices"
	"strings"
	"sync"
	"time"

	"passo/host/internal/agent"
	"passo/host/internal/config"
	"passo/host/internal/link/browser"
	"passo/host/internal/link/transport"
	"passo/host/internal/model"
	"passo/host/internal/plan"
	"passo/host/internal/plan/chore"
	"passo/host/internal/policy"
	"passo/protocol"
)

// keptRuns is how many runs a host remembers, apart from live ones.
const keptRuns = 10

// runs are a host's latest runs, oldest first.
type runs struct {
	mu   sync.Mutex
	list []*liveRun
	// resuming keeps two callers from going on with one run.
	resuming sync.Mutex
}

func (r *runs) add(run *liveRun) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.list = append(r.list, run)
	over := func(old *liveRun) bool { return !old.state().Status.Live() }
	if oldest := slices.IndexFunc(r.list, over); oldest >= 0 && len(r.list) > keptRuns {
		r.list = slices.Delete(r.list, oldest, oldest+1)
	}
}

// forget drops the chosen runs, unless they are live.
func (r *runs) forget(chosen func(id string) bool) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.list = slices.DeleteFunc(r.list, func(run *liveRun) bool { return !run.state().Status.Live() && chosen(run.state().ID) })
}

func (r *runs) all() []*liveRun {
	r.mu.Lock()
	defer r.mu.Unlock()
	return slices.Clone(r.list)
}

func (r *runs) find(id string) (*liveRun, error) {
	for _, run := range r.all() {
		if run.state().ID == id {
			return run, nil
		}
	}
	return nil, protocol.Errorf(protocol.CodeUsage, "Start the task again", "This browser has no run %q", id)
}

func (h *host) runMethods() transport.Methods {
	return transport.Methods{
		protocol.MethodRunStart:    transport.Typed(h.start),
		protocol.MethodRunContinue: transport.Typed(h.continueRun),
		protocol.MethodRunUndo:     transport.Typed(h.undoRun),
		protocol.MethodTableRows:   transport.Typed(h.tableRows),
		protocol.MethodTableFile:   transport.Typed(h.tableFile),
		protocol.MethodRunList:     transport.Typed(h.listRuns),
		protocol.MethodRunStop: onRun(h, func(p protocol.RunRef) string { return p.Run }, func(run *liveRun, _ protocol.RunRef) error {
			run.stop(agent.ErrStopped)
			return nil
		}),
		protocol.MethodRunReply: onRun(h, func(p protocol.Reply) string { return p.Run }, (*liveRun).reply),
		protocol.MethodRunPause: onRun(h, func(p protocol.Pause) string { return p.Run }, (*liveRun).pause),
		protocol.MethodRunHint:  onRun(h, func(p protocol.Hint) string { return p.Run }, (*liveRun).hint),
	}
}

// onRun serves a method whose parameters name a run.
func onRun[P any](h *host, id func(P) string, serve func(*liveRun, P) error) transport.Method {
	return transport.Typed(func(_ context.Context, _ *transport.Peer, params P) (transport.None, error) {
		run, err := h.runs.find(id(params))
		if err != nil {
			return nil, err
		}
		return nil, serve(run, params)
	})
}

func (h *host) listRuns(context.Context, *transport.Peer, transport.None) ([]protocol.Run, error) {
	states, all := []protocol.Run{}, h.runs.all()
	for _, run := range all {
		states = append(states, within(run.state(), protocol.MaxToBrowser/len(all)))
	}
	return states, nil
}

// A job is a run that is about to start.
type job struct {
	task     protocol.Task
	settings config.Settings
	tab      *browser.Tab
	decider  agent.Decider
	maxSteps int
	// patience is how long a question waits, if not for ever.
	patience time.Duration
	// annotate adds to a run what only the decider, or the job's maker, knows.
	annotate func(*protocol.Run)
	// desk holds the tables of a job that is planned.
	desk *chore.Desk
	// secrets are those that the user gives during the run.
	secrets *policy.Secrets
}

// lists is the collect.Source of the job's tab, without the run's secrets.
func (j job) lists(ctx context.Context, shape string) ([]protocol.List, error) {
	found, err := j.tab.Lists(ctx, shape)
	j.secrets.ScrubLists(found)
	return found, err
}

// add makes the job annotate its run with something more.
func (j *job) add(more func(*protocol.Run)) {
	first := j.annotate
	j.annotate = func(run *protocol.Run) {
		first(run)
		more(run)
	}
}

// prepare checks a task, and finds its settings and its tab.
func (h *host) prepare(ctx context.Context, task protocol.Task) (j job, err error) {
	task.Text = strings.TrimSpace(task.Text)
	if err := agent.ValidateTask(task.Text); err != nil {
		return j, err
	}
	for _, path := range task.Files {
		if err := browser.CheckFile(path); err != nil {
			return j, err
		}
	}
	j = job{task: task, tab: browser.Attach(h.extension, task.Tab), annotate: func(*protocol.Run) {}, secrets: new(policy.Secrets)}
	if task.Delegated && task.Background {
		j.patience = scheduledWait
	} else if task.Delegated {
		j.patience = panelWait
	}
	if j.settings, err = h.settings(task.Settings); err == nil && task.Tab == 0 {
		j.tab, err = h.tab(ctx, task.Here, true)
	}
	return j, err
}

func (h *host) start(ctx context.Context, from *transport.Peer, task protocol.Task) (protocol.Run, error) {
	j, err := h.planned(ctx, task)
	if err != nil {
		return protocol.Run{}, err
	}
	return h.launch(ctx, j, h.publisher(from))
}

// planned prepares a task for the planner.
func (h *host) planned(ctx context.Context, task protocol.Task) (j job, err error) {
	if j, err = h.prepare(ctx, task); err != nil {
		return j, err
	}
	decider, err := h.decider(j.settings, j.task)
	if err != nil {
		return j, err
	}
	itself := func() agent.Decider { return decider }
	desk, settings := &chore.Desk{Lists: j.lists, Planner: itself, Successor: itself}, j.settings
	j.decider, j.maxSteps, j.desk, j.annotate = decider, settings.MaxSteps, desk, desk.Annotate
	j.add(func(run *protocol.Run) {
		if run.Status == protocol.StatusDone {
			run.Offer = chore.OfferFor(run.Task)
		}
	})
	if models, isPlanner := decider.(equippable); isPlanner {
		models.Equip(plan.Tools{Desk: desk, Watch: h.addWatch})
		j.add(func(run *protocol.Run) {
			if run.Data = models.Data(); h.seating.Crowded(settings) {
				run.Warning = model.CrowdedNotice(settings)
			}
		})
	}
	return j, nil
}

// An equippable Decider works on tables and sets watches.
type equippable interface {
	Equip(plan.Tools)
	Data() *protocol.Data
}

// annotated is a Recorder that adds to each run first.
type annotated struct {
	agent.Recorder
	annotate func(*protocol.Run)
}

func (a annotated) Record(run protocol.Run) {
	if a.annotate(&run); !run.Status.Live() {
		run.CanContinue = run.Status != protocol.StatusDone
		run.CanUndo = len(run.Changes) > 0 && run.Undoes == ""
	}
	if run.Routine != "" || run.Undoes != "" {
		run.Offer = nil
	}
	a.Recorder.Record(run)
}

// previous returns the run that a task follows up, if it can be found.
func (h *host) previous(id string) *protocol.Run {
	if live, err := h.runs.find(id); err == nil {
		return new(live.state())
	}
	if id == "" {
		return nil
	}
	past, err := h.pastRun(id)
	if err != nil {
		return nil
	}
	return &past
}

// launch starts a run, which stops if starter ends.
func (h *host) launch(starter context.Context, j job, publish func(protocol.Run)) (protocol.Run, error) {
	tab := j.tab
	run := newLiveRun(j.task, tab.ID(), publish)
	loop := &agent.Loop{
		Actor: newActor(j.settings, tab, impatient{run, j.patience}, j.task), Decider: j.decider, Recorder: annotated{run, j.annotate},
		MaxSteps: j.maxSteps, StartURL: j.task.URL, KeepOverlays: h.options.KeepOverlays, Previous: h.previous(j.task.Follows),
	}
	loop.Actor.Rules.Secrets, run.deaf = j.secrets, j.desk == nil
	loop.Actor.Voucher, _ = j.decider.(agent.Voucher)
	if tab.JustOpened(j.task.URL) { // As after `passo open` in a script.
		loop.StartURL = ""
	}
	first := run.state()
	first.Files = j.task.Files
	j.annotate(&first)
	release, err := h.tabs.claim(tab)
	if err != nil {
		return first, err
	}
	ctx, stop := context.WithCancelCause(h.ctx)
	run.stop = stop
	// Whoever hears that the run is over may start the next one in its tab at once.
	run.beforeEnd = func() {
		ctx, cancel := context.WithTimeout(h.ctx, 2*time.Second)
		defer cancel()
		tab.Release(ctx)
		release()
	}
	h.runs.add(run)
	return within(first, protocol.MaxToBrowser), h.spawn(func() {
		defer stop(nil)
		defer context.AfterFunc(starter, func() {
			select {
			case <-h.extension.Done():
				stop(transport.ErrLost)
			default:
				stop(agent.ErrStopped)
			}
		})()
		loop.Run(ctx, first)
	})
}

// publisher stores a run's changes, then tells the extension and the run's starter.
func (h *host) publisher(starter *transport.Peer) func(protocol.Run) {
	return func(run protocol.Run) {
		if run.Status.Live() {
			run = withRows(run, liveRows)
		}
		run.Warning = cmp.Or(h.remember(run), run.Warning)
		for _, peer := range slices.Compact([]*transport.Peer{h.extension, starter}) {
			_ = peer.Notify(h.ctx, protocol.MethodRunUpdate, h.fitted(peer, run)) // A peer that left needs no news.
		}
	}
}

func newID() string { return strings.ToLower(rand.Text()[:8]) }
