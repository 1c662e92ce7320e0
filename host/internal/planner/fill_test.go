package planner

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"passo/protocol"
)

func loose(row protocol.Row) protocol.Row {
	row.Form = 0
	return row
}

func TestQuotedTextFindsAFieldOfAnyName(t *testing.T) {
	s := newScene(t, `Type "Braga" and press Send`)
	decision := s.turn(view("Form", loose(textbox("f1", "")), button("Send", "")), chooses("fill in f1"), map[string]string{"f1": "Braga"})
	assert.Equal(t, typing(1, "Braga"), decision.Action)
	assert.NotContains(t, string(s.asked[0].Schema), "Send")
}

func TestADescribedValueComesFromThePage(t *testing.T) {
	form := view("Cart", says("text", "This week: SPRING10"), textbox("Coupon", ""), submit("Apply"))
	s := newScene(t, "Enter the coupon of the week")
	decision := s.turn(form, chooses("fill in Coupon"), map[string]string{"reasoning": "x", "text to enter": "SPRING10"})
	assert.Equal(t, typing(2, "SPRING10"), decision.Action)

	s = newScene(t, "Enter the coupon of the week")
	decision = s.turn(form, chooses("fill in Coupon"), map[string]string{"reasoning": "x", "text to enter": "FREE"},
		map[string]string{"text to enter": ""}, map[string]string{"Coupon": ""}, chooses("click Apply"))
	assert.Equal(t, click(3), decision.Action, "an invented value is not typed")
}

func TestALongTextIsAddedToAndNeverCutShort(t *testing.T) {
	notes := textbox("Notes", strings.Repeat("Water the beans daily. ", 20))
	notes.Input = "textarea"
	form, start := view("Edit", notes, submit("Save")), label(notes.Value, lineSize)

	s := newScene(t, "Add to the notes: Sow the peas")
	decision := s.turn(form, chooses("fill in Notes"), map[string]string{"Notes": start + " Sow the peas"})
	assert.Equal(t, protocol.Action{Verb: protocol.VerbType, ID: 1, Value: "Sow the peas", Append: true}, decision.Action)

	s = newScene(t, `Add "Sow peas, not corn." to the notes`)
	decision = s.turn(form, chooses("fill in Notes"))
	assert.Equal(t, protocol.Action{Verb: protocol.VerbType, ID: 1, Value: "Sow peas, not corn.", Append: true}, decision.Action)

	s = newScene(t, "Save the notes about beans")
	assert.Equal(t, click(2), s.turn(form, chooses("click Save"), map[string]string{"Notes": start}).Action)
}

func TestBoxesThatTheTaskListsAreTicked(t *testing.T) {
	box := func(text string) protocol.Row {
		return protocol.Row{Role: "checkbox", Input: "checkbox", Text: text, Checked: new(false), Clickable: true, Form: 1}
	}
	s := newScene(t, "Select figs, plums")
	s.turn(view("Fruit", box("figs"), box("pears"), box("plums")), chooses("fill in figs, pears, plums"), map[string]string{"figs": yes, "pears": "", "plums": yes})
	assert.Contains(t, string(s.asked[1].Schema), `"plums":{"type":"string","enum":["yes"]}`)
	assert.Contains(t, string(s.asked[1].Schema), `"pears":{"type":"string","enum":["yes","no",""]}`)
}

func TestAReadOnlyDateIsTyped(t *testing.T) {
	day := textbox("Arrival", "")
	day.ReadOnly = true
	s := newScene(t, "Set the arrival to 3 May 2030")
	assert.Equal(t, typing(1, "2030-05-03"), s.turn(view("Stay", day), chooses("fill in Arrival"), map[string]string{"Arrival": "2030-05-03"}).Action)
}

func TestATaskIsNotDoneBeforeItsQuotationIsMet(t *testing.T) {
	s := newScene(t, `Leave the remark "Lovely roses"`)
	s.turn(view("Garden", button("Remarks", "")), chooses("click Remarks"))
	decision := s.turn(view("Garden", button("Remarks", ""), says("status", "Remarks are shown")))
	assert.False(t, decision.Done)
	assert.NotEmpty(t, decision.GiveUp)
}
