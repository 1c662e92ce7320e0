package bench

import (
	"context"
	"errors"
	"strconv"
	"sync/atomic"
	"time"

	"passo/host/internal/agent"
	"passo/host/internal/ask"
	"passo/host/internal/client"
	"passo/host/internal/config"
	"passo/host/internal/model"
	"passo/host/internal/planner"
	"passo/host/internal/rank"
	"passo/host/internal/sandbox"
	"passo/host/internal/server"
	"passo/host/internal/transport"
	"passo/protocol"
)

// The variants each take one idea of the design away.
const (
	standard   = "standard"
	upfront    = "upfront"
	noOverlays = "no-overlays"
	noExecutor = "no-executor"
	rawTable   = "raw-table"
)

var variants = []string{standard, upfront, noOverlays, noExecutor, rawTable}

// lateReport is how long a page gets to report after a run has ended.
const lateReport = 700 * time.Millisecond

// A runner attempts cases, one at a time, in one sandbox.
type runner struct {
	suite   suite
	variant string
	options planner.Options
	meter   *meter
	ranker  *rank.Ranker

	box  *sandbox.Sandbox
	host *transport.Peer
	// current is the case being attempted, and ended receives its run.
	current atomic.Pointer[string]
	ended   chan protocol.Run
}

// newRunner keeps its state in home, so that the user's history stays clean.
func newRunner(ctx context.Context, settings config.Settings, home config.Home, cases suite, variant string) (*runner, error) {
	models, err := model.Connect(settings)
	if err != nil {
		return nil, err
	}
	for _, name := range []string{settings.Planner, settings.Executor} {
		if err := models.Warm(ctx, name); err != nil {
			return nil, err
		}
	}
	r := &runner{
		suite: cases, variant: variant, options: planner.OptionsFrom(settings), ended: make(chan protocol.Run, 1),
		meter: &meter{Server: models, previous: map[string]string{}}, ranker: rank.New(nil),
	}
	if settings.Embedder != config.NoEmbedder {
		if err := models.Check(ctx, settings.Embedder); err != nil {
			return nil, err
		}
		r.ranker = rank.New(model.Embedder{Server: r.meter, Model: settings.Embedder})
	}
	r.options.RawTable = r.options.RawTable || variant == rawTable
	r.options.Atlas = "" // Each case meets its site for the first time.
	if variant == noExecutor {
		r.options.Executor = ""
	}
	host := server.Options{Home: home, Transport: sandbox.Websocket, Decider: r.decider, KeepOverlays: variant == noOverlays}
	r.box, err = sandbox.Start(ctx, sandbox.Options{
		Home: home, Headless: true, Chromium: settings.Chromium, Transport: sandbox.Websocket,
		// Steps are approved in advance here, so the browser must reach nothing but this machine.
		Flags: []string{"--host-resolver-rules=MAP localhost 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"},
		Serve: func(ctx context.Context, stream transport.Stream) { server.Serve(ctx, stream, host) },
	})
	if err != nil {
		return nil, err
	}
	r.host, err = client.Connect(ctx, home, r.box.Profile, transport.Methods{protocol.MethodRunUpdate: transport.Typed(r.hear)})
	if err != nil {
		r.box.Close()
		return nil, err
	}
	return r, nil
}

func (r *runner) close() {
	r.host.Close()
	r.box.Close()
}

func (r *runner) hear(ctx context.Context, _ *transport.Peer, run protocol.Run) (transport.None, error) {
	if !run.Status.Live() {
		select {
		case r.ended <- run:
		case <-ctx.Done():
		}
	}
	return nil, nil
}

func (r *runner) decider(protocol.Task) agent.Decider {
	stepwise := planner.New(r.meter, r.ranker, r.options)
	if r.variant == upfront {
		return untilOver{stepwise, r, &upfrontPlanner{model: ask.Model{Server: r.meter, Name: r.options.Planner}, ranker: r.ranker}}
	}
	return untilOver{stepwise, r, stepwise}
}

// untilOver stops a run once its page takes no more actions.
type untilOver struct {
	*planner.Planner
	runner  *runner
	decider agent.Decider
}

func (u untilOver) Decide(ctx context.Context, s agent.Situation) (agent.Decision, error) {
	if now, err := u.runner.suite.state(ctx, *u.runner.current.Load()); err != nil || now.Over {
		return agent.Decision{}, errors.Join(err, agent.ErrStopped)
	}
	return u.decider.Decide(ctx, s)
}

// attempt runs a case. It fails only if the attempt says nothing about the model.
func (r *runner) attempt(ctx context.Context, name string) (record, error) {
	r.current.Store(&name)
	begin, err := r.suite.start(ctx, name)
	if err != nil {
		return record{}, err
	}
	open := protocol.StepRequest{Action: protocol.Action{Verb: protocol.VerbOpen, Value: begin.URL}, Yes: true, Unattended: true}
	if err := r.host.Call(ctx, protocol.MethodControlAct, open, nil); err != nil {
		return record{}, err
	}
	now, err := r.suite.state(ctx, name)
	if err != nil {
		return record{}, err
	}
	task := protocol.Task{Text: now.Task, Files: begin.files, Yes: true, Unattended: true}
	if begin.MaxSteps > 0 {
		task.Settings = map[string]string{"max_steps": strconv.Itoa(begin.MaxSteps)}
	}
	run, err := r.run(ctx, task)
	if err != nil {
		return record{}, err
	}
	time.Sleep(lateReport)
	if now, err = r.suite.state(ctx, name); err != nil {
		return record{}, err
	}
	calls, busy := r.meter.take()
	return newRecord(name, now, run, calls, busy)
}

func (r *runner) run(ctx context.Context, task protocol.Task) (protocol.Run, error) {
	if err := r.host.Call(ctx, protocol.MethodRunStart, task, nil); protocol.Is(err, protocol.CodeUsage) {
		return protocol.Run{Task: task.Text, Status: protocol.StatusFailed, Error: protocol.AsError(err)}, nil
	} else if err != nil {
		return protocol.Run{}, err
	}
	select {
	case run := <-r.ended:
		if run.Error != nil && (run.Error.Code == protocol.CodeNoServer || run.Error.Code == protocol.CodeNoBrowser) {
			return run, run.Error
		}
		return run, ctx.Err()
	case <-r.host.Done():
		return protocol.Run{}, errors.Join(ctx.Err(), transport.ErrLost)
	}
}
