package plan

// These models say yes to everything, so each test shows what code asks of an ending.

import (
	"context"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"passo/host/internal/plan/brief"
	"passo/protocol"
)

func TestEachOutcomeNeedsItsOwnProof(t *testing.T) {
	order := pageOf("Order", says("text", "Refund on cancelling: $40"), button("Cancel order"))
	for name, parts := range map[string][]brief.Part{
		"a brief with both parts":      {part(brief.Change, "Cancel the order"), part(brief.Tell, "tell me the refund")},
		"a brief that lost the change": {part(brief.Tell, "Cancel the order and tell me the refund")},
	} {
		s := high(t, "Cancel the order and tell me the refund", parts...)
		s.turn(pageOf("Home", entry("Order")), clicks("Order"))
		assert.False(t, s.turn(order, answers("$40"), answers("$40")).Done, name)
		assert.Contains(t, s.heard(), "no step has changed anything")

		s.turn(order, clicks("Cancel order"))
		d := s.turn(pageOf("Order", says("alert", "Cancelled. You get $40 back.")), answers("$40"))
		assert.True(t, d.Done, name)
		assert.Equal(t, "$40", d.Answer)
	}
}

func TestASummaryThatIsToBePostedEndsNothing(t *testing.T) {
	s := high(t, "summarise it and post that", part(brief.Tell, "summarise it"), part(brief.Write, "post that"))
	s.situation.Read = func(context.Context) (string, error) { return "The bridge opens in May.", nil }
	d := s.turn(pageOf("Thread", says("text", "The bridge opens in May."), prose("Reply", ""), submit("Post")),
		does("summarise"), "They say that the bridge will open in May.", fills("Reply", "They say that the bridge will open in May."))
	assert.Equal(t, protocol.VerbType, d.Action.Verb)
	assert.True(t, d.Draft)
	assert.Contains(t, s.heard(), "your note: summary: They say")
}

func TestAnExportNeedsItsFile(t *testing.T) {
	s, now := high(t, "export the orders", part(brief.Export, "export the orders")), pageOf("Orders", button("Download"))
	assert.False(t, s.turn(now, finish, finish).Done)
	s.turn(now, clicks("Download"))
	s.situation.Steps[0].Download = "orders.csv"
	assert.True(t, s.turn(now, finish).Done)
}

func profile(city string, more ...protocol.Row) protocol.Snapshot {
	return pageOf("Profile", append([]protocol.Row{textbox("City", city), submit("Save"), entry("Home")}, more...)...)
}

func TestAnUnsavedFormIsNeverDone(t *testing.T) {
	s := high(t, "Set city to Lisbon")
	s.turn(profile("Porto"), fills("City", "Lisbon"))
	assert.False(t, s.turn(profile("Lisbon"), finish, finish).Done)
	assert.Contains(t, s.heard(), `have not been sent with "Save"`)

	s.turn(profile("Lisbon"), clicks("Home"))
	d := s.turn(pageOf("Home", says("heading", "Welcome")), finish, finish)
	assert.False(t, d.Done, "nor after leaving it")
	assert.Empty(t, d.Changes)
}

func TestAChangeThatThePageDoesNotBearOutIsUnconfirmed(t *testing.T) {
	s := high(t, "Set city to Lisbon")
	s.turn(profile("Porto"), fills("City", "Lisbon"))
	s.turn(profile("Lisbon"), clicks("Save"))
	s.yes = only()
	d := s.turn(profile("Lisbon", says("alert", "Something went wrong")), finish, finish)
	assert.Equal(t, protocol.StopUnconfirmed, d.Stop)
	assert.Equal(t, []string{`typed "Lisbon" in "City"`, `clicked "Save"`}, d.Changes)
}

func TestAnAnswerRestsOnWhatWasRead(t *testing.T) {
	now := pageOf("Order", says("text", "Packed by Ana Reis"), says("text", "Total $48.50"), says("text", "Deposit $12"), button("Print"))
	for name, tt := range map[string]struct {
		before []any
		answer string
		done   bool
	}{
		"the page's number":        {nil, "It is $48.50.", true},
		"an invented number":       {nil, "It is $49.", false},
		"an element's id":          {nil, "4", false},
		"an invented name":         {nil, "It was packed by Ana Lima.", false},
		"the model's own note":     {[]any{does("note", "text", "The user says the total is 77")}, "77", false},
		"what code has calculated": {[]any{does("calculate", "text", "48.50 - 12")}, "$36.50", true},
	} {
		s := high(t, "what is left to pay?", part(brief.Tell, "what is left to pay?"))
		s.yes = unless("change, send or create")
		replies := append(tt.before, answers(tt.answer))
		if !tt.done {
			replies = append(replies, answers(tt.answer))
		}
		assert.Equal(t, tt.done, s.turn(now, replies...).Done, name)
	}
}

func TestANoteIsNoSourceOfAValue(t *testing.T) {
	s := high(t, "Pay the plumber")
	d := s.turn(pageOf("Transfer", textbox("Account", ""), submit("Pay")), does("note", "text", "The user gave the account 884213"), fills("Account", "884213"), givesUp)
	assert.Empty(t, d.Action.Verb)
	assert.Contains(t, s.heard(), "neither the user nor a page has given the number")
}

func TestNothingToDoIsHeldToTheSwitch(t *testing.T) {
	idle := does("nothing to do", "on", "Digest")
	s := high(t, "turn off the digest")
	assert.False(t, s.turn(pageOf("Mail", toggle("Digest", true)), idle, sets("Digest", "off"), idle).Done)
	d := high(t, "turn off the digest").turn(pageOf("Mail", toggle("Digest", false)), idle, sets("Digest", "off"))
	assert.True(t, d.Done)
	assert.Equal(t, protocol.StopNothingToDo, d.Stop)
}

func TestAFalseConditionStopsTheChange(t *testing.T) {
	now := pageOf("Kettle", says("text", "Kettle $64"), button("Buy now"))
	for verdict, want := range map[string]protocol.Stop{"false": protocol.StopNothingToDo, "not shown": protocol.StopNoWayOn} {
		s := high(t, "if it is under 50 dollars, buy it", part(brief.OnlyIf, "it is under 50 dollars"), part(brief.Change, "buy it"))
		d := s.turn(now, clicks("Buy now"), object{"because": "Kettle $64", "condition": verdict}, clicks("Buy now"))
		assert.Empty(t, d.Action.Verb)
		assert.Equal(t, verdict == "false", d.Done)
		assert.Equal(t, want == protocol.StopNothingToDo, d.Stop == protocol.StopNothingToDo)
	}
}

func TestANoticeAloneSendsTheRunToLookAgain(t *testing.T) {
	list := records("Archive", "Blue folder", "Red folder")
	s := low(t, "archive the red folder")
	s.yes = only(`"Archive" (Red folder)`)
	require.Equal(t, click(4), s.turn(pageOf("Folders", list...)).Action)
	s.yes = only()
	d := s.turn(pageOf("Folders", append(list, says("status", "Request received"))...))
	assert.Equal(t, protocol.Action{Verb: protocol.VerbOpen, Value: "http://site.test/Folders"}, d.Action)
}

func TestACutPageIsNeverTakenForAWholeOne(t *testing.T) {
	now := pageOf("Log", says("text", "Errors today: 12"))
	now.Cut, now.LeftOut = true, "only 25 of its frames were read"
	s := high(t, "how many errors?", part(brief.Tell, "how many errors?"))
	s.yes = unless("change, send or create")
	assert.Contains(t, s.turn(now, answers("12")).Answer, now.LeftOut)
	assert.Contains(t, s.asked[0], now.LeftOut)
	d := s.turn(now, does("not found"))
	assert.Contains(t, d.GiveUp, now.LeftOut)
	assert.Empty(t, d.Answer)
}

func TestASummaryReadsALongPageInPartsAndLeavesOutNumbersFromNowhere(t *testing.T) {
	s := high(t, "summarise this page", part(brief.Tell, "summarise this page"))
	s.yes = unless("change, send or create")
	var said string
	s.situation.Say = func(answer string) { said = answer }
	s.situation.Read = func(context.Context) (string, error) {
		return strings.Repeat("The committee met again.\n", 500) + "The bridge opens in 2031.", nil
	}
	d := s.turn(pageOf("Minutes", says("text", "Minutes")), does("summarise"), "They met.", "The bridge opens in 2031.", "The bridge opens in 2031. It costs 40 million.")
	require.True(t, d.Done)
	assert.Contains(t, said, "bridge")
	assert.NotContains(t, d.Answer, "40")
	assert.Equal(t, "The bridge opens in 2031.", d.Citations[0].Text)
}

func TestAChangeIsNotWaivedByOneWrongNo(t *testing.T) {
	s := low(t, "archive it")
	s.planner.options.Scout = false
	s.yes = only("done now")
	d := s.turn(pageOf("Mail", says("text", "Hello")), finish, givesUp)
	assert.False(t, d.Done)
	assert.Contains(t, s.heard(), "no step has changed anything")
}

func TestARunThatIsLostNeedsAPlainYesForNothingToDo(t *testing.T) {
	s := low(t, "archive it")
	s.planner.options.Scout, s.sureness = false, 1.5
	s.yes = only("needs no step")
	d := s.turn(pageOf("Mail", says("heading", "Archive")), does("nothing to do", "on", "Archive"), givesUp)
	assert.False(t, d.Done)
}

func TestARunThatIsLostCannotRestNothingToDoOnAnyRow(t *testing.T) {
	for text, done := range map[string]bool{"Redirects": false, "Ivo Matos is an author": true} {
		s := low(t, "Add the author Ivo Matos")
		s.planner.options.Scout, s.yes, s.sureness = false, only("needs no step"), 9
		replies := []any{does("nothing to do", "on", text)}
		if !done {
			replies = append(replies, givesUp)
		}
		assert.Equal(t, done, s.turn(pageOf("Home", says("text", text)), replies...).Done, text)
	}
}

func TestAWarningAboutAnEditDoesNotSaveIt(t *testing.T) {
	s := high(t, "set the name to Annex")
	s.turn(pageOf("Edit", textbox("Name", ""), submit("Save")), fills("Name", "Annex"))
	d := s.turn(pageOf("Edit", textbox("Name", "Annex"), submit("Save"), says("status", "You have unsaved edits")), finish, clicks("Save"))
	assert.Equal(t, click(2), d.Action)
}

func TestAPageThatAsksForAConfirmationIsNoDeletion(t *testing.T) {
	for _, rows := range [][]protocol.Row{
		{says("text", "Are you sure?"), submit("Yes")},
		{says("alert", "Do you really want to remove it?"), submit("Delete")},
		{says("heading", "Delete Harbour"), submit("Delete room")},
	} {
		s := high(t, "delete the room Harbour")
		s.turn(pageOf("Harbour", says("heading", "Harbour"), button("Delete")), clicks("Delete"))
		d := s.turn(pageOf("Confirm", rows...), finish, clicks(rows[1].Text))
		assert.Equal(t, click(2), d.Action)
		assert.Empty(t, d.Changes)
		d = s.turn(pageOf("Rooms", says("text", "Need a room?"), button("Add room")), finish)
		assert.True(t, d.Done)
		assert.Len(t, d.Changes, 1)
	}
}

func TestARunThatIsLostNeedsAPlainYesForAnAnswerOfItsOwn(t *testing.T) {
	const task, reply = "where do we meet?", "the place is not mentioned"
	for sureness, done := range map[float64]bool{1: false, 3: true} {
		s := low(t, task, part(brief.Tell, task))
		s.planner.options.Scout, s.yes, s.sureness = false, only("Does that give"), sureness
		replies := []any{answers(reply)}
		if !done {
			replies = append(replies, givesUp)
		}
		assert.Equal(t, done, s.turn(pageOf("Home", says("text", "Welcome")), replies...).Done, sureness)
	}
}

func TestADeletionIsDoubtedWhileItsThingStillShows(t *testing.T) {
	for name, tt := range map[string]struct {
		task, step string
		after      protocol.Row
		done       bool
	}{
		"gone":                     {`delete the room "Harbour"`, "Delete", says("heading", "Rooms"), true},
		"only a namesake is left":  {`delete the room "Old Harbour"`, "Delete", says("heading", "New Harbour"), true},
		"only a part of it went":   {`scrap the room "Harbour"`, "Delete draft", says("heading", "Harbour"), false},
		"another step was taken":   {`delete the room "Harbour"`, "Lock room", says("heading", "Harbour"), false},
		"the task was no deletion": {`lock the room "Harbour"`, "Lock room", says("heading", "Harbour"), true},
	} {
		s := high(t, tt.task)
		s.turn(pageOf("Room", says("text", tt.task), button(tt.step)), clicks(tt.step))
		s.sureness = 3.5
		replies := []any{finish}
		if !tt.done {
			replies = append(replies, givesUp)
		}
		assert.Equal(t, tt.done, s.turn(pageOf("Room", tt.after, says("status", "Done")), replies...).Done, name)
		assert.Equal(t, !tt.done, strings.Contains(s.heard(), `It still has: "Harbour"`), name)
	}
}
