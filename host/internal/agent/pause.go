package agent

import (
	"context"
	"time"
)

// Pause is the Decision to look at the page again after a while.
func Pause(ctx context.Context, length time.Duration) (Decision, error) {
	select {
	case <-time.After(length):
		return Decision{Wait: true}, nil
	case <-ctx.Done():
		return Decision{}, ctx.Err()
	}
}
