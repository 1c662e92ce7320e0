package planner

// This file takes a step again, as often as the task says: a small model stops after the first.

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"passo/host/internal/agent"
	"passo/host/internal/words"
	"passo/protocol"
)

func numberIn(word string) (int, bool) {
	if i := slices.IndexFunc(cardinals, func(v vocabulary) bool { return v.starts(word) }); i >= 0 {
		return i + 1, true
	}
	n, err := strconv.Atoi(word)
	return n, err == nil
}

// howMany reads "all my loans" or "2 posts". It returns the count, and the words
// of the part other than the count and its noun.
func howMany(part string) (count int, rest []string) {
	all := words.Split(part)
	for i, word := range all {
		n, counted := numberIn(word)
		if every.starts(word) {
			n, counted = math.MaxInt, true
		}
		start := slices.IndexFunc(all[i+1:], isTerm)
		if !counted || start < 0 {
			continue
		}
		noun := i + 1 + start
		for noun+1 < len(all) && isTerm(all[noun+1]) && !strings.HasSuffix(all[noun], "s") {
			noun++
		}
		return n, slices.Concat(all[:i], all[i+1:noun], all[noun+1:])
	}
	return 0, nil
}

func isTerm(word string) bool { return len(words.Terms(word)) > 0 }

// repeat presses the same control beside the next thing that the task covers. A
// thing is covered only if its context has every other word of the part in hand.
func (t *turn) repeat() (*agent.Decision, error) {
	part := t.goal.parts[t.ticked]
	count, rest := howMany(part)
	// "Add 2 kettles" means two of one kind.
	oneKind := count < math.MaxInt && (acquiring.starts(part) || extending.starts(part))
	if count < 2 || oneKind || excepting.in(part) || t.awaitsConfirmation() {
		return nil, nil
	}
	rest = slices.DeleteFunc(rest[min(1, len(rest)):], func(word string) bool { return !isTerm(word) || controls.starts(word) })
	covered := func(text, context string) bool {
		return termsOf(part).share(text) == 1 && (len(rest) == 0 || termsOf(text, context).share(strings.Join(rest, " ")) == 1)
	}
	// Steps with no effect count too: a toggle may change only its colour.
	taken := slices.DeleteFunc(slices.Clone(t.Steps[t.tickedAt:]), func(step protocol.Step) bool {
		return step.Action.Verb != protocol.VerbClick || step.Target == nil || step.Target.Role == "text" || !covered(step.Target.Text, step.Target.NearbyText)
	})
	if len(taken) == 0 {
		return nil, nil
	}
	isSpent := t.spent()
	for _, row := range t.reachable {
		same := row.Text == taken[0].Target.Text && row.Role == taken[0].Target.Role
		if same && len(taken) < count && covered(row.Text, row.NearbyText) && !row.Disabled && (row.Checked == nil || !*row.Checked) && !isSpent(protocol.VerbClick, row) {
			return act("The task covers this one too.", protocol.Action{Verb: protocol.VerbClick, ID: row.ID}), nil
		}
	}
	if len(taken) == count || count == math.MaxInt && len(taken) > 1 {
		t.tick()
	}
	return nil, nil
}

// direction is 1 for a stepper's plus, -1 for its minus, and otherwise 0.
func direction(row protocol.Row) int {
	return boolInt(row.Text == "+" || raising.starts(row.Text)) - boolInt(slices.Contains([]string{"-", "−", "–"}, row.Text) || lowering.starts(row.Text))
}

// lacksQuantity reports whether a thing that the task asks for has a stepper that is still at nought.
func (t *turn) lacksQuantity() bool {
	isSpent := t.spent()
	for i, row := range t.reachable {
		if i > 0 && direction(row) > 0 && t.showsName(row) && !isSpent(protocol.VerbClick, row) {
			if before := t.reachable[i-1]; direction(before) < 0 || before.Text == "0" {
				return acquiring.starts(t.focus())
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
		if shown, err := strconv.Atoi(text); err == nil && len(wanted) == 1 && t.isNew(row) && direction(stepper)*(wanted[0]-shown) > 0 {
			return act(fmt.Sprintf("It shows %d, and the task says %d.", shown, wanted[0]), t.last.Action), nil
		}
	}
	return nil, nil
}
