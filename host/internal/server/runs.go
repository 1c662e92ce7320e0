package server

import (
	"context"
	"crypto/rand"
	"slices"
	"strings"
	"sync"
	"time"

	"passo/host/internal/agent"
	"passo/host/internal/browser"
	"passo/host/internal/transport"
	"passo/protocol"
)

// keptRuns is how many runs a host remembers, apart from live ones.
const keptRuns = 10

// runs are a host's latest runs, oldest first.
type runs struct {
	mu   sync.Mutex
	list []*liveRun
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
		protocol.MethodRunStart: transport.Typed(h.start),
		protocol.MethodRunList:  transport.Typed(h.listRuns),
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
	states := []protocol.Run{}
	for _, run := range h.runs.all() {
		states = append(states, run.state())
	}
	return states, nil
}

func (h *host) start(ctx context.Context, from *transport.Peer, task protocol.Task) (none protocol.Run, err error) {
	task.Text = strings.TrimSpace(task.Text)
	if err := agent.ValidateTask(task.Text); err != nil {
		return none, err
	}
	for _, path := range task.Files {
		if err := browser.CheckFile(path); err != nil {
			return none, err
		}
	}
	settings, err := h.settings(task.Settings)
	if err != nil {
		return none, err
	}
	loop := &agent.Loop{MaxSteps: settings.MaxSteps, StartURL: task.URL}
	if loop.Decider, err = h.decider(settings, task); err != nil {
		return none, err
	}
	if previous, err := h.runs.find(task.Follows); err == nil {
		loop.Previous = new(previous.state())
	}
	tab := browser.Attach(h.extension, task.Tab)
	if task.Tab == 0 {
		if tab, err = h.tab(ctx, task.Here, true); err != nil {
			return none, err
		}
	}
	run := newLiveRun(task, tab.ID(), h.publisher(from))
	loop.Actor, loop.Recorder = newActor(settings, tab, run, task), run
	return h.launch(ctx, run, tab, loop)
}

// launch starts a run, which stops if starter ends.
func (h *host) launch(starter context.Context, run *liveRun, tab *browser.Tab, loop *agent.Loop) (protocol.Run, error) {
	first := run.state()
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
	return first, h.spawn(func() {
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

// publisher tells the extension of a run's changes, and its starter too.
func (h *host) publisher(starter *transport.Peer) func(protocol.Run) {
	return func(run protocol.Run) {
		for _, peer := range slices.Compact([]*transport.Peer{h.extension, starter}) {
			_ = peer.Notify(h.ctx, protocol.MethodRunUpdate, run) // A peer that left needs no news.
		}
	}
}

func newID() string { return strings.ToLower(rand.Text()[:8]) }
