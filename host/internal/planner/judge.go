package planner

// This file decides whether the task is done, apart from the choice of a move:
// offered "done" as one move among others, a small model rarely takes it.

import (
	"slices"
	"strings"

	"passo/host/internal/agent"
	"passo/host/internal/words"
	"passo/protocol"
)

const (
	partDone   = "done"
	partNotYet = "not yet"
	partSize   = 50
)

// judge ticks off what the latest step achieved. It spares the model call when
// code can see that the task is not over.
func (t *turn) judge() (*agent.Decision, error) {
	last := len(t.goal.parts) - 1
	searched := isSearch(t.last) && !t.last.Idle && searching.starts(t.goal.parts[t.ticked])
	arrived := t.last.Action.Verb == protocol.VerbOpen && len(words.Terms(withoutAddresses(t.goal.parts[t.ticked]))) <= 1
	switch {
	case (searched || arrived) && t.ticked < last:
		t.tick()
		if !t.goal.question || t.ticked < last {
			return nil, nil
		}
	case t.goal.question && t.ticked == last:
	case t.last.Action.Verb == "", t.last.Idle, t.last.Action.Verb == protocol.VerbHover, t.last.Action.Verb == protocol.VerbBack,
		t.last.Action.Verb == protocol.VerbScroll && t.goal.names != nil,
		t.commit() != nil, t.awaitsConfirmation(), t.awaitsForm(), t.hasUntouchedControl(), t.onlyWandered(), t.onlySearched(), t.lacksQuote(),
		t.onlyTurnedPage(), t.awaitsStepper():
		return nil, nil
	}
	return t.askIfDone()
}

// tick marks the part in hand as done. The last one stays in hand until the run ends.
func (t *turn) tick() {
	if t.ticked < len(t.goal.parts)-1 {
		t.ticked, t.tickedAt = t.ticked+1, len(t.Steps)
		t.memory.passed, t.memory.compared = nil, false
	}
}

// stepsInHand are the steps that have had an effect since the latest tick.
func (t *turn) stepsInHand() []protocol.Step {
	return slices.DeleteFunc(slices.Clone(t.Steps[t.tickedAt:]), func(step protocol.Step) bool { return step.Overlay || step.Idle })
}

// withinReach returns how many parts, end at most, the steps could have done.
// A model that has called one part done tends to say so of the next as well.
func (t *turn) withinReach(end int) int {
	within := t.ticked + 1
	for ; within < end; within++ {
		part := t.goal.parts[within]
		if showing.starts(part) && !t.isShowing(part) || !showing.starts(part) && within-t.ticked >= len(t.stepsInHand()) {
			break
		}
	}
	return within
}

// isShowing reports whether the page's title or heading names what a part asks to see.
func (t *turn) isShowing(part string) bool {
	title := t.Page.Title
	if i := slices.IndexFunc(t.reachable, isHeading); i >= 0 {
		title += " " + t.reachable[i].Text
	}
	return termsOf(title).share(part) > 0
}

// onlyWandered reports whether the latest step merely followed a link, back to
// where the run has been or when the part in hand asks for more than a page.
func (t *turn) onlyWandered() bool {
	if t.last.Target == nil || t.last.Target.Role != "link" || !t.change.Navigated || t.goal.question || slices.ContainsFunc(t.reachable, isNotice) {
		return false
	}
	if t.changesSomething() && countEdits(slices.DeleteFunc(t.stepsInHand(), isSearch)) == 0 && termsOf(t.last.Target.Text).share(t.verb()) == 0 {
		return true
	}
	returned := slices.ContainsFunc(t.stepsInHand(), func(step protocol.Step) bool { return step.URL == t.Page.URL })
	return (returned || !showing.in(t.focus())) && t.goal.terms.share(t.last.Target.Text) == 0
}

// changesSomething reports whether the part in hand asks for more than looking.
func (t *turn) changesSomething() bool {
	return slices.ContainsFunc([]vocabulary{altering, creating, extending, acquiring}, func(v vocabulary) bool { return v.starts(t.focus()) })
}

// onlySearched reports whether the latest step was a search, for a part that asks for more.
func (t *turn) onlySearched() bool {
	return t.changesSomething() && t.last.Target != nil && searching.starts(t.last.Target.Text) && (isSearch(t.last) || t.last.Target.Role == "button")
}

// onlyTurnedPage reports whether the latest step went on through a list that is being counted.
func (t *turn) onlyTurnedPage() bool {
	return t.memory.passed != nil && t.last.Target != nil && turnsPage(protocol.Row{Text: t.last.Target.Text, Clickable: true})
}

// isUnmet reports whether a text of the task is neither on the page nor in any
// step. Searching for it does not count, if it is to be written somewhere.
func (t *turn) isUnmet(text string) bool {
	changes := t.changesSomething()
	onPage := func(row protocol.Row) bool { return shows(row, text) && (!changes || !t.isSearchBox(row)) }
	return !slices.ContainsFunc(t.Page.Rows, onPage) &&
		!slices.ContainsFunc(t.Steps, func(step protocol.Step) bool {
			if isSearch(step) && changes && searching.starts(step.Target.Text) {
				return false
			}
			met := step.Action.Value + " " + step.Effect
			if step.Target != nil {
				met += " " + step.Target.Text + " " + step.Target.NearbyText
			}
			return holds(met, text, 0.5)
		})
}

func (t *turn) hasUnmetQuote() bool { return slices.ContainsFunc(t.goal.quotes, t.isUnmet) }

// lacksQuote reports whether the part in hand quotes a text that the run has not met.
func (t *turn) lacksQuote() bool {
	return slices.ContainsFunc(t.goal.quotes, func(quote string) bool { return words.HasPhrase(t.goal.parts[t.ticked], quote) && t.isUnmet(quote) })
}

// hasUntouchedControl reports whether the page has a control that the part in
// hand names and that no step has had anything to do with.
func (t *turn) hasUntouchedControl() bool {
	touched := []string{t.Page.Title}
	for _, step := range t.stepsInHand() {
		if touched = append(touched, step.Action.Value); step.Target != nil {
			touched = append(touched, step.Target.Text, step.Target.NearbyText)
		}
	}
	for _, row := range t.reachable {
		if isNotice(row) {
			touched = append(touched, row.Text)
		}
	}
	named, used := termsOf(t.focus()), termsOf(touched...)
	return slices.ContainsFunc(t.reachable, func(row protocol.Row) bool {
		fresh := t.change.Navigated && row.Role == "button" && isContent(row) && !showing.starts(t.focus()) ||
			!t.change.Navigated && slices.ContainsFunc(t.change.Appeared, func(other protocol.Row) bool { return other.ID == row.ID })
		fresh = fresh || row.Role == "button" && altering.starts(t.focus()) && hasPrefixFold(row.Text, t.verb())
		return fresh && row.Clickable && named.share(row.Text) == 1 && used.share(row.Text) < 1
	})
}

func withoutAddresses(part string) string {
	return strings.Join(slices.DeleteFunc(strings.Fields(part), func(word string) bool { return strings.ContainsAny(word, "./") }), " ")
}

// awaitsConfirmation reports whether the latest step only opened a dialog that
// has fields to fill, or that repeats the step's own button.
func (t *turn) awaitsConfirmation() bool {
	return !t.change.Navigated && t.last.Target != nil && slices.ContainsFunc(t.change.Appeared, func(row protocol.Row) bool {
		return row.Layer != 0 && !row.Covered &&
			(row.Input != "" || row.Role == "button" && termsOf(row.Text).share(t.last.Target.Text) == 1)
	})
}

// awaitsForm reports whether the steps have only led to a form that the task has values for.
func (t *turn) awaitsForm() bool {
	if showing.starts(t.focus()) || countEdits(t.stepsInHand()) > 0 || slices.ContainsFunc(t.reachable, isNotice) {
		return false
	}
	takesName := func(field protocol.Row) bool {
		return t.isNew(field) && isTextField(field) && slices.ContainsFunc(t.goal.names, t.isUnmet)
	}
	return slices.ContainsFunc(t.forms(), func(f *form) bool {
		sendsIt := slices.ContainsFunc(t.reachable, func(row protocol.Row) bool {
			return row.Submit && row.Form == f.id && termsOf(t.focus()).share(row.Text) > 0
		})
		return !t.memory.filled[f.key] && slices.ContainsFunc(f.fields, func(in input) bool {
			return (t.change.Navigated || t.isNew(in[0])) && (t.concerns(in) || sendsIt && t.change.Navigated || takesName(in[0]))
		})
	})
}

func (t *turn) askIfDone() (*agent.Decision, error) {
	t.judged = true
	ranked := t.ranked()
	end := len(t.goal.parts)
	if t.goal.question {
		end--
	}
	if t.ticked < end {
		within := t.withinReach(end)
		t.table = t.pageLines(ranked)
		var keys []string
		for _, part := range t.goal.parts[t.ticked:within] {
			keys = append(keys, label(part, partSize))
		}
		keys = distinct(append([]string{"seen"}, keys...))
		answer := shape{{key: keys[0], longest: reasonSize}}
		for _, key := range keys[1:] {
			answer = append(answer, field{key: key, choices: []string{partDone, partNotYet}})
		}
		values, err := t.ask(t.options.Planner, t.briefing(t.table)+"Which parts are done?", answer)
		if err != nil {
			return nil, err
		}
		for _, key := range keys[1:] {
			if values[key] != partDone {
				return nil, nil
			}
			t.tick()
		}
		if within < end {
			t.judged = false
			return nil, nil
		}
	}
	if t.goal.question {
		return t.answer(ranked)
	}
	if evidence, found := t.evidence(ranked); found && len(t.rejected()) == 0 && !t.memory.lost {
		return &agent.Decision{Done: true, Evidence: evidence.ID}, nil
	}
	return nil, nil
}

// evidence is the row that best shows the task to be done: what the latest step
// made the page say, or else the heading of the page that it led to.
func (t *turn) evidence(ranked []protocol.Row) (protocol.Row, bool) {
	ranked = slices.DeleteFunc(slices.Clone(ranked), func(row protocol.Row) bool { return row.Text == "" })
	for _, kind := range []struct {
		rows  []protocol.Row
		shows func(protocol.Row) bool
	}{
		{ranked, func(row protocol.Row) bool { return isNotice(row) && t.isNew(row) }},
		{ranked, t.isNew},
		{t.reachable, isHeading},
		{ranked, isNotice},
		{ranked, func(row protocol.Row) bool {
			return !t.last.Idle && t.last.Action.Verb != "" || t.goal.terms.share(row.Text) > 0
		}},
	} {
		if i := slices.IndexFunc(kind.rows, kind.shows); i >= 0 {
			return kind.rows[i], true
		}
	}
	return protocol.Row{}, false
}
