package page

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"passo/protocol"
)

func TestOnto(t *testing.T) {
	board := protocol.Snapshot{Rows: []protocol.Row{
		{ID: 1, Text: "Paint fence"},
		{ID: 2, Text: "Done", Role: "heading"},
		{ID: 3, Text: "Done", NearbyText: "Oil gate"},
		{ID: 4, Text: "2", NearbyText: "May"},
		{ID: 5, Text: "Drop here", NearbyText: "Monday"},
		{ID: 6, Text: "Drop here", NearbyText: "Tuesday"},
		{ID: 7, Text: "In review (3)"},
	}}
	drag := func(value string) protocol.Action {
		return protocol.Action{Verb: protocol.VerbDrag, ID: 1, Value: value}
	}
	for value, want := range map[string]int{"3": 3, "done": 2, `"2"`: 4, "Drop here (Tuesday)": 6, "In review": 7} {
		row, err := Onto(board, drag(value))
		require.NoError(t, err, value)
		assert.Equal(t, want, row.ID, value)
	}
	for value, want := range map[string]string{"9": "not on the page", "1": "itself", "Paint fence": "No other row", "?": "No other row", "Drop here": "2 rows"} {
		_, err := Onto(board, drag(value))
		assert.ErrorContains(t, err, want, value)
	}
	for _, row := range board.Rows[1:] {
		again, err := Onto(board, drag(OntoName(board, drag(""), row)))
		require.NoError(t, err)
		assert.Equal(t, row.ID, again.ID)
	}
}
