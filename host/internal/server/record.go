package server

import (
	"context"
	"slices"
	"sync"

	"passo/host/internal/browser"
	"passo/host/internal/routine"
	"passo/host/internal/transport"
	"passo/protocol"
)

// A recorder holds the lesson that the user is giving, if any.
type recorder struct {
	host *host

	mu     sync.Mutex
	lesson *routine.Lesson
}

func (h *host) recordMethods() transport.Methods {
	h.library.mu.Lock()
	defer h.library.mu.Unlock()
	// The extension and local programs share one.
	if h.library.recorder == nil {
		h.library.recorder = &recorder{host: h}
	}
	r := h.library.recorder
	return transport.Methods{
		protocol.MethodRecordStart: transport.Typed(r.start),
		protocol.MethodRecordState: transport.Typed(r.state),
		protocol.MethodRecordStop:  transport.Typed(r.stop),
		protocol.MethodRecordDrop:  transport.Typed(r.drop),
		protocol.MethodWatchSaw:    transport.Typed(r.saw),
	}
}

func (r *recorder) recording() protocol.Recording {
	if r.lesson == nil {
		return protocol.Recording{}
	}
	return protocol.Recording{Tab: r.lesson.Tab, Steps: slices.Clone(r.lesson.Steps)}
}

func (r *recorder) publish(ctx context.Context) {
	_ = r.host.extension.Notify(ctx, protocol.MethodRecordUpdate, r.recording()) // A peer that left needs no news.
}

func (r *recorder) state(context.Context, *transport.Peer, transport.None) (protocol.Recording, error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.recording(), nil
}

func (r *recorder) start(ctx context.Context, _ *transport.Peer, tab protocol.Tab) (none protocol.Recording, err error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.lesson != nil {
		return none, protocol.Errorf(protocol.CodeBusy, "Save or discard it first", "A recording is under way")
	}
	if err := r.host.extension.Call(ctx, protocol.MethodWatchStart, tab, &tab); err != nil {
		return none, err
	}
	r.lesson = &routine.Lesson{URL: tab.URL, Tab: tab.ID}
	r.publish(ctx)
	return r.recording(), nil
}

func (r *recorder) saw(ctx context.Context, _ *transport.Peer, gesture protocol.Gesture) (transport.None, error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.lesson != nil {
		r.lesson.Add(gesture)
		r.publish(ctx)
	}
	return nil, nil
}

func (r *recorder) stop(ctx context.Context, _ *transport.Peer, ref protocol.RoutineRef) (none protocol.Routine, err error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.lesson == nil {
		return none, protocol.Errorf(protocol.CodeUsage, "Press Record first", "Nothing is being recorded")
	}
	tab := browser.Attach(r.host.extension, r.lesson.Tab)
	defer tab.Release(ctx)
	now, err := tab.Look(ctx)
	if err != nil {
		return none, err
	}
	learnt, err := r.lesson.Routine(ref.Name, now)
	if err != nil {
		return none, err
	}
	if err := r.host.shelf().Put(ref.Name, learnt, false); err != nil {
		return none, err
	}
	return r.host.describeRoutine(ref.Name), r.end(ctx)
}

func (r *recorder) drop(ctx context.Context, _ *transport.Peer, _ transport.None) (transport.None, error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	return nil, r.end(ctx)
}

func (r *recorder) end(ctx context.Context) error {
	r.lesson = nil
	r.publish(ctx)
	return r.host.extension.Call(ctx, protocol.MethodWatchStop, nil, nil)
}
