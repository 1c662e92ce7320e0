package server

import (
	"passo/host/internal/agent"
	"passo/host/internal/browser"
	"passo/host/internal/config"
	"passo/protocol"
)

// newActor is the one place that makes Actors, so that all obey the same policy.
func newActor(_ config.Settings, tab *browser.Tab, approver agent.Approver, task protocol.Task) *agent.Actor {
	return &agent.Actor{Browser: tab, Approver: approver, Task: task.Text, Yes: task.Yes, Files: task.Files}
}
