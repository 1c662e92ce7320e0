package planner

// This file holds the cases in which the task's own words leave few moves.

import (
	"slices"
	"strings"

	"passo/host/internal/words"
	"passo/protocol"
)

// dictated returns the only moves that fit the part in hand, or nil if it leaves the choice open.
func (s *survey) dictated(ranked []protocol.Row) []move {
	if s.memory.edited != nil {
		return nil
	}
	part := s.focus()
	if focusing.starts(part) {
		for _, row := range s.bestFitting(slices.DeleteFunc(slices.Clone(ranked), func(row protocol.Row) bool { return !isTextField(row) })) {
			if !row.Focused {
				return []move{clickOn(row, "")}
			}
		}
		return nil
	}
	quotes := slices.DeleteFunc(slices.Clone(s.goal.quotes), func(quote string) bool { return !strings.Contains(part, quote) })
	if len(quotes) != 1 || !clicking.in(unquoted(part)) || entering.in(part) {
		return nil
	}
	// The control that the task quotes, or else what may be hiding it.
	named := func(row protocol.Row) bool { return !isField(row) && words.Fold(row.Text) == words.Fold(quotes[0]) }
	if s.isUnmet(quotes[0]) {
		named = func(row protocol.Row) bool {
			return hidesMore(row) && (isContent(row) || s.isNew(row)) || row.Role == "img" && row.Text == "more"
		}
	} else if slices.ContainsFunc(s.missing, func(name string) bool { return words.HasPhrase(part, name) }) {
		return nil
	}
	var moves []move
	for _, row := range ranked {
		if !named(row) || len(moves) == mostMenuMoves {
			continue
		}
		if m, ok := s.moveOn(row); ok && !isOffered(moves, m) {
			moves = append(moves, m)
		}
	}
	return moves
}

// singledOut returns the moves that counting or comparing has found.
func (s *survey) singledOut() []move {
	if m, ok := s.countedMove(); ok {
		return []move{m}
	}
	var moves []move
	for _, row := range s.winners {
		if m, ok := s.moveOn(row); ok && len(moves) < mostPromoted && !isOffered(moves, m) {
			m.note = "the best match of all"
			moves = append(moves, m)
		}
	}
	return moves
}

func isOffered(moves []move, m move) bool {
	return slices.ContainsFunc(moves, func(other move) bool { return words.Fold(other.name) == words.Fold(m.name) })
}

func clickOn(row protocol.Row, note string) move {
	return move{name: "click " + label(row.Text, nameSize), note: note, action: protocol.Action{Verb: protocol.VerbClick}, rows: []protocol.Row{row}}
}
