package server

import (
	"passo/host/internal/agent"
	"passo/host/internal/browser"
	"passo/host/internal/config"
	"passo/protocol"
)

// newActor is the one place that makes Actors, so that all obey the same policy.
// A task without text is a single step.
func newActor(settings config.Settings, tab *browser.Tab, approver agent.Approver, task protocol.Task) *agent.Actor {
	return &agent.Actor{
		Browser: tab, Approver: approver, Task: task.Text, Yes: task.Yes, Files: task.Files,
		Rules: agent.Rules{Home: settings.Home, Scope: &tab.Scope, AskAlways: settings.AskAlways, Delegated: task.Delegated},
	}
}
