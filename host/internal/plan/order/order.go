// Package order puts a page's moves in order, the likeliest first. It removes none.
//
// A move's score comes from a small net over general features, fitted on recorded
// paths by cmd/fit. Nothing here knows a site, a task or a kind of task.
package order

import (
	"cmp"
	"context"
	"math"
	"slices"

	"passo/host/internal/page/relevance"
	"passo/host/internal/plan/moves"
	"passo/host/internal/plan/notes"
	"passo/host/internal/plan/outline"
	"passo/host/internal/text/overlap"
)

// Input is what the order goes by.
type Input struct {
	Task    *overlap.Gist
	Outline *outline.Outline
	Notes   *notes.Notes
	// Ranker gives the meaning of texts, if it has an embedder.
	Ranker *relevance.Ranker
}

// Scored is a move with its place in the order.
type Scored struct {
	moves.Move
	// Score is the logarithm of the chance that this is the right move.
	Score float64
	// Fit is the share of the task's words that the move and its record hold, from 0 to 1.
	Fit float64
}

// Chance is how likely the move is to be the right one.
func (s Scored) Chance() float64 { return math.Exp(s.Score) }

// Moves returns every legal move, best first. Once ctx has ended it hurries, and the order means nothing.
func Moves(ctx context.Context, in Input) []Scored { return Fitted.Order(Describe(ctx, in)) }

// Order scores the moves of a sheet, and sorts them.
func (m *Model) Order(sheet *Sheet) []Scored {
	net := &m.Words
	if sheet.Meaning {
		net = &m.Meaning
	}
	var sums [Units + 1]float32
	scored := make([]Scored, len(sheet.Moves))
	for i, move := range sheet.Moves {
		scored[i] = Scored{move, float64(net.Score(&sheet.Features[i], &sums)), float64(sheet.Features[i][totalWords])}
	}
	Settle(scored)
	return scored
}

// Settle sorts moves whose scores have been changed, and makes their chances add up to 1 again.
func Settle(scored []Scored) {
	slices.SortStableFunc(scored, func(a, b Scored) int { return cmp.Compare(b.Score, a.Score) })
	best, sum := scored[0].Score, 0.0
	for _, s := range scored {
		sum += math.Exp(s.Score - best)
	}
	for i := range scored {
		scored[i].Score -= best + math.Log(sum)
	}
}
