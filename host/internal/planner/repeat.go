package planner

// This file takes a step again, as often as the task says: a small model stops after the first.

import (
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

// A quantifier is "all my overdue loans" or "2 posts by Ana".
type quantifier struct {
	count int
	noun  string
	// traits are the other words that say which things are meant.
	traits []string
}

const unbounded = math.MaxInt

func quantifierIn(part string) (quantifier, bool) {
	all := words.Split(part)
	for i := 1; i < len(all); i++ {
		n, counted := numberIn(all[i])
		if every.starts(all[i]) {
			n, counted = unbounded, true
		}
		start := slices.IndexFunc(all[i+1:], isTerm)
		if !counted || start < 0 {
			continue
		}
		noun := i + 1 + start
		for noun+1 < len(all) && isTerm(all[noun+1]) && !strings.HasSuffix(all[noun], "s") {
			noun++
		}
		traits := slices.DeleteFunc(slices.Concat(all[1:i], all[i+1:noun], all[noun+1:]), func(word string) bool {
			return !isTerm(word) || controls.starts(word)
		})
		// "Add 2 kettles" means two of one kind.
		oneKind := n < unbounded && (acquiring.starts(part) || extending.starts(part))
		return quantifier{n, all[noun], traits}, n > 1 && !oneKind && !excepting.in(part)
	}
	return quantifier{}, false
}

func isTerm(word string) bool { return len(words.Terms(word)) > 0 }

// covers reports whether a control's words and context prove it to be meant. They
// need not have a noun that fits everything listed: "loans" on the page of loans.
func (t *turn) covers(q quantifier, text, context string) bool {
	has := termsOf(text, context)
	if termsOf(t.goal.parts[t.ticked]).share(text) < 1 || slices.ContainsFunc(q.traits, func(trait string) bool { return has.share(trait) < 1 }) {
		return false
	}
	if has.share(q.noun) == 1 {
		return true
	}
	return (t.isShowing(q.noun) || listed.starts(strings.TrimSuffix(q.noun, "s"))) &&
		!slices.ContainsFunc(t.reachable, func(row protocol.Row) bool { return row.Text == text && shows(row, q.noun) })
}

// repeat presses the same control beside the next thing that the task covers.
func (t *turn) repeat() (*agent.Decision, error) {
	q, found := quantifierIn(t.goal.parts[t.ticked])
	if !found || t.awaitsConfirmation() {
		return nil, nil
	}
	// Steps with no effect count too: a toggle may change only its colour.
	taken := slices.DeleteFunc(slices.Clone(t.Steps[t.tickedAt:]), func(step protocol.Step) bool {
		return step.Action.Verb != protocol.VerbClick || step.Target == nil || step.Target.Role == "text" ||
			!t.covers(q, step.Target.Text, step.Target.NearbyText)
	})
	if len(taken) == 0 {
		return nil, nil
	}
	// Once a thing has gone from the page, its step is what shows that the noun tells things apart.
	if holds(taken[0].Target.NearbyText, q.noun, 1) {
		q.traits = append(q.traits, q.noun)
	}
	isSpent := t.spent()
	for _, row := range t.reachable {
		same := row.Text == taken[0].Target.Text && row.Role == taken[0].Target.Role
		open := !row.Disabled && (row.Checked == nil || !*row.Checked) && !isSpent(protocol.VerbClick, row)
		if same && open && len(taken) < q.count && t.covers(q, row.Text, row.NearbyText) {
			return act("The task covers this one too.", protocol.Action{Verb: protocol.VerbClick, ID: row.ID}), nil
		}
	}
	if len(taken) == q.count || q.count == unbounded && len(taken) > 1 {
		t.tick()
	}
	return nil, nil
}
