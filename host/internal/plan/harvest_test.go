package plan

import (
	"context"
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"passo/host/internal/plan/brief"
	"passo/host/internal/plan/chore"
	"passo/protocol"
)

func TestAQuestionIsAnsweredOnThePageThatHasIt(t *testing.T) {
	s := low(t, "when does the pool open?", part(brief.Tell, "when does the pool open?"))
	s.yes = only(`"Pool"`)
	require.Equal(t, click(1), s.turn(pageOf("Home", entry("Pool"), says("text", "Welcome"))).Action)
	s.yes = only(inLines, "Does that give")
	d := s.turn(pageOf("Pool", says("text", "The pool opens at 7:30")), object{"answer": "7:30"})
	assert.True(t, d.Done)
	assert.Equal(t, "7:30", d.Answer)
	assert.Equal(t, ByMoves, s.planner.Rung())
}

func TestAQuestionChangesNothingOnALowRung(t *testing.T) {
	s := low(t, "who can delete the budget?", part(brief.Tell, "who can delete the budget?"))
	s.planner.options.Scout = false
	d := s.turn(pageOf("Files", records("Delete", "budget")...), object{"answer": "Not shown."}, givesUp)
	assert.Empty(t, d.Action.Verb)
	assert.False(t, d.Done)
}

func TestAValueIsFoundBeforeItIsUsed(t *testing.T) {
	s := low(t, "look up the gate code and save it as my note", part(brief.Find, "look up the gate code"), part(brief.Change, "save it as my note"))
	s.yes = only(inLines, `fill in "Note"`, checks)
	d := s.turn(pageOf("Home", says("text", "Gate code: 4417"), textbox("Note", ""), submit("Save")), object{"answer": "4417"}, sets("Note", "4417"))
	assert.Equal(t, typing(2, "4417"), d.Action)
}

func TestAListIsHandedToCodeUnlessItIsAnExcerpt(t *testing.T) {
	s := low(t, "how many orders are late?", part(brief.Count, "how many orders are late?"))
	s.planner.Equip(Tools{Desk: new(chore.Desk)})
	list := append([]protocol.Row{entry("Orders"), says("heading", "Home"), says("heading", "Latest orders")}, records("View", "A-1 late", "A-2 sent")...)
	s.yes = only(`"Orders"`, "this list")
	require.Equal(t, click(1), s.turn(pageOf("Home", list...)).Action)
	list[1].Text = "Orders"
	assert.True(t, s.turn(pageOf("Orders", list...)).Wait)
	assert.NotNil(t, s.planner.work)
}

func TestQueriesEndThoughEachBringsSomethingNew(t *testing.T) {
	s := high(t, "how many orders are late?", part(brief.Count, "how many orders are late?"))
	s.planner.Equip(Tools{Desk: new(chore.Desk)})
	orders, query := pageOf("Orders", records("View", "A-1 late", "A-2 sent")...), object{"because": "a count", "do": "table", "text": "late orders"}
	for n := range mostQueries {
		require.True(t, s.turn(orders, query).Wait)
		s.planner.work.Finding = &chore.Finding{Worked: true, Text: fmt.Sprint(n, " orders")}
	}
	assert.Contains(t, s.turn(orders, query, query).GiveUp, "Not found")
}

func TestAListIsJudgedByItsBestRecordToo(t *testing.T) {
	s := low(t, "how many clients are in York?", part(brief.Count, "how many clients are in York?"))
	s.planner.Equip(Tools{Desk: new(chore.Desk)})
	s.yes = only("Di of York")
	assert.True(t, s.turn(pageOf("People", records("View", "Ada of Hull", "Bo of Bath", "Cy of Hull", "Di of York")...)).Wait)
	assert.NotContains(t, s.heard(), "Cy of Hull")
}

func TestAnExportLendsAnAnswerNoWeight(t *testing.T) {
	orders := pageOf("Orders", records("View", "A-1 $4", "A-2 $5")...)
	lists := func(context.Context, string) ([]protocol.List, error) {
		fields := []protocol.Field{{Key: "a", Label: "Order", Kind: "text"}, {Key: "b", Label: "Total", Kind: "text"}}
		return []protocol.List{{Heading: "Orders", URL: orders.URL, Fields: fields, Records: [][]string{{"A-1", "$4"}, {"A-2", "$5"}}}}, nil
	}
	for name, c := range map[string]struct {
		query  object
		answer string
		done   bool
	}{
		"a sum":     {object{"list": "1", "only": []any{}, "op": "sum", "over": "Total", "per": "-"}, "$9", true},
		"an export": {object{"list": "1", "only": []any{}, "op": "export", "show": []string{"Order"}, "sort": "-", "top": "all"}, "The table has the orders.", false},
	} {
		s := low(t, "what do the orders come to?", part(brief.Count, "what do the orders come to?"))
		s.planner.Equip(Tools{Desk: &chore.Desk{Lists: lists}})
		s.yes, s.sureness = only("this list"), 1
		require.True(t, s.turn(orders).Wait, name)
		answers := []any{c.query, object{"answer": c.answer}}
		if !c.done {
			answers = append(answers, givesUp)
		}
		assert.Equal(t, c.done, s.turn(orders, answers...).Done, name)
	}
}
