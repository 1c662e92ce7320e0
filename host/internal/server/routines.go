package server

import (
	"context"
	"maps"

	"passo/host/internal/agent"
	"passo/host/internal/link/transport"
	"passo/host/internal/list/collect"
	"passo/host/internal/plan"
	"passo/host/internal/routine"
	"passo/protocol"
)

func (h *host) routineMethods() transport.Methods {
	methods := transport.Methods{
		protocol.MethodRoutineList:     transport.Typed(h.listRoutines),
		protocol.MethodRoutineSave:     transport.Typed(h.saveRoutine),
		protocol.MethodRoutineRun:      transport.Typed(h.runRoutine),
		protocol.MethodRoutineDelete:   transport.Typed(h.deleteRoutine),
		protocol.MethodRoutineApprove:  transport.Typed(h.approveRoutine),
		protocol.MethodRoutineSchedule: transport.Typed(h.setSchedule),
	}
	maps.Copy(methods, h.watchMethods())
	return methods
}

func (h *host) shelf() routine.Shelf { return routine.Shelf{Home: h.options.Home} }

func (h *host) describeRoutine(name string) protocol.Routine {
	return h.withSchedule(h.shelf().Describe(name))
}

func (h *host) listRoutines(context.Context, *transport.Peer, transport.None) ([]protocol.Routine, error) {
	list := h.shelf().List()
	for i := range list {
		list[i] = h.withSchedule(list[i])
	}
	return list, nil
}

func (h *host) saveRoutine(_ context.Context, _ *transport.Peer, save protocol.Save) (none protocol.Routine, err error) {
	run, err := h.pastRun(save.Run)
	if err != nil {
		return none, err
	}
	if err := h.shelf().Save(run, save.Name, save.Replace); err != nil {
		return none, err
	}
	return h.describeRoutine(save.Name), nil
}

func (h *host) approveRoutine(_ context.Context, _ *transport.Peer, ref protocol.RoutineRef) (protocol.Routine, error) {
	err := h.shelf().Approve(ref.Name)
	return h.describeRoutine(ref.Name), err
}

func (h *host) deleteRoutine(_ context.Context, _ *transport.Peer, ref protocol.RoutineRef) (transport.None, error) {
	return nil, h.shelf().Delete(ref.Name)
}

func (h *host) runRoutine(ctx context.Context, from *transport.Peer, request protocol.Replay) (protocol.Run, error) {
	j, err := h.prepareReplay(ctx, request)
	if err != nil {
		return protocol.Run{}, err
	}
	return h.launch(ctx, j, h.publisher(from))
}

func (h *host) prepareReplay(ctx context.Context, request protocol.Replay) (j job, err error) {
	saved, err := h.shelf().Load(request.Name)
	if err != nil {
		return j, err
	}
	replay, err := routine.NewReplay(saved, request.Values)
	if err != nil {
		return j, err
	}
	if request.Task == nil {
		request.Task = &protocol.Task{}
	}
	if saved.Plan {
		if j, err = h.planned(ctx, replay.Task(*request.Task)); err == nil {
			j.add(func(run *protocol.Run) { run.Routine, run.Values = request.Name, replay.Values() })
		}
		return j, err
	}
	if j, err = h.prepare(ctx, replay.Task(*request.Task)); err != nil {
		return j, err
	}
	wanted, isList := collect.Parse(saved.Collect)
	if list := saved.List; list != nil {
		wanted = collect.Request{Subject: list.Of, Columns: list.Columns, Limit: list.Limit}
	} else if !isList {
		wanted = collect.Request{Subject: saved.Collect}
	}
	collector := &collect.Collector{Request: wanted, Lists: j.lists}
	replay.Collector, replay.Notations = collector, request.Notations
	replay.Reader = func() (agent.Decider, error) { return h.decider(j.settings, j.task) }
	replay.Chooser = func() (agent.Decider, error) {
		decider, err := replay.Reader()
		if models, isPlanner := decider.(*plan.Planner); isPlanner {
			decider = plan.StandIn{Planner: models}
		}
		return decider, err
	}
	j.decider, j.maxSteps = replay, replay.MostSteps()
	j.annotate = func(run *protocol.Run) {
		run.Routine, run.Values, run.Repairs, run.Data = request.Name, replay.Values(), replay.Repairs(), collector.Data()
	}
	return j, nil
}
