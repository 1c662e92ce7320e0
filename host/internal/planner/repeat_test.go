package planner

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"passo/protocol"
)

// pressed is what code goes on to click by itself, once the first row has been clicked.
func pressed(t *testing.T, task, title string, rows ...protocol.Row) (ids []int) {
	s := newScene(t, task)
	s.planner.goal, s.situation.Page = readGoal(task), view(title, rows...)
	now := &turn{Planner: s.planner, Situation: s.situation, reachable: s.situation.Page.Rows}
	for action := click(1); ; ids = append(ids, action.ID) {
		now.remember(action)
		now.Steps = append(now.Steps, protocol.Step{Action: action, Target: &s.planner.memory.tries[len(ids)].target})
		decision, _ := now.repeat()
		if decision == nil {
			return ids
		}
		action = decision.Action
	}
}

func TestAStepIsRepeatedForEachThingThatTheTaskCovers(t *testing.T) {
	loans := []protocol.Row{button("Renew", "Knots · overdue"), button("Renew", "Bread"), button("Renew", "Atlas · overdue")}
	assert.Equal(t, []int{2, 3}, pressed(t, "Renew all my loans", "Loans", loans...))
	assert.Equal(t, []int{3}, pressed(t, "Renew all overdue loans", "Loans", loans...))
	assert.Equal(t, []int{2}, pressed(t, "Renew two loans", "Loans", loans...))
	assert.Empty(t, pressed(t, "Renew all loans except Bread", "Loans", loans...))
}

func TestAStepIsNotRepeatedOnAGuess(t *testing.T) {
	cart := []protocol.Row{button("Remove", "Apples"), button("Remove", "Soap")}
	assert.Empty(t, pressed(t, "Remove all fruit", "Cart", cart...))
	assert.Empty(t, pressed(t, "Remove 2 apples", "Apples and more", cart...))
	assert.Empty(t, pressed(t, "Add 2 kettles", "Kettles", button("Add", "Steel kettle"), button("Add", "Glass kettle")))
}

func TestAStepperIsPressedUpToTheTasksNumber(t *testing.T) {
	menu := func(count string) protocol.Snapshot {
		return view("Menu", says("text", "Lentil Soup"), button("-", "Lentil Soup"), says("text", count), button("+", "Lentil Soup"), button("Order", ""))
	}
	s := newScene(t, "Order three bowls of Lentil Soup")
	assert.Equal(t, click(4), s.turn(menu("0"), chooses("click +")).Action)
	assert.NotContains(t, s.moves(), "click Order")
	assert.Equal(t, click(4), s.turn(menu("1")).Action)
	assert.Equal(t, click(4), s.turn(menu("2")).Action)
	assert.Equal(t, click(5), s.turn(menu("3"), chooses("click Order")).Action)
}
