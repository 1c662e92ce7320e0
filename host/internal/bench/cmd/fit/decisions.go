package main

// This file replays recorded paths, with no browser and no chat model.

import (
	"context"
	"slices"

	"passo/host/internal/bench/paths"
	"passo/host/internal/page/relevance"
	"passo/host/internal/plan/moves"
	"passo/host/internal/plan/notes"
	"passo/host/internal/plan/order"
	"passo/host/internal/plan/outline"
	"passo/host/internal/text/overlap"
	"passo/protocol"
)

// A decision is one page of a path, with the moves that are right on it.
type decision struct {
	path  *paths.Recording
	step  protocol.Step
	sheet *order.Sheet
	right []bool
}

func (d *decision) isEnd() bool { return d.step.Action.Verb == "" }

// judge says which of the decision's moves are right, once they are in order.
func (d *decision) judge(scored []order.Scored) []bool {
	isRight := map[moves.Move]bool{}
	for i, move := range d.sheet.Moves {
		isRight[move] = d.right[i]
	}
	right := make([]bool, len(scored))
	for i, s := range scored {
		right[i] = isRight[s.Move]
	}
	return right
}

// unchosen are the verbs that the state of the page forces, so that no order is asked.
var unchosen = []protocol.Verb{protocol.VerbDialog, protocol.VerbWait, protocol.VerbDismiss}

func replay(ctx context.Context, path *paths.Recording, ranker *relevance.Ranker) (all []*decision) {
	in := order.Input{Task: overlap.Of(path.Task), Notes: new(notes.Notes), Ranker: ranker}
	var steps []protocol.Step
	for _, moment := range append(slices.Clone(path.Steps), paths.Moment{Page: path.End}) {
		in.Outline = outline.Of(moment.Page)
		in.Notes.Observe(in.Outline, steps)
		if steps = append(steps, moment.Step); slices.Contains(unchosen, moment.Step.Action.Verb) {
			continue
		}
		sheet := order.Describe(ctx, in)
		if ctx.Err() != nil {
			return nil
		}
		d := &decision{path: path, step: moment.Step, sheet: sheet}
		for _, move := range d.sheet.Moves {
			d.right = append(d.right, isRight(move, moment))
		}
		all = append(all, d)
	}
	return all
}

func isRight(move moves.Move, moment paths.Moment) bool {
	taken, offered := moment.Step.Action, move.Action()
	switch {
	case move.Item == nil:
		return offered.Verb == taken.Verb
	case move.Kind == moves.Hover || move.Kind == moves.Enter:
		return offered.Verb == taken.Verb && (taken.ID == 0 || taken.ID == offered.ID)
	}
	named := func(item *outline.Item) bool {
		return item.ID == taken.ID && taken.Verb != protocol.VerbHover || slices.Contains(moment.Also, item.ID)
	}
	// A click on a cell is one on the record that opens with it.
	opens := move.Item.Role == "button" && move.Item.In != nil && move.Item.In.Items[0] == move.Item
	return named(move.Item) ||
		opens && slices.ContainsFunc(move.Item.In.Items, func(cell *outline.Item) bool { return cell.Role == "text" && named(cell) })
}
