package agent

import (
	"slices"

	"passo/protocol"
)

const (
	// mostIdle is how many steps in a row may change nothing.
	mostIdle = 4
	// mostRepeats is how often one step may be taken with one and the same effect.
	mostRepeats = 3
)

// stuck returns why the run should end instead of taking next, if it should.
func stuck(steps []protocol.Step, next protocol.Step) error {
	idle := 0
	for _, step := range slices.Backward(steps) {
		if step.Overlay || step.Scout {
			continue
		}
		if !step.Idle {
			break
		}
		idle++
	}
	if idle >= mostIdle {
		return notDone("The last %d steps changed nothing; the site may ignore input that does not come from a person", idle)
	}
	repeats := map[string]int{}
	for _, step := range steps {
		if step.Scout || !SameStep(step, next) || next.Action.Verb == protocol.VerbScroll && !step.Idle {
			continue
		}
		if repeats[step.Effect]++; repeats[step.Effect] >= mostRepeats {
			return notDone("The run is going in circles: it took the same step %d times with the same effect", mostRepeats)
		}
	}
	return nil
}

// SameStep reports whether two steps do the same thing to the same element of
// the same page, whatever its id.
func SameStep(a, b protocol.Step) bool {
	a.Action.ID, b.Action.ID = 0, 0
	sameTarget := a.Target == b.Target || a.Target != nil && b.Target != nil &&
		a.Target.Role == b.Target.Role && a.Target.Text == b.Target.Text && a.Target.NearbyText == b.Target.NearbyText
	return sameTarget && a.Action == b.Action && a.URL == b.URL
}
