// Package planner decides each step with language models.
package planner

import (
	"context"

	"passo/host/internal/agent"
	"passo/host/internal/config"
	"passo/host/internal/model"
	"passo/host/internal/rank"
)

// Options choose the models.
type Options struct{ Planner, Executor string }

// OptionsFrom returns the user's options.
func OptionsFrom(settings config.Settings) Options {
	return Options{settings.Planner, settings.Executor}
}

// A Planner is the agent.Decider of one run.
type Planner struct {
	server  model.Server
	options Options
}

// New returns a Planner.
func New(server model.Server, _ *rank.Ranker, options Options) *Planner {
	return &Planner{server, options}
}

// Decide implements agent.Decider.
func (p *Planner) Decide(ctx context.Context, _ agent.Situation) (agent.Decision, error) {
	return agent.Decision{GiveUp: "The planner has no moves yet"}, p.server.Check(ctx, p.options.Planner)
}
