package planner

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"passo/protocol"
)

func TestAStandInIsOneOfTheRowsOrNone(t *testing.T) {
	for answer, id := range map[string]int{"Put in basket": 2, noStandIn: 0} {
		s := newScene(t, `The button "Add to cart" is gone.`)
		s.situation.Page.Rows = []protocol.Row{{ID: 1, Role: "button", Text: "Compare"}, {ID: 2, Role: "button", Text: "Put in basket"}}
		s.answers = []map[string]string{{reason.key: "It means the same.", "same": answer}}
		decision, err := StandIn{s.planner}.Decide(t.Context(), s.situation)
		require.NoError(t, err)
		assert.Equal(t, id, decision.Action.ID)
		assert.Equal(t, 1, decision.Usage.Calls)
	}
}
