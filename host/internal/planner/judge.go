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
	partDone    = "done"
	partNotYet  = "not yet"
	shownFacts  = 10
	noSuchLine  = "none of them"
	answerSize  = 300
	keyOfAnswer = "answer"
)

// judge ticks off what the latest step achieved. It spares the model call when
// code can see that the task is not over.
func (t *turn) judge() (*agent.Decision, error) {
	last := len(t.goal.parts) - 1
	searched := t.last.Action.Submit && !t.last.Idle && searching.starts(t.goal.parts[t.ticked])
	arrived := t.last.Action.Verb == protocol.VerbOpen && len(words.Terms(withoutAddresses(t.goal.parts[t.ticked]))) <= 1
	switch {
	case (searched || arrived) && t.ticked < last:
		t.ticked++
		if !t.goal.question || t.ticked < last {
			return nil, nil
		}
	case t.goal.question && t.ticked == last:
	case t.last.Action.Verb == "", t.last.Idle, t.last.Action.Verb == protocol.VerbHover, t.last.Action.Verb == protocol.VerbBack,
		t.last.Action.Verb == protocol.VerbScroll && t.goal.names != nil,
		t.commit() != nil, t.awaitsConfirmation():
		return nil, nil
	}
	return t.askIfDone()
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

func (t *turn) askIfDone() (*agent.Decision, error) {
	t.judged = true
	ranked := t.ranked()
	end := len(t.goal.parts)
	if t.goal.question {
		end--
	}
	if t.ticked < end {
		t.table = t.pageLines(ranked)
		var keys []string
		for _, part := range t.goal.parts[t.ticked:end] {
			keys = append(keys, label(part, 80))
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
			t.ticked = min(t.ticked+1, len(t.goal.parts)-1)
		}
	}
	if t.goal.question {
		return t.answer(ranked)
	}
	if evidence, found := t.evidence(ranked); found && len(t.rejected()) == 0 {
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
		{t.reachable, func(row protocol.Row) bool { return row.Role == "heading" && isContent(row) }},
		{ranked, isNotice},
		{ranked, func(row protocol.Row) bool { return !t.last.Idle && t.last.Action.Verb != "" || t.goal.terms.share(row.Text) > 0 }},
	} {
		if i := slices.IndexFunc(kind.rows, kind.shows); i >= 0 {
			return kind.rows[i], true
		}
	}
	return protocol.Row{}, false
}

// answer ends a question if a line of the page answers it.
func (t *turn) answer(ranked []protocol.Row) (*agent.Decision, error) {
	facts := slices.DeleteFunc(slices.Clone(ranked), func(row protocol.Row) bool { return row.Text == "" || row.Clickable && row.Role != "link" && row.Value == "" })
	// Text before links, since an answer is seldom a link.
	slices.SortStableFunc(facts, func(a, b protocol.Row) int { return boolInt(a.Role == "link") - boolInt(b.Role == "link") })
	facts = facts[:min(len(facts), shownFacts)]
	if len(facts) == 0 {
		return nil, nil
	}
	lines := make([]string, len(facts))
	for i, row := range facts {
		lines[i] = fact(row)
	}
	t.table = distinct(lines)
	values, err := t.ask(t.options.Planner,
		t.briefing(t.table)+"Which line answers the question exactly? If it is not stated here, say "+noSuchLine+".",
		shape{reason, {key: "line", choices: []string{noSuchLine}}},
		shape{reason, {key: "line", choices: t.table}, {key: keyOfAnswer, longest: answerSize}})
	chosen := slices.Index(t.table, values["line"])
	if err != nil || chosen < 0 {
		return nil, err
	}
	answer := strings.TrimSpace(values[keyOfAnswer])
	if !isSupported(answer, lines[chosen], t.said()) {
		answer = lines[chosen]
	}
	return &agent.Decision{Done: true, Evidence: facts[chosen].ID, Answer: answer}, nil
}

func boolInt(b bool) int {
	if b {
		return 1
	}
	return 0
}

// fact words a row so that it can stand alone.
func fact(row protocol.Row) string {
	switch {
	case row.Value != "":
		return label(row.Text, nameSize) + ": " + label(row.Value, lineSize)
	case row.NearbyText != "" && len(row.Text) < lineSize/2:
		return label(row.NearbyText, contextSize+20) + ": " + label(row.Text, lineSize)
	}
	return label(row.Text, 2*lineSize)
}

// isSupported reports whether an answer takes something from a line of the page,
// and has no number that is neither there nor in the question.
func isSupported(answer, line, question string) bool {
	onPage, asked := words.Split(line), words.Split(question)
	takes := false
	for _, word := range words.Split(answer) {
		if strings.ContainsAny(word, "0123456789") && !slices.Contains(onPage, word) && !slices.Contains(asked, word) {
			return false
		}
		takes = takes || slices.Contains(onPage, word) && !slices.Contains(asked, word)
	}
	return takes
}
