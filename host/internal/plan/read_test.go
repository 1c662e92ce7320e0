package plan

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"passo/host/internal/agent"
	"passo/host/internal/plan/brief"
	"passo/host/internal/plan/view"
	"passo/protocol"
)

func parcels(count int) protocol.Snapshot {
	var subjects []string
	for i := range count {
		subjects = append(subjects, fmt.Sprintf("Parcel number %d to the depot", i))
	}
	return pageOf("Parcels", append(records("Track", append(subjects, "Zebra crate")...), entry("Settings"))...)
}

func TestALongPageKeepsItsNavigationAndEveryControlInReach(t *testing.T) {
	now, s := parcels(600), high(t, "Look into things")
	d := s.turn(now, does("more"), does("click unlisted", "text", "track the zebra crate"), object{"choice": "button 'Track' (Zebra crate)"})
	assert.Equal(t, click(len(now.Rows)-1), d.Action)
	assert.Contains(t, s.asked[0], "[Settings]")
	assert.NotContains(t, s.asked[0], "Parcel number 200 ")
	assert.Contains(t, s.asked[1], "Parcel number 200 ")
}

func TestAStepClimbsAsFarAsItMustAndTheNextStartsLow(t *testing.T) {
	now, s := parcels(100), low(t, "Look into things")
	s.planner.options.Scout, s.yes = false, only()
	s.sureness = 9.5
	s.turn(pageOf("Start", says("text", "Welcome")), does("open", "text", "/parcels"))
	s.planner.guesses = mostGuesses
	s.turn(now, does("not found"), clicks("Settings"))
	assert.Equal(t, ByPage, s.planner.Rung())
	pages := slices.DeleteFunc(s.asked, func(question string) bool { return !strings.HasSuffix(question, whatNext) })
	assert.Less(t, len(pages[0]), int(700*view.TokenSize))
	assert.Greater(t, len(pages[1]), 2*len(pages[0]))

	s.yes = only("things")
	s.turn(pageOf("Settings", button("Look into things"), button("Other")))
	assert.LessOrEqual(t, s.planner.Rung(), ByMoves)
}

func TestToOpenAPlaceInWordsIsToClickIt(t *testing.T) {
	home := pageOf("Home", entry("My orders"), entry("Help"))
	s := high(t, "look at my orders")
	s.planner.options.Executor = ""
	assert.Equal(t, click(1), s.turn(home, does("open", "text", "my orders")).Action)
	assert.Equal(t, "https://example.com", s.turn(home, does("open", "text", "example.com")).Action.Value)
}

func TestAStepThatFailsTheCheckIsNotTakenAndTheModelHearsWhy(t *testing.T) {
	s := high(t, "turn off the summary email")
	s.yes = unless("ask to delete")
	d := s.turn(pageOf("Account", toggle("Summary email", true), button("Delete account")), clicks("Delete account"), fills("Summary email", "off"))
	assert.Equal(t, click(1), d.Action)
	assert.Contains(t, s.heard(), `Not done: click "Delete account", since the task does not ask to delete`)
}

func TestEveryStepThatCommitsIsCheckedWithWhatItActsOn(t *testing.T) {
	focused := button("Yes")
	focused.Focused, focused.Layer = true, 50
	dialog := pageOf("Files", focused)
	dialog.Layers = []protocol.Layer{{ID: 50, Modal: true, Text: "Erase all of your files?"}}
	selects := pageOf("Ticket", protocol.Row{Role: "combobox", Input: "select", Text: "Status", Value: "Open", Options: []string{"Open", "Closed"}, Clickable: true})
	for shown, tt := range map[string]struct {
		now    protocol.Snapshot
		answer object
	}{
		"The dialog says: Erase all of your files?": {dialog, does("press", "text", "Enter")},
		checks + `set "Status" to "Closed"`:         {selects, fills("Status", "Closed")},
		`The form has: City = "Porto"`:              {profile("Porto"), clicks("Save")},
	} {
		s := high(t, "look at the city")
		s.yes = unless(checks)
		assert.Empty(t, s.turn(tt.now, tt.answer, givesUp).Action.Verb, shown)
		assert.Contains(t, s.heard(), shown)
	}
}

func TestANativeDialogIsAcceptedOnlyIfItPassesTheCheck(t *testing.T) {
	now := pageOf("Files", button("Tidy"))
	now.Dialog = &protocol.Dialog{Kind: "confirm", Message: "Tidy up now?"}
	for want, yes := range map[string]func(string) bool{"accept": unless(), "dismiss": only()} {
		s := high(t, "tidy up")
		s.yes = yes
		assert.Equal(t, want, s.turn(now).Action.Value)
	}
}

func TestNotesLastFromPageToPage(t *testing.T) {
	s := high(t, "find who wrote that post and make them an editor")
	s.turn(pageOf("Post", entry("Users"), says("text", "By Ana Reis")), does("note", "text", "The author is Ana Reis"), clicks("Users"))
	s.turn(pageOf("Users", records("Make editor", "Rui Sá", "Ana Reis")...), clicks("Make editor #2"))
	assert.Contains(t, s.asked[0], "your note: The author is Ana Reis")
}

func TestATextOfTheModelsOwnIsADraft(t *testing.T) {
	for text, draft := range map[string]bool{"Thank you, but sadly I cannot come.": true, "I politely decline": true, "decline": false} {
		assert.Equal(t, draft, high(t, "reply politely and decline").turn(pageOf("Thread", prose("Reply", "")), fills("Reply", text)).Draft, text)
	}
}

func TestAStandingInstructionShowsInTheStepThatUsesIt(t *testing.T) {
	s := high(t, "fill in my delivery address")
	s.situation.Standing = []string{"my delivery address is 4 Mill Lane", "always pick economy"}
	assert.Equal(t, s.situation.Standing[:1], s.turn(pageOf("Delivery", textbox("Street", "")), fills("Street", "4 Mill Lane")).Standing)
}

func TestAnotherTabsValueComesWithItsLabel(t *testing.T) {
	s := low(t, "put in the voucher code")
	filler := strings.Repeat("Our shops are open on most days of the week.\n", 200)
	s.situation.Tabs = []agent.Source{{Title: "Offers", Text: filler + "Voucher code\nQX-7741\n" + filler}}
	s.turn(pageOf("Cart", textbox("Code", "")), fills("Code", "QX-7741"))
	assert.Contains(t, s.asked[0], "> Voucher code\n> QX-7741\n")
	assert.Contains(t, s.asked[0], "more lines are left out")
}

func TestAFollowUpKnowsTheWholeAnswer(t *testing.T) {
	s := low(t, "and the last of those?", part(brief.Tell, "and the last of those?"))
	s.situation.Previous = &protocol.Run{Task: "name the stops", Answer: strings.Repeat("Mill Lane, ", 200) + "Harbour"}
	s.turn(pageOf("Route", says("text", "Route")), givesUp)
	assert.Contains(t, s.asked[0], s.situation.Previous.Answer)
}

func TestTheModelHearsOfALowBudgetAndOfACutText(t *testing.T) {
	s := high(t, "mend the text")
	s.situation.StepsLeft = 2
	s.turn(pageOf("Edit", prose("Body", strings.Repeat("word ", 1000))), givesUp)
	assert.Contains(t, s.asked[0], "Only 2 more steps")
	assert.Contains(t, s.asked[0], "(cut: 3800 more characters)")
}

// Whatever a server does with the order of keys, the reason must come before the choice.
func TestTheReasonSortsFirst(t *testing.T) {
	s := high(t, "Look")
	s.turn(pageOf("Page", prose("Body", "Old")), does("wait"))
	turn := s.planner.newTurn(t.Context(), s.situation)
	turn.rung = ByPage
	page, err := turn.show(0)
	require.NoError(t, err)
	require.Len(t, turn.shapes(page), 7)
	for _, shape := range turn.shapes(page) {
		assert.Equal(t, []string{"because", "do"}, slices.Sorted(maps.Keys(shape))[:2])
	}
}
