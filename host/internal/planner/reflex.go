package planner

// This file holds the decisions that the state of the page forces.

import (
	"fmt"
	"net/url"
	"slices"
	"strings"

	"passo/host/internal/agent"
	"passo/host/internal/words"
	"passo/protocol"
)

func isBlank(now protocol.Snapshot) bool {
	return len(now.Rows) == 0 && !strings.HasPrefix(now.URL, "http")
}

// arrive opens the site that the task names, as a run's first step.
func (t *turn) arrive() (*agent.Decision, error) {
	if t.last.Action.Verb == "" {
		if to := t.goal.destination(t.Restricted != nil || isBlank(t.Page)); to != "" && !isAt(t.Page.URL, to) {
			return act("The task names this address.", protocol.Action{Verb: protocol.VerbOpen, Value: to}), nil
		}
	}
	if t.last.Action.Verb == protocol.VerbOpen && t.last.Idle && t.Page.URL == t.last.URL {
		return &agent.Decision{GiveUp: fmt.Sprintf("Opening %s failed (%s)", t.last.Action.Value, t.last.Effect)}, nil
	}
	return nil, t.Restricted
}

// isAt reports whether the page is the address, or on the site if it names no more.
func isAt(page, address string) bool {
	here, err := url.Parse(page)
	there, err2 := url.Parse(address)
	if err != nil || err2 != nil || strings.TrimPrefix(here.Host, "www.") != strings.TrimPrefix(there.Host, "www.") {
		return false
	}
	return there.RequestURI() == "/" || there.RequestURI() == here.RequestURI()
}

// answerDialog answers a native dialog. The policy judges the answer like any step.
func (t *turn) answerDialog() (*agent.Decision, error) {
	dialog := t.Page.Dialog
	if dialog == nil || dialog.Kind == "alert" {
		return nil, nil
	}
	t.table = []string{"A dialog asks: " + label(dialog.Message, 2*lineSize)}
	answer := shape{reason, {key: "press", choices: []string{"OK", "Cancel"}}}
	if dialog.Kind == "prompt" {
		answer = append(answer, field{key: "text to enter", longest: valueSize})
	}
	values, err := t.ask(t.options.Planner, t.briefing(t.table)+"OK goes on with the task and Cancel gives it up. Which do you press?", answer)
	if err != nil {
		return nil, err
	}
	value := "dismiss"
	if values["press"] == "OK" {
		value = strings.TrimSuffix("accept:"+values["text to enter"], ":")
	}
	return act(values[reason.key], protocol.Action{Verb: protocol.VerbDialog, Value: value}), nil
}

// outwait waits for a page that says it is loading, twice at most.
func (t *turn) outwait() (*agent.Decision, error) {
	if !t.Page.Busy || t.memory.restless == t.Page.Document {
		return nil, nil
	}
	if t.last.Action.Verb == protocol.VerbWait {
		t.memory.restless = t.Page.Document
	}
	return act("The page is still loading.", protocol.Action{Verb: protocol.VerbWait}), nil
}

// isInterrupted reports whether typing made the page disable the field itself.
func (t *turn) isInterrupted() bool {
	at := t.indexOf(t.last.Action.ID)
	return t.last.Action.Verb == protocol.VerbType && !t.last.Action.Submit && !t.change.Navigated && at >= 0 && t.reachable[at].Disabled
}

// declineInterruption closes a message that has locked the form being filled in.
func (t *turn) declineInterruption() (*agent.Decision, error) {
	at := slices.IndexFunc(t.change.Appeared, func(row protocol.Row) bool {
		return row.Role == "button" && !row.Disabled && declining.starts(row.Text)
	})
	if at < 0 || !t.isInterrupted() {
		return nil, nil
	}
	return act("A message has locked the form.", protocol.Action{Verb: protocol.VerbClick, ID: t.change.Appeared[at].ID}), nil
}

// pickSuggestion takes the suggestion that typing brought up. A field that
// offers them often rejects typed text alone.
func (t *turn) pickSuggestion() (*agent.Decision, error) {
	typed := t.last.Action
	if typed.Verb != protocol.VerbType || typed.Submit || t.change.Navigated {
		return nil, nil
	}
	fitting := slices.DeleteFunc(slices.Clone(t.change.Appeared), func(row protocol.Row) bool {
		inList := row.Role == "option" || t.hangsFromField(row) && words.HasPhrase(row.Text, typed.Value) && !denying.in(row.Text)
		return !row.Clickable && row.Role != "text" || row.Input != "" || row.Submit || row.Covered ||
			!inList && (len(t.change.Appeared) < 2 && !row.Clickable || !hasPrefixFold(row.Text, typed.Value)) ||
			termsOf(row.Text).share(typed.Value) < 0.5 && !hasPrefixFold(row.Text, typed.Value)
	})
	if len(fitting) == 0 {
		return nil, nil
	}
	// The task may quote pieces of the wanted one.
	if whole := slices.DeleteFunc(slices.Clone(fitting), func(row protocol.Row) bool {
		return slices.ContainsFunc(t.goal.quotes, func(quote string) bool { return !strings.Contains(squash(row.Text), squash(quote)) })
	}); len(whole) > 0 {
		fitting = whole
	}
	row, err := t.pick("choose a suggestion for "+label(typed.Value, nameSize), t.bestFitting(fitting))
	return act("The field offers this suggestion.", protocol.Action{Verb: protocol.VerbClick, ID: row.ID}), err
}

// hangsFromField reports whether a row begins right under the field last typed in.
func (t *turn) hangsFromField(row protocol.Row) bool {
	const slack = 16 // CSS pixels
	at := t.indexOf(t.last.Action.ID)
	if at < 0 {
		return false
	}
	field := t.reachable[at].Box
	x, y := row.Box[0]-field[0], row.Box[1]-field[1]-field[3]
	return max(x, -x, y, -y) <= slack
}

// peek opens a menu whose name the task uses, unless a control on the page has
// more of the task's words. Hovering commits to nothing, so no model is asked.
func (t *turn) peek() (*agent.Decision, error) {
	if t.memory.edited != nil {
		return nil, nil
	}
	wanted, isSpent := termsOf(t.focus()), t.spent()
	var best protocol.Row
	for _, row := range t.reachable {
		named := row.Clickable && wanted.share(row.Text) == 1 && !isSpent(protocol.VerbHover, row) && !isOpen(row)
		if named && len(termsOf(row.Text)) > len(termsOf(best.Text)) {
			best = row
		}
	}
	if !best.Hoverable {
		return nil, nil
	}
	return act("The task names this menu.", protocol.Action{Verb: protocol.VerbHover, ID: best.ID}), nil
}

func isOpen(row protocol.Row) bool { return row.Expanded != nil && *row.Expanded }

// keepSeeking goes on scrolling until a name of the goal shows or the list ends.
func (t *turn) keepSeeking() (*agent.Decision, error) {
	missing := t.missingNames()
	t.memory.seeking = t.memory.seeking && !t.last.Idle && t.Page.MoreBelow && !t.change.None() && len(missing) > 0
	if !t.memory.seeking {
		return nil, nil
	}
	return act(missing[0]+" has not shown yet.", protocol.Action{Verb: protocol.VerbScroll, Value: "down"}), nil
}
