// Package overlay clears nuisance overlays, with no model.
package overlay

import (
	"context"

	"passo/protocol"
)

// A Browser is the tab to clear.
type Browser interface {
	Look(ctx context.Context) (protocol.Snapshot, error)
	Act(ctx context.Context, document string, a protocol.Action) (protocol.Outcome, error)
}

// A Dismissal is one try at closing a layer.
type Dismissal struct {
	Action protocol.Action
	Row    protocol.Row
	Layer  string
	Gone   bool
}

// A Clearer clears one task's overlays.
type Clearer struct{}

// NewClearer returns a Clearer.
func NewClearer(Browser, string) *Clearer { return &Clearer{} }

// Clear knows no nuisance yet.
func (c *Clearer) Clear(_ context.Context, now protocol.Snapshot) (protocol.Snapshot, []Dismissal, error) {
	return now, nil, nil
}
