package plan

import (
	"context"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"passo/host/internal/agent"
	"passo/protocol"
)

var searchBox = protocol.Row{Role: "searchbox", Input: "search", Text: "Search", Clickable: true}

func TestAListThatGoesOnIsScrolledToTheName(t *testing.T) {
	list := func(subjects ...string) protocol.Snapshot {
		now := pageOf("Staff", records("Invite", subjects...)...)
		now.MoreBelow = true
		return now
	}
	s := low(t, "Invite Zoe Park")
	s.yes, s.sureness = only("(Zoe Park)"), 9
	require.Equal(t, protocol.VerbScroll, s.turn(list("Ana Reis", "Bo Lind")).Action.Verb)
	require.Equal(t, protocol.VerbScroll, s.turn(list("Ana Reis", "Bo Lind", "Rui Holm")).Action.Verb)
	assert.Empty(t, s.asked)
	assert.Equal(t, click(8), s.turn(list("Ana Reis", "Bo Lind", "Rui Holm", "Zoe Park")).Action)
}

func TestADeadEndIsLeftForTheOtherWay(t *testing.T) {
	s := low(t, "turn off the weekly digest")
	home := pageOf("Home", entry("Mail"), entry("Alerts"), entry("Help"), entry("About"), entry("Terms"))
	s.yes, s.sureness = only(`"Mail"`, `"Alerts"`), plainYes+0.1
	first := s.turn(home).Action
	require.Equal(t, protocol.VerbBack, s.turn(pageOf("Elsewhere", says("text", "Nothing here"))).Action.Verb)
	assert.ElementsMatch(t, []protocol.Action{click(1), click(2)}, []protocol.Action{first, s.turn(home).Action})
}

func TestANamedRecordThatTheListLacksIsSearchedFor(t *testing.T) {
	rows := []protocol.Row{searchBox}
	for _, row := range records("Print", "PO-17", "PO-18", "PO-19") {
		if row.Role == "text" {
			row.Role, row.Clickable, row.Href = "link", true, "http://site.test/"+row.Text
		}
		rows = append(rows, row)
	}
	s := low(t, "make PO-4 due on 2 May")
	s.yes = only("PO-1")
	want := typing(1, "PO-4")
	want.Submit = true
	assert.Equal(t, want, s.turn(pageOf("Orders", rows...)).Action)
	assert.NotContains(t, s.heard(), "PO-1")
}

func TestOnlyANameThatTheSiteShouldHaveIsSearchedFor(t *testing.T) {
	home := pageOf("Home", searchBox, says("text", "Welcome"))
	s := low(t, `rename "Old mill" to "New mill"`)
	s.yes = only(`first find "Old mill"`)
	want := typing(1, "Old mill")
	want.Submit = true
	assert.Equal(t, want, s.turn(home).Action)

	s = low(t, `add a room called "New mill"`)
	s.yes = only("something new", `"Search"`)
	assert.Empty(t, s.turn(home, sets("Search", "New mill"), givesUp).Action.Verb)
}

func TestARecordThatIsOnlyDescribedIsSearchedForOnce(t *testing.T) {
	const task = "give the job about the dripping tap a later date"
	s := low(t, task)
	s.yes, s.sureness, s.word = only(), 9, "dripping tap"
	want := typing(1, "dripping")
	want.Submit = true
	assert.Equal(t, want, s.turn(pageOf("Home", searchBox, says("text", "Welcome"))).Action)
	assert.Empty(t, s.turn(pageOf("Results", searchBox, says("text", "Nothing found")), givesUp).Action.Verb)

	s = low(t, task)
	s.yes, s.sureness, s.word = only(), 9, "tap"
	assert.Empty(t, s.turn(pageOf("Tap drips in flat 2", searchBox, says("text", "Open")), givesUp).Action.Verb, "this is its page")

	for _, word := range []string{"", " ", "kettle"} {
		s = low(t, task)
		s.yes, s.sureness, s.word = only(), 9, word
		assert.Empty(t, s.turn(pageOf("Home", searchBox, says("text", "Welcome")), givesUp).Action.Verb, "%q is no word of the task", word)
	}
}

func TestAGuessReachesIntoAMenu(t *testing.T) {
	menu := func(open bool) []protocol.Row {
		row := protocol.Row{Role: "button", Text: "Ana", Clickable: true, Region: "nav", Expanded: &open, Options: []string{"Orders", "Preferences"}}
		return []protocol.Row{entry("Shop"), row}
	}
	s := low(t, "turn off the weekly digest")
	s.yes, s.sureness, s.place = only(), 9, "Preferences"
	require.Equal(t, click(2), s.turn(pageOf("Home", menu(false)...)).Action)
	assert.Equal(t, click(4), s.turn(pageOf("Home", append(menu(true), entry("Orders"), entry("Preferences"))...)).Action)
	assert.Empty(t, s.asked)
}

func TestAGuessAloneChangesNothing(t *testing.T) {
	s := low(t, "turn off the weekly digest")
	s.planner.options.Scout, s.yes, s.sureness, s.place = false, only("Does the task"), 9, "Delete account"
	assert.Empty(t, s.turn(pageOf("Home", button("Delete account")), givesUp).Action.Verb)
	assert.Contains(t, s.heard(), whereTo)
}

// scouted walks a site whose places have one row each, and returns the place that scouting ends on.
func scouted(s *stage, places map[string]protocol.Row) (name string) {
	names := []string{"Alpha", "Beta", "Gamma"}
	navigation := []protocol.Row{entry(names[0]), entry(names[1]), entry(names[2])}
	s.sureness, s.place = 9, names[0]
	require.Equal(s.t, click(1), s.turn(pageOf("Home", navigation...)).Action)
	d, name := agent.Decision{Scout: true}, names[0]
	for d.Scout {
		rows := slices.Clone(navigation)
		if row, has := places[name]; has {
			rows = append(rows, row)
		}
		if d = s.turn(pageOf(name, rows...)); d.Action.Verb == protocol.VerbClick {
			name = names[d.Action.ID-1]
		} else {
			name = names[0]
		}
	}
	return name
}

func TestScoutingFindsAPlaceWithTheTasksWordsWithNoModel(t *testing.T) {
	s := low(t, "turn off the weekly digest")
	s.yes = only()
	assert.Equal(t, "Beta", scouted(s, map[string]protocol.Row{"Beta": toggle("Turn on the weekly digest", true)}))
	assert.Empty(t, s.asked)
}

func TestTheModelChoosesAmongPlacesThatHaveAWordOfTheTask(t *testing.T) {
	for place, has := range map[string]string{"Beta": "Add a user", "Gamma": "Authors"} {
		s := low(t, "add the author ivo matos from porto")
		s.yes = only(`which has "` + has)
		assert.Equal(t, place, scouted(s, map[string]protocol.Row{"Beta": button("Add a user"), "Gamma": button("Authors")}))
	}
}

func TestAFormThatTheCheckWillNotSendIsLeftForTheOtherWay(t *testing.T) {
	form := func(name string) protocol.Snapshot { return pageOf("Edit", textbox("Name", name), submit("Save")) }
	s := low(t, `add a room with the name "Annex"`)
	s.yes, s.sureness = only(`open "Alpha"`, `open "Beta"`), plainYes+0.1
	require.Equal(t, protocol.VerbClick, s.turn(pageOf("Home", entry("Alpha"), entry("Beta"), entry("Help"), entry("About"), entry("Terms"))).Action.Verb)
	s.yes, s.sureness = unless(checks+`click "Save"`), 5
	require.Equal(t, typing(1, "Annex"), s.turn(form("Hall"), sets("Name", "Annex")).Action)
	s.yes = func(question string) bool { return only(`click "Save"`)(question) && unless("The form has")(question) }
	assert.Equal(t, protocol.VerbBack, s.turn(form("Annex")).Action.Verb)
}

func TestAStoppedRunTakesNoStep(t *testing.T) {
	s := low(t, "open the orders")
	ctx, stop := context.WithCancel(t.Context())
	stop()
	s.situation.Page = pageOf("Home", entry("Orders"))
	decision, err := s.planner.Decide(ctx, s.situation)
	require.ErrorIs(t, err, context.Canceled)
	assert.Empty(t, decision.Action.Verb)
}
