package model

import (
	"context"
	"slices"
	"sync"
	"time"

	"passo/host/internal/config"
)

// crowdedFor is how long two models are taken not to fit together. What else
// held the memory may be gone by then, and finding out costs one reload.
const crowdedFor = time.Hour

// Seating remembers which planner and executor put each other out of Ollama's
// memory. Its zero value is ready to use.
type Seating struct {
	// noticed holds the time at which each pair last did so.
	noticed sync.Map
}

type pair struct{ host, planner, executor string }

func pairOf(s config.Settings) pair { return pair{s.OllamaHost, s.Planner, s.Executor} }

// Connect is like the function Connect, but once the two models are seen not to
// stay loaded together, the server gives the executor's work to the planner.
func (s *Seating) Connect(settings config.Settings) (Server, error) {
	server, err := Connect(settings)
	if ollama, ok := server.(*Ollama); ok && err == nil && !sameModel(settings.Planner, settings.Executor) {
		return seated{ollama, s, settings}, nil
	}
	return server, err
}

// Crowded reports whether the planner now does the executor's work too.
func (s *Seating) Crowded(settings config.Settings) bool {
	when, found := s.noticed.Load(pairOf(settings))
	return found && settings.OpenAIURL == "" && time.Since(when.(time.Time)) < crowdedFor
}

// CrowdedNotice says in words what Crowded means.
func CrowdedNotice(settings config.Settings) string {
	return settings.Planner + " and " + settings.Executor + " do not stay loaded together, so " + settings.Planner + " does the work of both"
}

type seated struct {
	*Ollama
	seating  *Seating
	settings config.Settings
}

func (s seated) Chat(ctx context.Context, request Request) (Answer, error) {
	request.Model = s.standIn(request.Model)
	defer s.watch(ctx, request.Model)()
	return s.Ollama.Chat(ctx, request)
}

func (s seated) Warm(ctx context.Context, model string) error {
	model = s.standIn(model)
	look := s.watch(ctx, model)
	err := s.Ollama.Warm(ctx, model)
	look()
	if other := s.standIn(model); err == nil && other != model {
		return s.Ollama.Warm(ctx, other)
	}
	return err
}

func (s seated) Size(ctx context.Context, model string) float64 {
	return s.Ollama.Size(ctx, s.standIn(model))
}

func (s seated) standIn(model string) string {
	if model == s.settings.Executor && s.seating.Crowded(s.settings) {
		return s.settings.Planner
	}
	return model
}

// watch is called before a request. What it returns is called after, and notes
// whether loading the model put the other one out.
func (s seated) watch(ctx context.Context, model string) func() {
	other := s.settings.Planner
	if model == other {
		other = s.settings.Executor
	}
	if before := s.loaded(ctx); before(model) || !before(other) {
		return func() {}
	}
	return func() {
		if after := s.loaded(ctx); after(model) && !after(other) {
			s.seating.noticed.Store(pairOf(s.settings), time.Now())
		}
	}
}

// loaded asks which models are in memory. If the server does not say, none is.
func (o *Ollama) loaded(ctx context.Context) func(model string) bool {
	ctx, cancel := context.WithTimeout(ctx, briefly)
	defer cancel()
	var names []string
	if running, err := o.Client.ListRunning(ctx); err == nil {
		for _, model := range running.Models {
			names = append(names, model.Name)
		}
	}
	return func(model string) bool {
		return slices.ContainsFunc(names, func(name string) bool { return sameModel(name, model) })
	}
}
