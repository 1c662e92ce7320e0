package order

import (
	"context"
	"encoding/json"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"passo/host/internal/page/relevance"
	"passo/host/internal/plan/moves"
	"passo/host/internal/plan/notes"
	"passo/host/internal/plan/outline"
	"passo/host/internal/text/overlap"
	"passo/protocol"
)

func TestTheNetsWereFittedOnTheseFeatures(t *testing.T) {
	var m map[string]struct{ In [][]float32 }
	require.NoError(t, json.Unmarshal(fittedFile, &m))
	for _, net := range []string{"meaning", "words"} {
		require.Len(t, m[net].In, Features+1, "fit them again with cmd/fit")
		assert.Len(t, m[net].In[0], Units+1)
	}
}

func input(task string) Input {
	now := protocol.Snapshot{Rows: []protocol.Row{
		{ID: 1, Role: "link", Text: "Log out", Clickable: true, Region: "nav"},
		{ID: 2, Role: "text", Text: "A tile with only a listener"},
		{ID: 3, Role: "button", Text: "Invite", NearbyText: "Greta Holm", Clickable: true},
		{ID: 4, Role: "button", Text: "Invite", NearbyText: "Ana Reis", Clickable: true},
		{ID: 5, Role: "button", Text: "Invite", Clickable: true, Disabled: true},
		{ID: 6, Role: "button", Text: "Invite", Clickable: true, Covered: true},
	}}
	in := Input{Task: overlap.Of(task), Outline: outline.Of(now), Notes: new(notes.Notes), Ranker: relevance.New(nil)}
	in.Notes.Observe(in.Outline, nil)
	return in
}

func TestOnlyLegalityRemovesAMove(t *testing.T) {
	ordered := Moves(t.Context(), input("invite gretta"))
	var ids []int
	sum := 0.0
	for _, move := range ordered {
		if sum += move.Chance(); move.Kind != moves.Finish {
			ids = append(ids, move.Item.ID)
		}
	}
	assert.Equal(t, 3, ids[0])
	assert.ElementsMatch(t, []int{1, 2, 3, 4}, ids)
	assert.InDelta(t, 1, sum, 0.001)
}

func TestStoppingEndsTheOrder(t *testing.T) {
	ctx, stop := context.WithCancel(t.Context())
	stop()
	assert.Zero(t, Describe(ctx, input("invite")).Features[2])
}

func TestOneOfManyEditButtonsIsNamedByItsTitle(t *testing.T) {
	now := protocol.Snapshot{Title: "Fix the gate · Issues", Rows: []protocol.Row{
		{ID: 1, Role: "link", Text: "Issues", Clickable: true, Region: "nav"},
		{ID: 2, Role: "heading", Text: "Fix the gate"},
		{ID: 3, Role: "button", Text: "Edit", NearbyText: "Owner · None", Clickable: true},
		{ID: 4, Role: "button", Text: "Edit", NearbyText: "Deadline · None", Clickable: true},
	}}
	in := Input{Task: overlap.Of("Give the gate issue a deadline"), Outline: outline.Of(now), Notes: new(notes.Notes), Ranker: relevance.New(nil)}
	in.Notes.Observe(in.Outline, nil)
	sheet := Describe(t.Context(), in)
	assert.Zero(t, sheet.Features[0][nameNew], "the page's own name has met the word")
	assert.Zero(t, sheet.Features[2][nameNew])
	assert.EqualValues(t, 1, sheet.Features[3][nameNewBest])
	assert.Equal(t, 4, Fitted.Order(sheet)[0].Item.ID)
}
