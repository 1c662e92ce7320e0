package planner

// This file lists the moves that are legal and worth offering.

import (
	"slices"

	"passo/host/internal/words"
	"passo/protocol"
)

const (
	// mostRowMoves is how many moves on rows are offered by rank. A few more are always offered.
	mostRowMoves  = 7
	mostPromoted  = 3
	mostUnrelated = 3
	mostMenuMoves = 5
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
	// passes are the entries of a list that lie behind once the move has turned its page.
	passes []string
}

// A survey is the page, sorted for listing moves.
type survey struct {
	*turn
	forms   []*form
	twins   map[string][]protocol.Row
	missing []string
	isSpent func(protocol.Verb, protocol.Row) bool
	// winners are what a superlative in the task means.
	winners []protocol.Row
	// barred is a control that the task needs and the page says is unavailable.
	barred *protocol.Row
	// unseen is set when controls were left out because they belong to other things than the task names.
	unseen bool
}

func twinKey(row protocol.Row) string { return row.Role + " " + words.Fold(row.Text) }

func (t *turn) survey() *survey {
	s := &survey{turn: t, forms: t.forms(), twins: map[string][]protocol.Row{}, missing: t.missingNames(), isSpent: t.spent()}
	var outdone map[int]bool
	s.winners, outdone = t.compare()
	for _, row := range t.reachable {
		if !outdone[row.ID] {
			s.twins[twinKey(row)] = append(s.twins[twinKey(row)], row)
		}
	}
	return s
}

// moves returns what is on offer, the likeliest first: a model in doubt takes that one.
func (s *survey) moves(ranked []protocol.Row) []move {
	if moves := s.dictated(ranked); len(moves) > 0 {
		return moves
	}
	moves := s.singledOut()
	if len(moves) == 1 && moves[0].passes != nil {
		return moves
	}
	texts := 0
	seen := map[string]bool{}
	offer := func(row protocol.Row) bool {
		if seen[twinKey(row)] || !row.Clickable && texts == mostTextMoves {
			return false
		}
		seen[twinKey(row)] = true
		m, ok := s.moveOn(row)
		if ok = ok && !isOffered(moves, m); ok {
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
	if s.wantsEntry() {
		offerSome(2, ranked, func(row protocol.Row) bool { return isTextField(row) && !s.isSearchBox(row) })
		if len(moves) > 0 && commit == nil && entering.starts(s.focus()) && len(s.stepsInHand()) == 0 {
			offerSome(1, ranked, s.isSearchBox)
			return moves
		}
	}
	if s.hasUnmetQuote() {
		offerSome(mostPromoted, ranked, func(row protocol.Row) bool { return s.isNew(row) && hidesMore(row) })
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
	if s.goal.question {
		// A site's menu words its pages in its own way, which may share nothing with the question.
		offerSome(mostMenuMoves, ranked, func(row protocol.Row) bool { return row.Role == "link" && row.Region == "nav" })
	}
	if s.unseen {
		offerSome(1, s.reachable, turnsPage)
		slices.SortStableFunc(moves, func(a, b move) int { return boolInt(b.name == moveSearch) - boolInt(a.name == moveSearch) })
	}
	return s.withPageMoves(moves)
}

// isAnchored reports whether a move is on a thing that the task names.
func (s *survey) isAnchored(m move) bool {
	return len(m.rows) > 0 && m.rows[0].Clickable && s.showsName(m.rows[0])
}

// isRelated reports whether a row's own words, or a name beside it, are the task's.
func (s *survey) isRelated(row protocol.Row) bool {
	return s.goal.terms.share(row.Text) > 0 || s.showsName(row)
}

// wantsEntry reports whether the task has text to put in a field, whatever that is called.
func (t *turn) wantsEntry() bool { return t.saysToEnter() || t.hasUnmetQuote() }

func (t *turn) saysToEnter() bool { return entering.in(t.said()) || reckoning.in(t.said()) }

// hidesMore reports whether a control is a closed menu, section or tab.
func hidesMore(row protocol.Row) bool {
	return row.Clickable && !isOpen(row) && (row.Expanded != nil || row.Hoverable || row.Role == "tab" && !row.Selected)
}

func (s *survey) withPageMoves(moves []move) []move {
	exhausted := s.last.Action.Verb == protocol.VerbScroll && s.change.None()
	if s.Page.MoreBelow && !exhausted && s.commit() == nil && (len(s.missing) > 0 || !slices.ContainsFunc(moves, s.isAnchored) && s.last.Action.Verb != "" || words.HasPhrase(s.focus(), "scroll")) {
		scroll := move{name: moveScroll, action: protocol.Action{Verb: protocol.VerbScroll, Value: "down"}}
		if s.unseen && !slices.ContainsFunc(moves, func(m move) bool { return m.name == moveSearch }) {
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
