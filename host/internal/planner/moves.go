package planner

// This file lists the moves that are legal and worth offering.

import (
	"path/filepath"
	"slices"
	"strings"

	"passo/host/internal/words"
	"passo/protocol"
)

const (
	// mostRowMoves is how many moves on rows are offered by rank. A few more are always offered.
	mostRowMoves  = 7
	mostPromoted  = 3
	mostUnrelated = 3
	// mostTextMoves bounds clicks on plain text, which may be a control in disguise.
	mostTextMoves = 3
	mostTextWords = 5
)

// The moves that name no row.
const (
	moveSearch = "search"
	moveScroll = "scroll down to see more"
	moveBack   = "go back"
	moveStop   = "stop"
)

// A move is something that the planner may choose.
type move struct {
	// name is what the model answers, and note what it is told besides.
	name, note string
	action     protocol.Action
	// rows are the elements that the action could take, the best first.
	rows []protocol.Row
	// form is set on a move that fills one in.
	form *form
}

// A survey is the page, sorted for listing moves.
type survey struct {
	*turn
	forms   []*form
	twins   map[string][]protocol.Row
	missing []string
	isSpent func(protocol.Verb, protocol.Row) bool
	// barred is a control that the task needs and the page says is unavailable.
	barred *protocol.Row
	// unseen is set when controls were left out because they belong to other things than the task names.
	unseen bool
}

func twinKey(row protocol.Row) string { return row.Role + " " + words.Fold(row.Text) }

func (t *turn) survey() *survey {
	s := &survey{turn: t, forms: t.forms(), twins: map[string][]protocol.Row{}, missing: t.missingNames(), isSpent: t.spent()}
	for _, row := range t.reachable {
		s.twins[twinKey(row)] = append(s.twins[twinKey(row)], row)
	}
	return s
}

// moves returns what is on offer, the likeliest first: a model in doubt takes that one.
func (s *survey) moves(ranked []protocol.Row) []move {
	var moves []move
	texts := 0
	seen := map[string]bool{}
	offer := func(row protocol.Row) bool {
		if seen[twinKey(row)] || !row.Clickable && texts == mostTextMoves {
			return false
		}
		seen[twinKey(row)] = true
		m, ok := s.moveOn(row)
		if ok = ok && !slices.ContainsFunc(moves, func(other move) bool { return words.Fold(other.name) == words.Fold(m.name) }); ok {
			moves = append(moves, m)
			texts += boolInt(!row.Clickable)
		}
		return ok
	}
	offerSome := func(most int, rows []protocol.Row, wanted func(protocol.Row) bool) {
		for _, row := range rows {
			if most > 0 && wanted(row) && offer(row) {
				most--
			}
		}
	}
	commit := s.commit()
	if commit != nil {
		if m, ok := s.moveOn(*commit); ok {
			seen[twinKey(*commit)], moves = true, append(moves, m)
		} else if commit.Input != "" {
			moves = append(moves, move{name: "press Enter in " + label(commit.Text, nameSize), action: protocol.Action{Verb: protocol.VerbPress, Value: "Enter"}, rows: []protocol.Row{*commit}})
		}
	}
	if searching.starts(s.focus()) {
		offerSome(1, ranked, s.isSearchBox)
		if len(moves) == 1 && moves[0].name == moveSearch && !slices.ContainsFunc(s.Steps, isSearch) {
			return moves // The task says so, and only the words are left to choose.
		}
	}
	offerSome(mostPromoted, ranked, func(row protocol.Row) bool { return row.Clickable && s.isNew(row) })
	// Once something shares words with the task, the rest is mostly a distraction.
	revealed := len(moves)
	offerSome(mostRowMoves-len(moves), ranked, s.isRelated)
	others := mostRowMoves - len(moves)
	if slices.ContainsFunc(moves, s.isAnchored) {
		others = 0
	} else if len(moves) > 0 {
		others = min(others, mostUnrelated-revealed)
	}
	offerSome(others, ranked, func(row protocol.Row) bool {
		if row.Role == "link" && commit != nil {
			return false // Leaving the page would lose the edit.
		}
		return row.Region != "footer" || len(moves) < mostUnrelated || s.goal.question
	})
	// Likeness to the task misses these: "Save changes" shares no word with "rename the album".
	offerSome(1, ranked, s.isSearchBox)
	offerSome(1, ranked, func(row protocol.Row) bool { return row.Role == "button" && row.BG != "none" && isContent(row) })
	return s.withPageMoves(moves)
}

// isAnchored reports whether a move is on a thing that the task names.
func (s *survey) isAnchored(m move) bool {
	return len(m.rows) > 0 && m.rows[0].Clickable && slices.ContainsFunc(s.goal.names, func(name string) bool { return shows(m.rows[0], name) })
}

// isRelated reports whether a row's own words, or a name beside it, are the task's.
func (s *survey) isRelated(row protocol.Row) bool {
	return s.goal.terms.share(row.Text) > 0 || slices.ContainsFunc(s.goal.names, func(name string) bool { return shows(row, name) })
}

func (s *survey) withPageMoves(moves []move) []move {
	exhausted := s.last.Action.Verb == protocol.VerbScroll && s.change.None()
	if s.Page.MoreBelow && !exhausted && (s.unseen || len(s.missing) > 0 || s.last.Action.Verb != "" || words.HasPhrase(s.focus(), "scroll")) {
		scroll := move{name: moveScroll, action: protocol.Action{Verb: protocol.VerbScroll, Value: "down"}}
		if s.unseen {
			scroll.note = s.missing[0] + " is not shown yet"
			moves = slices.Insert(moves, 0, scroll)
		} else {
			moves = append(moves, scroll)
		}
	}
	if s.last.Action.Verb == "" {
		return moves
	}
	if s.change.Navigated && s.last.Action.Verb == protocol.VerbClick && s.last.Target.Role == "link" {
		moves = append(moves, move{name: moveBack, action: protocol.Action{Verb: protocol.VerbBack}})
	}
	return append(moves, move{name: moveStop})
}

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
			return move{name: "fill in " + f.summary(), form: f}, true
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
		fresh := !s.last.Action.Submit || len(s.missing) > 0
		return move{name: moveSearch, action: protocol.Action{Verb: protocol.VerbType, Submit: true}, rows: []protocol.Row{row}},
			fresh && searches <= len(s.goal.parts) && !row.Disabled
	case row.Input == "file":
		return s.upload(row)
	case isField(row) && row.Checked == nil && !row.ReadOnly, row.Text == "", s.isPremature(row), isOpen(row) && s.isNew(row) && row.Href == "", !row.Clickable && !s.mayBeControl(row), s.isDetour(row):
		return move{}, false
	case row.Submit && slices.ContainsFunc(s.reachable, func(box protocol.Row) bool { return box.Form == row.Form && s.isSearchBox(box) }) && s.memory.edited == nil:
		return move{}, false // The search move presses Enter itself.
	}
	return s.click(row)
}

// mayBeControl reports whether plain text could be a control with only a listener.
func (s *survey) mayBeControl(row protocol.Row) bool {
	if row.Role != "text" || len(words.Split(row.Text)) > mostTextWords {
		return false
	}
	if committing.starts(row.Text) {
		return true
	}
	// Text that is some control's context is a caption.
	if slices.ContainsFunc(s.reachable, func(other protocol.Row) bool { return other.Clickable && strings.HasPrefix(other.NearbyText, row.Text) }) {
		return false
	}
	return s.goal.terms.share(row.Text) > 0.6
}

// isPremature reports whether a link leads to the page that the task ends on,
// such as a cart, while there are things to do first.
func (s *survey) isPremature(row protocol.Row) bool {
	last := len(s.goal.parts) - 1
	return s.ticked < last && row.Role == "link" && !isContent(row) && showing.starts(s.goal.parts[last]) &&
		!showing.starts(s.focus()) && termsOf(s.goal.parts[last]).share(row.Text) >= 0.5
}

// isDetour reports whether a control undoes, buys or the like, unasked. In a
// dialog it may be the confirmation of something that was asked.
func (s *survey) isDetour(row protocol.Row) bool {
	if row.Layer != 0 && s.isNew(row) && s.awaitsConfirmation() || s.goal.terms.share(row.Text) >= 0.5 {
		return false
	}
	return slices.ContainsFunc(detours, func(kind vocabulary) bool { return kind.in(row.Text) && !kind.in(s.said()) }) &&
		len(words.Split(row.Text)) <= mostTextWords
}

func (s *survey) click(row protocol.Row) (move, bool) {
	twins := s.twins[twinKey(row)]
	if edited := s.memory.edited; edited != nil && len(twins) > 1 {
		if own := slices.DeleteFunc(slices.Clone(twins), func(twin protocol.Row) bool { return !belongsWith(twin, *edited) }); len(own) > 0 {
			twins = own
		}
	}
	best := s.bestFitting(twins)
	if s.goal.terms.share(row.Text) > 0 && !slices.ContainsFunc(best, func(twin protocol.Row) bool { return !twin.Disabled }) && s.isUnavailable(best[0]) {
		s.barred = &best[0]
	}
	// Many equal controls, and none beside what the task names: that is somewhere else.
	if len(twins) > 2 && len(s.missing) == len(s.goal.names) && len(s.missing) > 0 && twins[0].NearbyText != twins[1].NearbyText &&
		!slices.ContainsFunc(s.missing, func(name string) bool { return termsOf(best[0].NearbyText).share(name) > 0.5 }) && s.goal.terms.share(row.Text) > 0 && len(best) > 1 {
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
		m.note = label(open[0].NearbyText, contextSize)
	}
	return m, true
}

// isUnavailable reports whether the page says that a disabled control will stay so.
func (s *survey) isUnavailable(control protocol.Row) bool {
	if unavailable.in(control.Text + " " + control.NearbyText) {
		return true
	}
	at := slices.IndexFunc(s.reachable, func(row protocol.Row) bool { return row.ID == control.ID })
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
