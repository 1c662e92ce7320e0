package planner

// This file decides which move, if any, one row offers.

import (
	"path/filepath"
	"slices"
	"strings"

	"passo/host/internal/words"
	"passo/protocol"
)

// isSearch relies on no other move typing and submitting at once.
func isSearch(step protocol.Step) bool { return step.Action.Submit }

func (t *turn) isSearchBox(row protocol.Row) bool {
	if !isTextField(row) || row.Input == "textarea" && row.Role == "textbox" || row.Secret != "" {
		return false
	}
	inSearchForm := slices.ContainsFunc(t.Page.Forms, func(f protocol.Form) bool { return f.ID == row.Form && f.Search })
	if row.Role == "searchbox" || inSearchForm || searching.starts(row.Text) || row.Name == "q" {
		return true
	}
	// Or else it is the only field of a form whose button says so.
	fields, named := 0, false
	for _, other := range t.reachable {
		if row.Form != 0 && other.Form == row.Form {
			fields += boolInt(isField(other))
			named = named || other.Submit && searching.starts(other.Text)
		}
	}
	return fields == 1 && named
}

// moveOn returns the move that a row and its twins offer, if any.
func (s *survey) moveOn(row protocol.Row) (move, bool) {
	if i := slices.IndexFunc(s.forms, func(f *form) bool { return f.holds(row) }); i >= 0 {
		if f := s.forms[i]; !s.memory.filled[f.key] {
			return move{name: "fill in " + s.summary(f), form: f}, true
		}
		if row.Checked == nil || s.memory.settled[twinKey(row)] {
			return move{}, false
		}
	}
	switch {
	case s.isSearchBox(row):
		searches := 0
		for _, step := range s.Steps {
			searches += boolInt(isSearch(step))
		}
		// What is yet to be created cannot be found.
		unborn := creating.starts(s.focus()) && len(s.goal.names) == len(s.goal.quotes) && len(s.goal.quotes) == 1
		fresh := !unborn && (!s.last.Action.Submit || len(s.missing) > 0)
		return move{name: moveSearch, action: protocol.Action{Verb: protocol.VerbType, Submit: true}, rows: []protocol.Row{row}},
			fresh && searches <= len(s.goal.parts) && !row.Disabled
	case row.Input == "file":
		return s.upload(row)
	case isField(row) && row.Checked == nil && !row.ReadOnly, row.Text == "", s.isPremature(row), isOpen(row) && s.isNew(row) && row.Href == "", !row.Clickable && !s.mayBeControl(row), s.isDetour(row), s.leadsAstray(row):
		return move{}, false
	case row.Submit && slices.ContainsFunc(s.reachable, func(box protocol.Row) bool { return box.Form == row.Form && s.isSearchBox(box) }) && s.memory.edited == nil:
		return move{}, false // The search move presses Enter itself.
	}
	return s.click(row)
}

// mayBeControl reports whether plain text or an icon could be a control with only a listener.
func (s *survey) mayBeControl(row protocol.Row) bool {
	if row.Role == "img" { // The table calls three dots "more", in any language.
		return len(words.Split(row.Text)) == 1 && s.goal.terms.share(row.Text) == 1 || row.Text == "more" && s.hasUnmetQuote() ||
			committing.starts(row.Text) && s.memory.edited != nil
	}
	if direction(row.Text) != 0 {
		return s.showsName(row) && (direction(row.Text) > 0 || !acquiring.starts(s.focus()) && !extending.starts(s.focus()))
	}
	if row.Role != "text" || len(words.Split(row.Text)) > mostTextWords {
		return false
	}
	if committing.starts(row.Text) {
		return true
	}
	// Text that is some control's context or label is a caption.
	if slices.ContainsFunc(s.reachable, func(other protocol.Row) bool {
		return (other.Clickable || direction(other.Text) != 0) && strings.HasPrefix(other.NearbyText, row.Text) ||
			isField(other) && squash(other.Text) == squash(row.Text)
	}) {
		return false
	}
	return s.goal.terms.share(row.Text) > 0.6
}

// isPremature reports whether a control is the one that the task ends on, such
// as a link to the cart, while there are things to do first.
func (s *survey) isPremature(row protocol.Row) bool {
	if s.sendsQuantities(row) && s.lacksQuantity() {
		return true
	}
	last := len(s.goal.parts) - 1
	if row.Role == "button" && last > 0 && len(s.Steps) == 0 && committing.starts(row.Text) {
		return words.HasPhrase(s.goal.parts[last], row.Text) && termsOf(s.focus()).share(row.Text) == 0
	}
	return s.ticked < last && row.Role == "link" && !isContent(row) && showing.starts(s.goal.parts[last]) &&
		!showing.starts(s.focus()) && termsOf(s.goal.parts[last]).share(row.Text) >= 0.5
}

// isDetour reports whether a control undoes, buys or the like, unasked. In a
// dialog it may be the confirmation of something that was asked.
func (s *survey) isDetour(row protocol.Row) bool {
	if s.makesSomethingElse(row) {
		return true
	}
	if row.Layer != 0 && s.isNew(row) && s.awaitsConfirmation() || s.goal.terms.share(row.Text) >= 0.5 {
		return false
	}
	return slices.ContainsFunc(detours, func(kind vocabulary) bool { return kind.in(row.Text) && !kind.in(s.said()) }) &&
		len(words.Split(row.Text)) <= mostTextWords
}

// makesSomethingElse reports whether a control such as "New folder" creates what
// the task does not ask for: the task is about a thing that exists, or the page
// has a section for the kind of thing that it does ask for.
func (s *survey) makesSomethingElse(row protocol.Row) bool {
	_, kind, _ := strings.Cut(row.Text, " ")
	if !creating.starts(row.Text) || len(words.Terms(kind)) != 1 {
		return false
	}
	if altering.starts(s.focus()) {
		return !creating.in(s.said())
	}
	opening := strings.Fields(s.focus())
	wanted := termsOf(opening[:min(len(opening), 4)]...)
	return creating.starts(s.focus()) && s.goal.terms.share(kind) == 0 && slices.ContainsFunc(s.reachable, func(other protocol.Row) bool {
		return other.Role == "link" && !creating.starts(other.Text) && wanted.share(withoutCount(other.Text)) == 1
	})
}

func (s *survey) click(row protocol.Row) (move, bool) {
	twins := s.twins[twinKey(row)]
	if edited := s.memory.edited; edited != nil && len(twins) > 1 {
		if own := slices.DeleteFunc(slices.Clone(twins), func(twin protocol.Row) bool { return !belongsWith(twin, *edited) }); len(own) > 0 {
			twins = own
		}
	}
	if len(twins) == 0 {
		return move{}, false
	}
	best := s.bestFitting(twins)
	if p, counted := s.entryPosition(); counted && len(best) > 1 {
		if twin, found := nth(p, best); found {
			best = []protocol.Row{twin}
		}
	}
	if s.goal.terms.share(row.Text) > 0 && !slices.ContainsFunc(best, func(twin protocol.Row) bool { return !twin.Disabled }) && s.isUnavailable(best[0]) {
		s.barred = &best[0]
	}
	if s.areForOtherThings(twins, best) {
		s.unseen = true
		return move{}, false
	}
	verb := protocol.VerbClick
	if row.Hoverable && !isOpen(row) && !s.isSpent(protocol.VerbHover, row) {
		verb = protocol.VerbHover
	}
	// Once the best of the twins is spent, a worse one is wanted only if the task speaks of it too.
	open := slices.DeleteFunc(slices.Clone(best), func(twin protocol.Row) bool { return s.isSpent(verb, twin) })
	if len(open) == 0 && len(s.goal.names) > 1 {
		open = slices.DeleteFunc(slices.Clone(twins), func(twin protocol.Row) bool {
			return s.isSpent(verb, twin) || !slices.ContainsFunc(s.goal.names, func(name string) bool {
				return shows(twin, name) && !shows(best[0], name)
			})
		})
	}
	open = slices.DeleteFunc(open, func(twin protocol.Row) bool {
		return twin.Disabled || twin.Role == "radio" && twin.Checked != nil && *twin.Checked || twin.Role == "button" && s.isLookalike(twin)
	})
	if len(open) == 0 {
		return move{}, false
	}
	m := move{name: "click " + label(row.Text, nameSize), action: protocol.Action{Verb: verb}, rows: open}
	switch {
	case row.Checked != nil && *open[0].Checked:
		m.note = "now on"
	case verb == protocol.VerbHover:
		m.note = "a menu"
	case len(twins) > 1 || echoes(s.said())(protocol.Row{NearbyText: row.NearbyText}) > 1:
		m.note = label(s.ownContext(open[0]), contextSize)
	}
	return m, true
}

// areForOtherThings reports whether a list repeats a control that the task wants,
// but the thing that the task names is not in it.
func (s *survey) areForOtherThings(twins, best []protocol.Row) bool {
	if len(twins) < 3 || len(s.missing) == 0 || len(s.missing) < len(s.goal.names) || twins[0].NearbyText == twins[1].NearbyText {
		return false
	}
	context, named, own := termsOf(best[0].NearbyText), termsOf(s.goal.names...), termsOf(best[0].Text)
	for term := range s.goal.terms {
		// The task may single one out in plain words, and name only a size or a day.
		if context[term] && !named[term] && !own[term] && 2*len(best) < len(twins) {
			return false
		}
	}
	return !slices.ContainsFunc(s.missing, func(name string) bool { return context.share(name) > 0.5 })
}

// isUnavailable reports whether the page says that a disabled control will stay so.
func (s *survey) isUnavailable(control protocol.Row) bool {
	if unavailable.in(control.Text + " " + control.NearbyText) {
		return true
	}
	at := s.indexOf(control.ID)
	return slices.ContainsFunc(s.reachable[max(0, at-2):at], func(row protocol.Row) bool { return !row.Clickable && unavailable.in(row.Text) })
}

// upload offers the next file that has not been attached.
func (s *survey) upload(row protocol.Row) (move, bool) {
	for _, path := range s.Files {
		if !slices.ContainsFunc(s.Steps, func(step protocol.Step) bool { return step.Action.Value == path && !step.Idle }) {
			return move{
				name: "upload to " + label(row.Text, nameSize), note: label(filepath.Base(path), nameSize),
				action: protocol.Action{Verb: protocol.VerbUpload, Value: path}, rows: s.bestFitting(s.twins[twinKey(row)]),
			}, !row.Disabled && !s.isSpent(protocol.VerbUpload, row)
		}
	}
	return move{}, false
}
