package probe

import (
	"cmp"
	"math"
	"slices"
)

// A Model is one that Passo has been measured with.
type Model struct {
	Name     string
	Billions float64
	// Right is how many of the decisions it got right in `passo doctor`.
	Right int
}

// Measured has the largest first. A change to the trials or to the planner outdates each Right.
var Measured = []Model{
	{Name: "granite3.3:8b", Billions: 8, Right: 7},
	{Name: "smollm3:3b", Billions: 3, Right: 5},
}

// Nearest returns the measured model that is nearest to a size, and whether it is of that size.
func Nearest(billions float64) (nearest Model, same bool) {
	const alike = 0.15
	off := func(m Model) float64 { return math.Abs(billions/m.Billions - 1) }
	nearest = slices.MinFunc(Measured, func(a, b Model) int { return cmp.Compare(off(a), off(b)) })
	return nearest, off(nearest) <= alike
}
