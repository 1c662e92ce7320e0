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

	s = newScene(t, "Mention in the notes: Sow the peas")
	decision = s.turn(form, chooses("fill in Notes"), map[string]string{"Notes": start + " Sow the peas"})
	assert.Equal(t, protocol.Action{Verb: protocol.VerbType, ID: 1, Value: "Sow the peas", Append: true}, decision.Action, "whatever the verb")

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

func TestADateInDigitsFollowsTheSitesOrder(t *testing.T) {
	s := newScene(t, "Set the arrival to 03/05/2030")
	s.turn(view("Stay", textbox("Arrival", ""), submit("Save")), chooses("fill in Arrival"), map[string]string{"Arrival": "2030-05-03"})
	assert.Equal(t, typing(1, "2030-03-05"), s.turn(view("Stay", textbox("Arrival", "05/03/2030"), submit("Save"))).Action)
	assert.Equal(t, click(2), s.turn(view("Stay", textbox("Arrival", "03/05/2030"), submit("Save")), chooses("click Save")).Action)
}

func TestAMessageThatLocksTheFormIsDeclined(t *testing.T) {
	s := newScene(t, "Set the name to Ana and the town to Braga")
	s.turn(view("Form", textbox("Name", ""), textbox("Town", "")), chooses("fill in Name, Town"), map[string]string{"Name": "Ana", "Town": "Braga"})
	locked := view("Form", textbox("Name", "Ana"), textbox("Town", ""), says("text", "Leave this page?"), button("OK", ""), button("Cancel", ""))
	locked.Rows[0].Disabled, locked.Rows[1].Disabled = true, true
	assert.Equal(t, click(5), s.turn(locked).Action)
	redrawn := view("Form", textbox("Name", "Ana"), textbox("Town", ""))
	redrawn.Rows[1].ID = 9
	assert.Equal(t, typing(9, "Braga"), s.turn(redrawn).Action)
}

func TestADrawnSliderIsAField(t *testing.T) {
	s := newScene(t, "Set the volume to 30")
	slider := protocol.Row{Role: "slider", Text: "Volume", Clickable: true}
	assert.Equal(t, typing(1, "30"), s.turn(view("Sound", slider), chooses("fill in Volume"), map[string]string{"Volume": "30"}).Action)
}

func TestAFormForAnUnusedNameIsNotTheEnd(t *testing.T) {
	s := newScene(t, "Forward this to Marta")
	s.turn(view("Mail", button("Forward", "")), chooses("click Forward"))
	decision := s.turn(view("Mail", button("Forward", ""), textbox("To", "")), chooses("fill in To"), map[string]string{"To": "Marta"})
	assert.Equal(t, typing(2, "Marta"), decision.Action)
}

func TestAPartThatIsSoAlreadyLeadsOnToTheNext(t *testing.T) {
	s := newScene(t, "Set the town to Braga and save")
	decision := s.turn(view("Form", textbox("Town", "Braga"), submit("Save")), chooses("fill in Town"), map[string]string{"Town": "Braga"},
		judges("Set the town to Braga", partDone), chooses("click Save"))
	assert.Equal(t, click(2), decision.Action)
}
