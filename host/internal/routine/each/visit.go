package each

// This file takes the steps for one record, whoever chooses them.

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"passo/host/internal/agent"
	"passo/host/internal/page"
	"passo/host/internal/routine"
	"passo/protocol"
)

// A visit is one try at the record in hand.
type visit struct {
	*Job
	// from is the run's step at which it began, on the record's own page if byLink is set.
	from   int
	byLink bool
	moves  []routine.Move
	// first has what each page showed when the visit came to it.
	first map[string][]protocol.Fact

	// now is the page in view, and before the one on which the latest step that acted was chosen.
	now, before look
	acted       bool
	// shown is what the site showed after that step.
	shown sign
}

func (v *visit) observe() {
	v.now = v.look()
	if _, seen := v.first[v.Page.URL]; !seen && !v.now.Listed {
		v.first[v.Page.URL] = v.now.Facts
	}
}

// situation is the run as if the record's task were all of it.
func (v *visit) situation() agent.Situation {
	s := v.Situation
	s.Task, s.Page, s.Steps, s.Previous, s.Say = v.task(), v.now.page, s.Steps[v.from:], nil, func(string) {}
	return s
}

func (v *visit) task() string {
	task := strings.TrimRight(v.Ledger.Task, ".: ")
	if v.Ledger.Home != nil {
		// In quotes, each cell counts as a name, which the check holds a step's record to.
		return fmt.Sprintf(`%s. The record: "%.*s"`, task, longestName, strings.Join(telling(v.Ledger.Home, v.entry.Cells), `", "`))
	}
	for i, cell := range v.entry.Cells {
		if cell != "" {
			task += fmt.Sprintf(`. %s: "%s"`, v.Ledger.Columns[i], cell)
		}
	}
	return task
}

// take carries out a decision. The entry is unknown from just before a step that may act, so that a kill finds it so.
func (v *visit) take(decision agent.Decision, planned bool) {
	var target *protocol.Target
	if row, found := page.Find(v.Page, decision.Action.ID); found {
		target = agent.TargetOf(row)
	}
	decision.Covered = slices.Contains(v.covered, stepName(decision.Action.Verb, target, v.entry.Cells))
	chosen, earlier := v.now, *v.entry
	if decision.Action.Verb != "" && agent.Commits(v.Page, decision.Action) {
		v.entry.State, v.entry.Reason, v.entry.Edits = protocol.EntryUnknown, "the run ended before the site had answered", v.edits()
		if !v.acted {
			v.entry.URL, v.entry.Shown = v.Page.URL, unchanged(v.first[v.Page.URL])
		}
	}
	var step protocol.Step
	if planned {
		step, _ = v.Try(decision)
	} else {
		step = v.Do(decision)
	}
	if v.observe(); step.Action.Verb != "" {
		v.moves, v.unsettled = append(v.moves, routine.Move{Step: step, Page: chosen.page, Own: decision.Draft || decision.Conditional}), true
	}
	if !acts(step) {
		*v.entry = earlier
		return
	}
	v.acted, v.before, v.entry.Edits = true, chosen, v.edits()
	v.shown = v.signOf(step)
}

// edits returns the values that the visit has changed, each from its first to its last.
func (v *visit) edits() (edits []protocol.Edit) {
	for _, move := range v.moves {
		if move.Edit == nil {
			continue
		}
		if at := slices.IndexFunc(edits, func(edit protocol.Edit) bool { return edit.Field == move.Edit.Field }); at >= 0 {
			edits[at].Now = move.Edit.Now
		} else {
			edits = append(edits, *move.Edit)
		}
	}
	return slices.DeleteFunc(edits, func(edit protocol.Edit) bool { return edit.Was == edit.Now })
}

func (v *visit) approved() (steps []protocol.Step) {
	for _, move := range v.moves {
		if move.Approved {
			steps = append(steps, move.Step)
		}
	}
	return steps
}

// miss ends a record that is not done.
func (v *visit) miss(reason string) {
	if v.entry.State, v.entry.Reason = protocol.EntryFailed, reason; v.acted {
		v.entry.State = protocol.EntryUnknown
	}
}

// finish ends a record that is done. remark says what there is to know, if nothing was changed.
func (v *visit) finish(remark string) {
	v.entry.State, v.entry.Reason, v.entry.Shown, v.unsettled = protocol.EntryDone, "", v.shown.facts, false
	last := slices.IndexFunc(v.moves, func(move routine.Move) bool { return move.Download != "" })
	switch {
	case last >= 0:
		v.entry.Reason = "downloaded " + v.moves[last].Download
	case !v.acted || v.sameValues():
		v.entry.Reason = cmp.Or(remark, "it needed no change")
	}
}

// sameValues reports whether all that the visit did was to save a record's form as it was.
func (v *visit) sameValues() bool {
	sent := slices.DeleteFunc(slices.Clone(v.moves), func(move routine.Move) bool { return !acts(move.Step) })
	return v.Ledger.Home != nil && len(sent) == 1 && len(v.entry.Edits) == 0 && slices.ContainsFunc(v.moves, func(move routine.Move) bool { return move.Edit != nil })
}

// plan leaves the record to a planner of its own.
func (v *visit) plan() {
	planner := v.Planner()
	for v.observe(); ; {
		s := v.situation()
		if v.afresh { // The run gives the new budget with this decision.
			v.Do(agent.Decision{Wait: true})
			v.observe()
			continue
		}
		decision, err := planner.Decide(v.Ctx, s)
		v.Spent, decision.Usage = v.Spent.Plus(decision.Usage), protocol.Usage{}
		switch {
		case err != nil && v.reverses != nil && v.Ctx.Err() == nil:
			v.miss("it takes a model to find the way back. " + protocol.AsError(err).Message)
		case err != nil:
			v.Must(err)
		case decision.Done && v.reverses != nil && !v.acted:
			v.miss("no way to put it back was found")
		case decision.Done:
			v.finish(decision.Answer)
		case decision.GiveUp != "":
			v.miss(decision.GiveUp)
		case s.StepsLeft <= 0 && !decision.Free && !decision.Scout && !decision.Wait:
			v.miss("it is not finished within the max_steps setting")
		case v.repeats(decision.Action):
			v.miss(cmp.Or(v.shown.said, "the page does not confirm the step, which is not taken twice"))
		default:
			v.take(decision, true)
			continue
		}
		return
	}
}

// repeats reports whether an action would do again what has been done to the record, with nothing mended since.
func (v *visit) repeats(action protocol.Action) bool {
	row, found := page.Find(v.Page, action.ID)
	if !found || !agent.Commits(v.Page, action) {
		return false
	}
	same := func(step protocol.Step) bool {
		return acts(step) && step.Target != nil && step.Target.Text == row.Text && step.Action.Verb == action.Verb && step.Action.Value == action.Value
	}
	if row.Checked == nil && len(v.edits()) == 0 && slices.ContainsFunc(v.reverses, same) {
		return true
	}
	for _, move := range slices.Backward(v.moves) {
		if chosen, _ := page.Find(move.Page, move.Action.ID); same(move.Step) && chosen.Layer == row.Layer && move.URL == v.Page.URL {
			return true
		} else if move.Edit != nil {
			return false
		}
	}
	return false
}

// rehearse replays a lesson, and reports whether that has settled the record. If not, nothing has been changed.
func (v *visit) rehearse(known *lesson) (over, differs bool) {
	rehearsal, err := known.For(v.entry.Cells)
	if err != nil {
		return false, false
	}
	for v.observe(); ; {
		decision, err := rehearsal.Decide(v.Ctx, v.situation())
		switch v.Must(err); {
		case decision.Done:
			v.judge(known.sign)
			return true, false
		case decision.GiveUp != "" && v.acted:
			v.miss(cmp.Or(v.shown.said, decision.GiveUp))
			return true, false
		case decision.GiveUp != "":
			return false, rehearsal.Differs
		}
		decision.Free = true // A drill has an end.
		v.take(decision, false)
	}
}

// essentials returns the moves that a drill needs: up to the last that acted, and from the record's own page if they went there.
func (v *visit) essentials() (moves []routine.Move, byLink bool) {
	moves, byLink = v.moves, v.byLink
	for len(moves) > 0 && !acts(moves[len(moves)-1].Step) {
		moves = moves[:len(moves)-1]
	}
	link := LinkOf(v.Ledger.Home, v.entry.Cells)
	for i, move := range moves {
		if link != "" && move.URL == link {
			return moves[i:], true
		}
		if acts(move.Step) || move.Edit != nil {
			break
		}
	}
	return moves, byLink
}
