// Package probe tells how well a model decides, from a few tasks on small made-up
// pages. It sees only a planner's decisions, as the agent does.
package probe

import (
	"context"
	"iter"
	"slices"
	"strings"
	"time"
	"unicode"

	"passo/host/internal/agent"
	"passo/host/internal/page"
	"passo/host/internal/text/words"
	"passo/protocol"
)

// Count is how many decisions there are.
var Count = len(trials)

// An Outcome is what came of one decision.
type Outcome struct {
	// Skill is what it tests, such as "near namesakes".
	Skill string
	Right bool
	// Steps is how often the planner was asked, and Took the time for all of that.
	Steps int
	Took  time.Duration
}

// Run puts each decision to a new planner. An error is the server's, and ends it.
func Run(ctx context.Context, planner func() agent.Decider) iter.Seq2[Outcome, error] {
	return func(yield func(Outcome, error) bool) {
		for _, t := range trials {
			began, v := time.Now(), visit{trial: t, now: t.page(t.rows)}
			right, err := v.play(ctx, planner())
			if protocol.Is(err, protocol.CodeUnparsed) || protocol.Is(err, protocol.CodeNotDone) {
				err = nil // That is the model's doing.
			}
			if !yield(Outcome{t.skill, right, v.turns, time.Since(began)}, err) || err != nil {
				return
			}
		}
	}
}

// spareTurns is how many steps a planner may take that it did not need.
const spareTurns = 3

// A visit is one playing of a trial.
type visit struct {
	trial
	now   protocol.Snapshot
	steps []protocol.Step
	turns int
}

// play stops at the first decision that is wrong, and at the last that is needed.
func (v *visit) play(ctx context.Context, decider agent.Decider) (right bool, err error) {
	for most := len(v.values) + 1 + spareTurns; v.turns < most; {
		v.turns++
		decision, err := decider.Decide(ctx, agent.Situation{
			Task: v.task, Page: v.now, Steps: slices.Clone(v.steps), StepsLeft: 30 - len(v.steps), Read: v.read, Say: func(string) {},
		})
		switch {
		case err != nil:
			return false, err
		case decision.Done || decision.GiveUp != "" || decision.Ask != "":
			return v.press == "" && v.ends(decision), nil
		case decision.Action.Verb == "":
			continue
		}
		before := v.now
		pressed := v.take(decision.Action)
		if pressed != "" {
			if right = pressed == v.press && v.isFilled(); !right || v.then == nil {
				return right, nil
			}
			v.now, v.press = v.page(v.then), ""
		}
		change := page.Diff(before, v.now)
		step := protocol.Step{
			Intent: decision.Intent, Action: decision.Action, URL: before.URL, Scout: decision.Scout,
			Result: protocol.ResultTaken, Effect: change.String(), Idle: change.None(), Commits: pressed != "",
		}
		if row, found := page.Find(before, decision.Action.ID); found {
			step.Target = agent.TargetOf(row)
		}
		v.steps = append(v.steps, step)
	}
	return false, nil
}

// take edits a field, or returns the name of the control that the action presses. Any other action does nothing.
func (v *visit) take(action protocol.Action) (pressed string) {
	v.now.Rows = slices.Clone(v.now.Rows) // The planner may keep the page that it saw.
	for i := range v.now.Rows {
		row := &v.now.Rows[i]
		switch {
		case row.ID == action.ID && row.Input != "" && (action.Verb == protocol.VerbType || action.Verb == protocol.VerbSelect):
			row.Value, row.Typed = action.Value, row.IsField()
			if at := slices.IndexFunc(row.Options, func(option string) bool { return words.HasPhrase(option, action.Value) }); at >= 0 {
				row.Value = row.Options[at] // As on a page, some of an option's words choose it.
			}
		case row.ID == action.ID && row.Input == "" && row.Clickable && action.Verb == protocol.VerbClick,
			row.Href != "" && action.Verb == protocol.VerbOpen && action.Value == row.Href,
			row.Submit && (action.Submit || action.Verb == protocol.VerbPress && action.Value == "Enter"):
			pressed = strings.TrimSuffix(row.Text+": "+row.NearbyText, ": ")
		}
	}
	return pressed
}

func (v *visit) isFilled() bool {
	letters := func(text string) string {
		return strings.Join(strings.FieldsFunc(strings.ToLower(text), func(r rune) bool { return !unicode.In(r, unicode.Letter, unicode.Digit) }), "")
	}
	return !slices.ContainsFunc(v.now.Rows, func(row protocol.Row) bool { return letters(row.Value) != letters(v.values[row.Text]) })
}

func (v *visit) read(context.Context) (string, error) {
	var lines []string
	for _, row := range v.now.Rows {
		lines = append(lines, row.Text)
	}
	return strings.Join(lines, "\n"), nil
}
