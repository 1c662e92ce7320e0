package planner

// This file sets a quantity with the plus and minus buttons beside it.

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"passo/host/internal/agent"
	"passo/host/internal/words"
	"passo/protocol"
)

// direction is 1 for a stepper's plus, -1 for its minus, and otherwise 0.
func direction(text string) int {
	return boolInt(text == "+" || raising.starts(text)) - boolInt(slices.Contains([]string{"-", "−", "–"}, text) || lowering.starts(text))
}

// lacksQuantity reports whether a thing that the task asks for has a stepper that is still at nought.
func (t *turn) lacksQuantity() bool {
	if !acquiring.starts(t.focus()) {
		return false
	}
	isSpent := t.spent()
	for i, row := range t.reachable {
		if i > 0 && direction(row.Text) > 0 && t.showsName(row) && !isSpent(protocol.VerbClick, row) {
			if before := t.reachable[i-1]; direction(before.Text) < 0 || before.Text == "0" {
				return true
			}
		}
	}
	return false
}

// sendsQuantities reports whether a button has only the task's verb on it, such as "Order".
func (t *turn) sendsQuantities(row protocol.Row) bool {
	return row.Role == "button" && !row.Disabled && termsOf(t.verb()).share(row.Text) == 1
}

// stepOn presses a stepper again while the number beside it is short of the task's.
func (t *turn) stepOn() (*agent.Decision, error) {
	at := t.indexOf(t.last.Action.ID)
	if at < 0 || t.last.Action.Verb != protocol.VerbClick || t.last.Idle || t.change.Navigated {
		return nil, nil
	}
	stepper := t.reachable[at]
	var wanted []int
	for _, word := range words.Split(unquoted(t.goal.parts[t.ticked])) {
		if n, ok := numberIn(word); ok && !words.HasPhrase(strings.Join(t.goal.names, " "), word) {
			wanted = append(wanted, n)
		}
	}
	for _, row := range t.reachable[max(0, at-1):min(len(t.reachable), at+2)] {
		text := row.Text
		if row.Input != "" {
			text = row.Value
		}
		if shown, err := strconv.Atoi(text); err == nil && len(wanted) == 1 && t.isNew(row) && direction(stepper.Text)*(wanted[0]-shown) > 0 {
			return act(fmt.Sprintf("It shows %d, and the task says %d.", shown, wanted[0]), t.last.Action), nil
		}
	}
	return nil, nil
}

// awaitsStepper reports whether the latest step set one quantity, and the task
// names another thing that has a stepper, or a button that sends them.
func (t *turn) awaitsStepper() bool {
	return t.last.Target != nil && direction(t.last.Target.Text) != 0 &&
		(t.lacksQuantity() || slices.ContainsFunc(t.reachable, t.sendsQuantities))
}
