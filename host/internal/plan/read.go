package plan

// This file is the two highest rungs. The model reads the section in hand, or the whole page in parts, and may make any move.

import (
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"

	"passo/host/internal/agent"
	"passo/host/internal/model"
	"passo/host/internal/model/ask"
	"passo/host/internal/plan/answer"
	"passo/host/internal/plan/brief"
	"passo/host/internal/plan/fill"
	"passo/host/internal/plan/outline"
	"passo/host/internal/plan/view"
)

const (
	// The tokens that the lines of a section may take, and those of one part of a whole page.
	sectionTokens, pageTokens = 450, 2400
	// mostAnswers bounds how often one turn asks. It asks again when an answer makes no step.
	mostAnswers = 9
	// fewSteps is the rest of its budget from which a run is told of it.
	fewSteps = 4
)

// A reply is the model's choice. Its keys are in the order in which they must be written.
type reply struct {
	Because, Do, Old, On string
	Set                  []fill.Value
	Text                 string
}

// read asks until an answer makes a step, and ends the run if none does.
func (t *turn) read(from Rung) (*agent.Decision, error) {
	t.rung = from
	if finds := t.scoutReport(); finds != "" {
		_, _ = t.tell("%s", finds)
	}
	var failed []reply
	for part, answers := 0, 0; answers < mostAnswers; answers++ {
		page, err := t.show(part)
		if err != nil {
			return nil, err
		}
		r, err := t.ask(page, len(failed) > 1)
		if errors.Is(err, model.ErrTooLong) && t.pageTokens > pageTokens/8 {
			t.pageTokens /= 2
			continue
		} else if err != nil {
			return nil, err
		}
		again := slices.ContainsFunc(failed, func(old reply) bool { old.Because = r.Because; return reflect.DeepEqual(old, r) })
		givesUp := r.Do == "not found" || r.Do == "no way on"
		switch {
		case t.rung == BySection && page.More && (again || givesUp || r.Do == "more"):
			t.rung = ByPage
			continue
		case r.Do == "more":
			part++
			continue
		case again:
			return t.stop("", t.lastTold()), nil
		}
		if decision, err := t.obey(r); decision != nil || err != nil {
			return decision, err
		}
		failed = append(failed, r)
	}
	return t.stop("", t.lastTold()), nil
}

func (t *turn) lastTold() string { return strings.Join(t.told[max(0, len(t.told)-1):], "") }

// show words the page for the present rung, with what lies beside it.
func (t *turn) show(part int) (page view.View, err error) {
	t.order()
	for id, hint := range t.guide.Hints(t.Words, t.Outline) {
		t.wording.Remarks[id] = "leads to " + ask.Quote(hint.Name)
	}
	tokens := map[Rung]int{BySection: min(sectionTokens, t.pageTokens), ByPage: t.pageTokens}[t.rung]
	reading := t.next().Kind != brief.Change && t.next().Kind != brief.Go || t.brief.Has(brief.Find) || t.brief.Has(brief.OnlyIf)
	page = t.wording.Page(view.Options{Tokens: tokens, Part: part, Reading: reading, Section: t.rung == BySection, Raw: t.options.RawTable})
	beside, err := answer.Beside(t.ctx, t.Scene, tokens)
	if len(t.Files) > 0 {
		beside = append(beside, fill.Files(t.Scene))
	}
	t.Shown = slices.Concat(beside, page.Lines)
	t.table = t.Shown
	return page, err
}

func (t *turn) ask(page view.View, stuck bool) (r reply, err error) {
	told := slices.Clone(t.told)
	if senders := t.notes.Senders(); len(senders) > 0 {
		told = append(told, "Your edits are not sent yet; ["+t.wording.Name(senders[0])+"] may send them.")
	}
	if t.StepsLeft <= fewSteps {
		told = append(told, fmt.Sprintf("Only %d more steps are allowed.", t.StepsLeft))
	}
	if t.floor == ByMoves { // Below a page, a small model takes an example's task for its own.
		told = append(told, "The task is: "+ask.Line(t.Task))
	}
	// Thinking is slow, so it is kept for when plain answers have not worked.
	put := t.Model.For
	if t.rung == ByPage && (stuck || t.notes.Last().Idle) {
		put = t.Model.Ponder
	}
	return r, put(t.ctx, &r, t.Story()+strings.Join(append(told, whatNext), "\n"), t.shapes(page)...)
}

// shapes admits every move that is legal on the page.
func (t *turn) shapes(page view.View) (shapes []ask.Shape) {
	add := func(more ask.Shape, verbs ...string) {
		more["because"], more["do"] = ask.Text(ask.LineSize), ask.OneOf(verbs...)
		shapes = append(shapes, more)
	}
	text := fill.Text(t.Scene)
	if t.Restricted != nil || !strings.HasPrefix(t.Page.URL, "http") && len(page.Items) == 0 {
		add(ask.Shape{"text": text}, "open")
		return shapes
	}
	plain := []string{"back", "wait", "reload", "summarise", "finish", "not found", "no way on"}
	worded := []string{"click unlisted", "scroll", "press", "open", "tab", "note", "calculate", "ask the user", "answer"}
	if page.More {
		plain = append(plain, "more")
	}
	if t.options.Scout {
		plain = append(plain, "look around")
	}
	if t.tools.Watch != nil {
		plain = append(plain, "notify later")
	}
	if t.tools.Desk != nil {
		worded = append(worded, "table", "for each")
	}
	add(ask.Shape{}, plain...)
	add(ask.Shape{"text": text}, worded...)
	names := func(wanted func(*outline.Item) bool) []string { return t.wording.Names(page.Items, wanted) }
	if all := names(func(*outline.Item) bool { return true }); all != nil {
		add(ask.Shape{"on": ask.OneOf(all...)}, "click", "double-click", "right-click", "hover", "nothing to do")
		add(ask.Shape{"on": ask.Text(ask.LineSize), "text": ask.Text(ask.LineSize)}, "drag")
	}
	if inputs := names((*outline.Item).IsInput); inputs != nil {
		add(ask.Shape{"set": fill.Rule(t.Scene, inputs)}, "fill")
	}
	if fields := names(func(item *outline.Item) bool { return item.IsField() }); fields != nil {
		add(ask.Shape{"on": ask.OneOf(fields...), "text": text}, "enter", "append")
	}
	if texts := names(func(item *outline.Item) bool { return item.IsProse() && item.Value != "" }); texts != nil {
		add(ask.Shape{"old": text, "on": ask.OneOf(texts...), "text": text}, "replace")
	}
	return shapes
}
