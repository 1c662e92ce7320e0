package planner

import (
	"fmt"
	"slices"
	"strings"

	"passo/host/internal/agent"
	"passo/protocol"
)

// mostChoices bounds how often one turn asks for a move. It asks again only
// after a form turned out to need nothing.
const mostChoices = 3

// choose has the planner pick the next move, and turns that into an action.
func (t *turn) choose() (*agent.Decision, error) {
	ranked := t.ranked()
	why := "No control on the page fits the task"
	if handiwork.starts(t.focus()) {
		why = "No control on the page does this, and Passo cannot drag, draw or select text"
	}
	for range mostChoices {
		s := t.survey()
		moves := s.moves(ranked)
		if s.barred != nil {
			return &agent.Decision{GiveUp: fmt.Sprintf("The page says that %s is not available", withContext(*s.barred, nameSize))}, nil
		}
		if len(moves) == 0 || moves[0].name == moveStop {
			break
		}
		chosen, values, err := t.askForMove(ranked, moves)
		if err != nil {
			return nil, err
		}
		if chosen.name == moveStop {
			why = "The model sees no way on: " + strings.TrimRight(values[reason.key], ". ")
			break
		}
		if decision, err := s.play(chosen, values); decision != nil || err != nil {
			return decision, err
		}
	}
	// The task may have been done all along.
	if !t.judged && !t.lacksQuote() && !t.onlySearched() && (!t.onlyWandered() || countEdits(t.Steps) == 0) {
		ticked := t.ticked
		if decision, err := t.askIfDone(); decision != nil || err != nil {
			return decision, err
		}
		if t.ticked > ticked { // Or a part of it, and the next has other moves.
			return t.choose()
		}
	}
	return &agent.Decision{GiveUp: why}, nil
}

// toDo words the focus as something to do.
func (t *turn) toDo() string {
	if t.goal.question && t.ticked == len(t.goal.parts)-1 {
		return "go to where the answer is stated"
	}
	return t.focus()
}

func (t *turn) askForMove(ranked []protocol.Row, moves []move) (move, map[string]string, error) {
	var names, lines []string
	var shapes []shape
	for _, m := range moves {
		if m.name == moveSearch {
			shapes = append(shapes, shape{reason, {key: "move", choices: []string{m.name}}, {key: "for", longest: nameSize + 20}})
		} else {
			names = append(names, m.name)
		}
		if m.note != "" {
			m.name += " (" + m.note + ")"
		}
		lines = append(lines, m.name)
	}
	if len(names) > 0 {
		shapes = append(shapes, shape{reason, {key: "move", choices: names}})
	}
	says := t.pageLines(ranked)
	t.table = slices.Concat(says, lines)
	question := t.briefing(says) + "Moves:\n" + bullets(lines) + "Still to do: " + t.toDo()
	values, err := t.ask(t.options.Planner, question, shapes...)
	if err != nil {
		return move{}, nil, err
	}
	return moves[slices.IndexFunc(moves, func(m move) bool { return m.name == values["move"] })], values, nil
}

// play returns nil if the move turned out to need no action.
func (s *survey) play(chosen move, values map[string]string) (*agent.Decision, error) {
	why := values[reason.key]
	if chosen.form != nil {
		return s.fill(chosen.form, chosen.form.fields, why)
	}
	action := chosen.action
	if chosen.passes != nil {
		s.memory.passed = chosen.passes
	}
	s.memory.seeking = chosen.name == moveScroll
	if chosen.name == moveSearch {
		action.Value = strings.TrimSpace(values["for"])
	}
	if len(chosen.rows) == 0 {
		return act(why, action), nil
	}
	row, err := s.pick(chosen.name, chosen.rows)
	if err != nil {
		return nil, err
	}
	action.ID = row.ID
	if row.Role == "link" && slices.ContainsFunc(s.winners, func(winner protocol.Row) bool { return winner.ID == row.ID }) {
		s.memory.compared = true
	}
	// A small model submits forms with their fields still empty.
	if f := s.formSentBy(row); f != nil && action.Verb == protocol.VerbClick {
		if decision, err := s.fill(f, f.fields, why); decision != nil || err != nil {
			return decision, err
		}
	}
	return act(why, action), nil
}
