package browser

import (
	"context"

	"passo/protocol"
)

// Lists returns the page's runs of like records.
func (t *Tab) Lists(ctx context.Context) (lists []protocol.List, err error) {
	err = call(ctx, t.link, protocol.MethodLists, protocol.Tab{ID: t.ID()}, &lists)
	return lists, err
}
