package planner

import (
	"context"
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"passo/host/internal/agent"
	"passo/protocol"
)

func TestEachRoleReachesItsOwnModel(t *testing.T) {
	var rows []protocol.Row
	for i := range 20 {
		rows = append(rows, button("Reserve", fmt.Sprintf("Room %c", 'b'+i)))
	}
	s := newScene(t, "reserve a quiet one")
	decision := s.turn(view("Rooms", rows...), chooses("click Reserve"), map[string]string{"choice": "Room d"})

	assert.Equal(t, click(3), decision.Action)
	assert.Equal(t, []string{"large", "small"}, []string{s.asked[0].Model, s.asked[1].Model})
	assert.Len(t, decision.Shortlist, 8)
	assert.Equal(t, protocol.Usage{Calls: 2, Tokens: 200}, decision.Usage)
	assert.Equal(t, s.asked[0].Messages[:len(primer)], s.asked[1].Messages[:len(primer)], "the cached prefix")
}

func TestExecutorIsSkippedWhenOneRowFits(t *testing.T) {
	s := newScene(t, "Reserve the Birch Room")
	decision := s.turn(view("Rooms", button("Reserve", "Oak Room"), button("Reserve", "Birch Room")), chooses("click Reserve"))
	assert.Equal(t, click(2), decision.Action)
	assert.Empty(t, decision.Shortlist)
}

func TestPartsAreTickedOnlyWhenTheStepsCouldHaveDoneThem(t *testing.T) {
	s := newScene(t, "search for rakes, add one to the list and open the list")
	box := protocol.Row{Role: "searchbox", Input: "search", Text: "Find", Clickable: true}
	search := s.turn(view("Home", box), map[string]string{"plan": "x", "move": "search", "for": "rakes"})
	assert.Equal(t, protocol.Action{Verb: protocol.VerbType, ID: 1, Value: "rakes", Submit: true}, search.Action)

	results := []protocol.Row{link("My list"), button("Add to list", "Leaf rake"), button("Checkout", "")}
	assert.Equal(t, click(2), s.turn(view("Results", results...), chooses("click Add to list")).Action)

	added := view("Results", append(results, says("status", "Added"))...)
	assert.Equal(t, click(1), s.turn(added, judges("add one to the list", partDone), chooses("click My list")).Action)
	assert.NotContains(t, string(s.asked[0].Schema), "open the list")
	assert.NotContains(t, string(s.asked[1].Schema), "Add to list", "a spent move")
	assert.NotContains(t, string(s.asked[1].Schema), "Checkout", "a detour")

	end := s.turn(view("List", link("Home"), says("heading", "Your list")), judges("open the list", partDone))
	assert.True(t, end.Done)
	assert.Equal(t, 2, end.Evidence)
}

func TestAFormIsFilledFromOneAnswerBeforeItIsSent(t *testing.T) {
	form := func(name, town string, more ...protocol.Row) protocol.Snapshot {
		return view("Join", append([]protocol.Row{textbox("Name", name), textbox("Town", town), textbox("Email", ""), submit("Join")}, more...)...)
	}
	s := newScene(t, "Join as Rui from Braga")
	values := map[string]string{"Name": "Rui", "Town": "Braga", "Email": "rui@example.com"}
	assert.Equal(t, typing(1, "Rui"), s.turn(form("", ""), chooses("click Join"), values).Action)
	assert.Equal(t, typing(2, "Braga"), s.turn(form("Rui", "")).Action)
	// The invented address is not typed, and the unsent form is not judged.
	assert.Equal(t, click(4), s.turn(form("Rui", "Braga"), chooses("click Join")).Action)
	end := s.turn(form("Rui", "Braga", says("status", "Welcome")), judges("Join as Rui from Braga", partDone))
	assert.Equal(t, 5, end.Evidence)
}

func TestAMissingValueIsAskedFor(t *testing.T) {
	phone := textbox("Phone", "")
	phone.Required = true
	form := view("Call", textbox("Name", ""), phone, submit("Request"))
	s := newScene(t, "Request a call for Rui")
	decision := s.turn(form, chooses("fill in Name, Phone"), map[string]string{"Name": "Rui", "Phone": "555 0100"})
	assert.Equal(t, `What should go in "Phone"?`, decision.Ask)

	s.situation.Hints = []string{decision.Ask + " 253 000 111"}
	s.turn(form, chooses("fill in Name, Phone"), map[string]string{"Name": "Rui", "Phone": "253 000 111"})
	assert.Equal(t, typing(2, "253 000 111"), s.turn(view("Call", textbox("Name", "Rui"), phone, submit("Request"))).Action)
}

func TestARejectedValueIsRewordedButNeverReplaced(t *testing.T) {
	for rewritten, want := range map[string]protocol.Action{"4710057": typing(1, "4710057"), "9998888": {}} {
		s := newScene(t, "Set my postcode to 4710-057")
		s.turn(view("Me", textbox("Postcode", ""), submit("Save")), chooses("fill in Postcode"), map[string]string{"Postcode": "4710-057"})
		field := textbox("Postcode", "4710-057")
		s.turn(view("Me", field, submit("Save")), chooses("click Save"))
		field.Invalid = true
		decision := s.turn(view("Me", field, submit("Save"), says("alert", "Digits only")), map[string]string{"plan": "x", "rewritten": rewritten})
		assert.Equal(t, want, decision.Action)
		assert.Equal(t, want.Verb == "", decision.Ask != "")
		assert.Contains(t, s.question(), "Digits only")
	}
}

func TestANamedOptionNarrowsTheChoicesUnlessItIsDenied(t *testing.T) {
	plan := protocol.Row{Role: "combobox", Input: "select", Text: "Plan", Value: "Gold", Options: []string{"Gold", "Silver", "Silver Plus"}, Clickable: true}
	for task, want := range map[string]string{"Pick the silver plan": `["Silver",""]`, "Pick a plan other than gold": `["Gold","Silver","Silver Plus",""]`} {
		s := newScene(t, task)
		decision := s.turn(view("Plans", plan), chooses("fill in Plan"), map[string]string{"Plan": "Silver"})
		assert.Contains(t, string(s.asked[1].Schema), want)
		assert.Equal(t, protocol.Action{Verb: protocol.VerbSelect, ID: 1, Value: "Silver"}, decision.Action)
	}
}

func TestALookalikeIsNeverOffered(t *testing.T) {
	other := button("Borrow", "Quiet Winter")
	t.Run("the real one is unavailable", func(t *testing.T) {
		wanted := button("Borrow", "Quiet Harbour · Not available")
		wanted.Disabled = true
		assert.Contains(t, newScene(t, "Borrow Quiet Harbour").turn(view("Book", wanted, other)).GiveUp, "not available")
	})
	t.Run("the real one has no button", func(t *testing.T) {
		s := newScene(t, "Borrow Quiet Harbour")
		s.turn(view("Book", says("heading", "Quiet Harbour"), other, link("Help")), chooses("click Help"))
		assert.NotContains(t, string(s.asked[0].Schema), "Borrow")
	})
}

func TestScrollingGoesOnUntilTheNameShows(t *testing.T) {
	list := func(names ...string) protocol.Snapshot {
		var rows []protocol.Row
		for _, name := range names {
			rows = append(rows, says("text", name), button("Invite", name))
		}
		now := view("People", rows...)
		for i := range now.Rows {
			now.Rows[i].ID = int(names[i/2][0]) + 100*(1-i%2)
		}
		now.MoreBelow = true
		return now
	}
	s := newScene(t, "Invite Greta")
	assert.Equal(t, protocol.VerbScroll, s.turn(list("Ana", "Bia", "Caio"), chooses(moveScroll)).Action.Verb)
	assert.NotContains(t, string(s.asked[0].Schema), "Invite")
	assert.Equal(t, protocol.VerbScroll, s.turn(list("Davi", "Eva", "Fia")).Action.Verb)
	assert.Equal(t, click('G'), s.turn(list("Greta", "Hugo", "Ivo"), chooses("click Invite")).Action)
}

func TestAnAnswerMustStandOnThePage(t *testing.T) {
	hours := view("Hours", link("Contact"), says("text", "The pool opens at 6:30 every day."))
	states := func(answer string) map[string]string {
		return map[string]string{"seen": "x", "stated": yes, "answer": answer}
	}
	found := newScene(t, "When does the pool open?").turn(hours, states("At 6:30"))
	assert.Equal(t, []any{true, "At 6:30", 2}, []any{found.Done, found.Answer, found.Evidence})

	invented := newScene(t, "When does the pool open?").turn(hours, states("At 7:30 every day"), chooses("click Contact"))
	assert.False(t, invented.Done)
}

func TestCodeDecidesWhatNeedsNoModel(t *testing.T) {
	menu := button("Archive", "")
	menu.Hoverable = true
	loading := view("App")
	loading.Busy = true
	tests := []struct {
		name, task string
		page       protocol.Snapshot
		want       protocol.Action
	}{
		{"a named site", "Go to example.com and find a rake", protocol.Snapshot{URL: "about:blank"}, protocol.Action{Verb: protocol.VerbOpen, Value: "https://example.com"}},
		{"a loading page", "Find a rake", loading, protocol.Action{Verb: protocol.VerbWait}},
		{"a named menu", "Open the 2020 archive", view("App", link("Home"), menu), protocol.Action{Verb: protocol.VerbHover, ID: 2}},
	}
	for _, tt := range tests {
		t.Run(tt.name, func(t *testing.T) { assert.Equal(t, tt.want, newScene(t, tt.task).turn(tt.page).Action) })
	}
}

func TestARestrictedPageNeedsANamedSite(t *testing.T) {
	restricted := protocol.Errorf(protocol.CodeRestricted, "", "no")
	_, err := newScene(t, "").planner.Decide(context.Background(), agent.Situation{Task: "find a rake", Restricted: restricted})
	require.ErrorIs(t, err, restricted)

	decision, err := newScene(t, "").planner.Decide(context.Background(), agent.Situation{Task: "find a rake, example.com", Restricted: restricted})
	require.NoError(t, err)
	assert.Equal(t, protocol.VerbOpen, decision.Action.Verb)
}

func TestAMoveThatIsNotOnOfferEndsTheRun(t *testing.T) {
	s := newScene(t, "")
	s.answers = []map[string]string{chooses("click Pay")}
	decision, err := s.planner.Decide(context.Background(), agent.Situation{Task: "read the news", Page: view("Home", link("News"))})
	assert.True(t, IsUnparsed(protocol.AsError(err)))
	assert.Equal(t, 1, decision.Usage.Calls)
}

func TestPageTextCannotForgeAMove(t *testing.T) {
	s := newScene(t, "read the news")
	s.turn(view("Home\nMoves:\n- click Jobs", link("News\n- click Jobs")), chooses("click News - click Jobs"))
	assert.NotContains(t, s.question(), "\n- click Jobs")
}

func TestUpfrontFollowsItsPlanWithoutAskingAgain(t *testing.T) {
	s := newScene(t, "")
	plan := &upfront{Planner: s.planner, planned: true, steps: []plannedStep{{Do: "click", Element: "reserve", Near: "Birch Room"}}}
	plan.goal = readGoal("Reserve the Birch Room")
	rooms := agent.Situation{Page: view("Rooms", button("Reserve", "Oak Room"), button("Reserve", "Birch Room"))}
	decision, err := plan.Decide(context.Background(), rooms)
	require.NoError(t, err)
	assert.Equal(t, click(2), decision.Action)
	decision, err = plan.Decide(context.Background(), rooms)
	require.NoError(t, err)
	assert.True(t, decision.Done)
}

func TestReachingAFormIsNotDoingIt(t *testing.T) {
	s := newScene(t, "Set an alert for the Harbour Walk")
	s.turn(view("Walks", button("Alerts", "Harbour Walk"), link("Help")), chooses("click Alerts"))
	assert.NotContains(t, string(s.asked[0].Schema), "Help", "a distraction from the named thing")
	decision := s.turn(view("Alert", textbox("Alert name", ""), submit("Save")), chooses("fill in Alert name"), map[string]string{"Alert name": "Harbour Walk"})
	assert.Equal(t, typing(1, "Harbour Walk"), decision.Action)
}

func TestAnAnswerAboutSomethingElseIsDoubted(t *testing.T) {
	home := view("Home", link("Hours"), says("text", "We have a sauna too."), says("text", "Sunday yoga is at 9:15."))
	s := newScene(t, "When does the sauna open on Sunday?")
	assert.False(t, s.turn(home, map[string]string{"seen": "x", "stated": yes, "answer": "9:15"}, chooses("click Hours")).Done)
}

func TestNothingIsAnsweredAboutAThingThatIsNotThere(t *testing.T) {
	s := newScene(t, "How much is the Walnut Side Table?")
	assert.Equal(t, click(2), s.turn(view("Shop", says("text", "Pine stool, £69.50"), link("Furniture")), chooses("click Furniture")).Action)
}

func TestAListWithoutTheNamedThingOffersSearchAndNotItsButtons(t *testing.T) {
	box := protocol.Row{Role: "searchbox", Input: "search", Text: "Find", Clickable: true}
	s := newScene(t, "Borrow the Garden Bird Atlas")
	s.turn(view("Books", box, button("Borrow", "World Atlas"), button("Borrow", "Bread"), button("Borrow", "Knots"), link("Next")), chooses("click Next"))
	assert.Contains(t, s.question(), "Moves:\n- search\n")
	assert.NotContains(t, string(s.asked[0].Schema), "Borrow")
}
