package planner

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"

	"passo/protocol"
)

func result(title string) protocol.Row {
	row := link(title)
	row.NearbyText, row.Href = "About "+title, "http://site.test/"+title
	return row
}

func TestOrdinalsCountOnlyThings(t *testing.T) {
	for text, want := range map[string]string{
		"open the 3rd search result":    "[3rd search result]",
		"abra o segundo resultado":      "[segundo resultado]",
		"book the 3rd of May":           "[]",
		"a first class ticket":          "[]",
		`play "The Second Message"`:     "[]",
		"wait a second for the product": "[]",
	} {
		assert.Equal(t, want, fmt.Sprint(positionsIn(text, listed)), text)
	}
}

func TestCountingGoesOnAcrossPages(t *testing.T) {
	s := newScene(t, "Open the fourth result")
	s.turn(view("One", result("Elm"), result("Oak"), result("Ash"), link("Next")), chooses("click Next"))
	assert.Equal(t, []string{"click Next"}, s.moves())
	s.turn(view("Two", result("Yew"), result("Fir"), link("Next")), chooses("click Yew"))
	assert.Contains(t, s.question(), "Moves:\n- click Yew (the fourth result)")
}

func TestEqualButtonsAreCounted(t *testing.T) {
	s := newScene(t, "Save the second offer")
	assert.Equal(t, click(2), s.turn(view("Jobs", button("Save", "Baker"), button("Save", "Cook"), button("Save", "Driver")), chooses("click Save")).Action)
}

func TestFieldsAreCounted(t *testing.T) {
	form := view("Form", textbox("line", ""), textbox("line", ""), textbox("line", ""))
	s := newScene(t, `Type "Braga" in the last field`)
	assert.Equal(t, typing(3, "Braga"), s.turn(form, chooses("fill in last field"), map[string]string{"last field": "Braga"}).Action)

	s = newScene(t, "Focus the 2nd text box")
	assert.Equal(t, click(2), s.turn(form, chooses("click 2nd text box")).Action)

	s = newScene(t, `Type "Reis" in the last name field`)
	decision := s.turn(view("Form", textbox("Last name", ""), textbox("Town", "")), chooses("fill in Last name, Town"), map[string]string{"Last name": "Reis", "Town": ""})
	assert.Equal(t, typing(1, "Reis"), decision.Action)
}

func TestWordsAreCounted(t *testing.T) {
	s := newScene(t, "Enter the third word of the phrase")
	form := view("Check", says("text", "Amber lantern, river, stone and quiet meadow."), textbox("Word", ""))
	assert.Equal(t, typing(2, "river"), s.turn(form, chooses("fill in Word")).Action)
}
