package plan

// This file is the two lowest rungs. Code is good at where to go, and a small model at
// whether one step fits. So the order proposes, and the model's odds join it.

import (
	"fmt"
	"math"
	"slices"

	"passo/host/internal/agent"
	"passo/host/internal/model/ask"
	"passo/host/internal/plan/brief"
	"passo/host/internal/plan/check"
	"passo/host/internal/plan/fill"
	"passo/host/internal/plan/moves"
	"passo/host/internal/plan/order"
	"passo/host/internal/plan/outline"
	"passo/host/internal/policy"
)

// Beliefs are log-odds that a move is right.
const (
	// mostWeighed is how many moves a step may ask about. After fewWeighed, any that is believed in will do.
	mostWeighed, fewWeighed = 8, 4
	// mostOffered is how far down the order they may lie.
	mostOffered = 40
	// plainYes is the odds that a right move mostly has. A fainter yes says little.
	plainYes = 2.5
	// clearLead is the chance from which a move that only looks needs no question.
	clearLead = 0.9
	// fairChance is the least for a move that sends edits, or that has a goodFit and the best.
	fairChance, goodFit = 0.2, 0.45
	// A belief joins the order's log-odds and the model's, which are both too sure.
	orderWeight, oddsWeight = 0.7, 0.7
	// leastRest bounds what a move that only looks gains from the model's no to the others.
	leastRest = 0.4
	// titleWorth is for a link that the task names, and for the order's first move if it opens a record. Words find a record better than a small model does.
	titleWorth = 0.7
	// standsOut is the belief that ends the asking. toChange and toLook are the least on which a move is taken.
	standsOut, believed, toChange, toLook = 1.2, 0.3, -0.7, -1.2
)

// A candidate is a move that the model has been asked about.
type candidate struct {
	order.Scored
	// odds are the model's, and belief is what they come to with the order's and with the worth that code adds.
	odds, worth, belief float64
	looks, played       bool
}

// believe sets the beliefs anew. One move is the right one, so a yes to another speaks against it, and a no for it.
func believe(asked []*candidate) {
	for _, c := range asked {
		rest := 1.0
		for _, other := range asked {
			if other != c && !other.played {
				rest += other.Chance() * (math.Exp(oddsWeight*other.odds) - 1) / (1 - min(c.Chance(), surest))
			}
		}
		c.belief = c.worth + orderWeight*logit(c.Chance()) + oddsWeight*c.odds - math.Log(max(rest, map[bool]float64{true: leastRest, false: 1}[c.looks]))
	}
}

const surest = 0.98

func logit(chance float64) float64 {
	chance = min(max(chance, 1-surest), surest)
	return math.Log(chance / (1 - chance))
}

func (t *turn) key(move moves.Move) string {
	return fmt.Sprint(t.Outline.View(), len(t.notes.Changes()), t.proof.Reached, move)
}

func (t *turn) looks(move moves.Move) bool {
	nature := t.Outline.Nature(move.Action())
	return nature.Reach == policy.Looks && !nature.SignsOut && (move.Item == nil || move.Item.Clickable)
}

// weigh takes a move that stands out. It returns nil if none does.
func (t *turn) weigh() (*agent.Decision, error) {
	ordered := t.order()
	if t.outgrown {
		return nil, nil
	}
	if lead := ordered[0]; lead.Chance() >= clearLead && lead.Kind == moves.Click && t.looks(lead.Move) && !t.doubted[t.key(lead.Move)] {
		t.doubted[t.key(lead.Move)] = true
		if decision, err := t.take("This clearly leads on.", lead.String(), lead.Item, lead.Action()); decision != nil || err != nil {
			return decision, err
		}
	}
	t.rung = ByMoves
	offered, err := t.likeliest(ordered)
	var asked []*candidate
	for len(offered) > 0 && err == nil {
		move := offered[0]
		c := &candidate{Scored: move, looks: t.looks(move.Move)}
		if c.odds, err = t.oddsOf(move.Move); err != nil {
			break
		}
		if c.looks && move.Kind == moves.Click && (move.Move == ordered[0].Move && t.isTitle(move.Item) || t.isNamed(move)) {
			c.worth = titleWorth
		}
		asked = append(asked, c)
		offered = slices.DeleteFunc(offered[1:], func(next order.Scored) bool { return len(asked) == mostWeighed || isMoreOfTheSame(next, asked) })
		t.table = append(t.table, fmt.Sprintf("%s: %.0f%%", move, 100/(1+math.Exp(-c.odds))))
		for {
			believe(asked)
			best := bestOf(asked)
			if best == nil || best.belief < standsOut && (len(asked) < fewWeighed || best.belief < believed) && len(offered) > 0 {
				break
			}
			best.played, t.doubted[t.key(best.Move)] = true, true
			if best.looks {
				t.forked = slices.ContainsFunc(asked, func(other *candidate) bool { return other.odds >= plainYes && other != best })
			}
			if decision, err := t.play(best.Move); decision != nil || err != nil || t.check.Unmet != "" || t.outgrown {
				t.doubt(asked)
				return decision, err
			}
		}
	}
	t.doubt(asked)
	return nil, err
}

// bestOf returns the move that is most believed in, of those that can still be taken, or nil.
func bestOf(asked []*candidate) (best *candidate) {
	for _, c := range asked {
		if !c.played && (c.belief >= toChange || c.belief >= toLook && c.looks) && (best == nil || c.belief > best.belief) {
			best = c
		}
	}
	return best
}

// doubt keeps the moves that had a no from being asked about again in this view.
func (t *turn) doubt(asked []*candidate) {
	for _, c := range asked {
		if c.odds < 0 && c.belief < toLook {
			t.doubted[t.key(c.Move)] = true
		}
	}
}

// oddsOf asks whether a move helps, once in a turn.
func (t *turn) oddsOf(move moves.Move) (odds float64, err error) {
	odds, asked := t.odds[move]
	if !asked {
		odds, err = t.Model.Odds(t.ctx, t.Story()+check.Question+t.words(move))
		t.odds[move] = odds
	}
	return odds, err
}

// isTick reports whether a toggle has no value to ask for, as with a radio button or the star of a record.
func isTick(item *outline.Item) bool { return item.Role == "radio" || item.In != nil && item.Twins > 0 }

// play returns nil for a move that fails the check, or turns out to need no action.
func (t *turn) play(move moves.Move) (*agent.Decision, error) {
	switch {
	case move.Kind == moves.Scroll:
		return t.seek(""), nil
	case t.isSearch(move):
		t.doubted[t.searchKey(t.search.Action.Value)] = true
		return t.edit("No page has shown it, so it is searched for.", []fill.Edit{*t.search})
	case move.Kind == moves.Toggle && isTick(move.Item):
		return t.edit("The task asks for this.", []fill.Edit{{Item: move.Item, Action: move.Action()}})
	case move.Item != nil && move.Item.IsInput() && move.Kind != moves.Enter && move.Kind != moves.Hover:
		return t.fillForm(move)
	}
	said := move.String()
	if move.Kind == moves.Click && t.isTitle(move.Item) {
		said = t.words(move)
	}
	return t.take(map[bool]string{true: "This seems to lead on.", false: "The task asks for this."}[t.looks(move)], said, move.Item, move.Action())
}

const (
	// mostFields is how many fields one question holds, and smallForm the most of a form that is shown whole.
	mostFields, smallForm = 10, 5
)

// fillForm asks for a field's value, and for those of its form that the page requires or the task speaks of.
func (t *turn) fillForm(move moves.Move) (*agent.Decision, error) {
	chosen, fields := move.Item, []*outline.Item{move.Item}
	for _, other := range t.ordered {
		field, form := other.Item, chosen.Of
		if form == nil || len(form.Senders) == 0 || field == nil || field.Of != form || !field.IsInput() || slices.Contains(fields, field) || len(fields) == mostFields {
			continue
		}
		if !t.notes.IsEdited(field) && (t.SpeaksOf(field) || field.Required && field.Value == "" || form.Bounded && len(form.Fields) <= smallForm) {
			fields = append(fields, field)
		}
	}
	// A value may belong in a field whose name shares nothing with the task, as a town does in "City".
	isBlank := func(field *outline.Item) bool { return field.IsField() && field.Value == "" && !field.IsProse() }
	if form := chosen.Of; form != nil && len(form.Senders) > 0 && len(t.Missing()) > len(slices.DeleteFunc(slices.Clone(fields), func(field *outline.Item) bool { return !isBlank(field) })) {
		for _, field := range form.Fields {
			if isBlank(field) && !slices.Contains(fields, field) && len(fields) < mostFields {
				fields = append(fields, field)
			}
		}
	}
	values, lines, err := fill.Ask(t.ctx, t.Scene, t.wording, fields)
	if t.table = append(t.table, lines...); err != nil {
		return nil, err
	}
	edits, right, err := fill.Edits(t.wording, values)
	if err != nil {
		return t.tell("%s.", err)
	}
	for _, field := range fields {
		t.doubted[t.key(moves.For(field))] = true
	}
	if t.next().Kind != brief.Write { // A small model also writes a note that nobody has asked for.
		edits = slices.DeleteFunc(edits, func(edit fill.Edit) bool { return edit.Item != chosen && !edit.Item.Required && edit.IsDraft(t.Scene) })
	}
	for i, edit := range edits {
		// A text is written from the page, and a long one is changed in place.
		if t.outgrown = edit.IsDraft(t.Scene) || edit.Item.IsProse() && edit.Item.Value != ""; t.outgrown {
			return nil, nil
		}
		if edits[i].Action.Submit = move.Kind == moves.Search; edits[i].Action.Submit && slices.Contains(t.brief.Names, edit.Action.Value) {
			if isNew, err := t.brief.IsNew(t.ctx, t.Model, edit.Action.Value); isNew || err != nil { // No search could find it.
				return nil, err
			}
		}
	}
	if len(edits) == 0 && slices.Contains(right, chosen) && !chosen.IsSearch() {
		t.outgrown = len(t.notes.Edits) == 0
		return t.tell("%s is %s already.", chosen.Named(), ask.Quote(ask.Name(chosen.Current())))
	}
	return t.edit("The task gives this value.", edits)
}
