package agent

import (
	"slices"

	"passo/protocol"
)

// ErrHinted is how an Approver withdraws a question about a step, when the user gives a hint instead of a reply.
var ErrHinted = protocol.Errorf(protocol.CodeStale, "", "A hint came in place of an approval")

// hearHints returns the user's hints without their secrets, and places the new ones among the steps.
func (l *Loop) hearHints(hints []string) (heard []string) {
	placed := slices.Clone(l.run.Hints) // The Recorder may keep the old ones.
	for i, hint := range hints {
		if heard = append(heard, l.Actor.hear(hint)); i == len(placed) {
			placed = append(placed, protocol.Advice{After: len(l.run.Steps)})
			l.edit = nil // The hint may ask for another text.
		}
		placed[i].Text = l.Actor.secrets().Scrub(heard[i])
	}
	l.run.Hints = placed
	return heard
}

// heed marks the hints so far as used, if a model made the decision. Code cannot read them.
func (l *Loop) heed(decision Decision) {
	if decision.Usage.Calls == 0 {
		return
	}
	l.run.Hints = slices.Clone(l.run.Hints)
	for i := range l.run.Hints {
		l.run.Hints[i].Used = true
	}
}
