package planner

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"passo/protocol"
)

func TestAQuotedControlIsTheOnlyMove(t *testing.T) {
	s := newScene(t, `Look at the options and click "No"`)
	s.planner.goal, s.planner.ticked = readGoal(s.situation.Task), 1
	s.turn(view("Poll", button("Yes", ""), button("No", ""), button("More options", "")), chooses("click No"))
	assert.Equal(t, []string{"click No"}, s.moves())
}

func TestAMissingControlIsSoughtInSubmenus(t *testing.T) {
	submenu := protocol.Row{Role: "menuitem", Text: "Export", Clickable: true, Hoverable: true}
	s := newScene(t, `Click "As PDF"`)
	decision := s.turn(view("Editor", button("Print", ""), submenu), chooses("click Export"))
	assert.Equal(t, protocol.Action{Verb: protocol.VerbHover, ID: 2}, decision.Action)
	assert.Equal(t, []string{"click Export"}, s.moves())
}

func TestWorkThatNeedsDraggingIsNotSubmittedUndone(t *testing.T) {
	s := newScene(t, "Draw my signature and press Submit")
	decision := s.turn(view("Sign", button("Submit", "")), judges("Draw my signature", partNotYet))
	assert.Contains(t, decision.GiveUp, "cannot drag, draw")
}
