package plan

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"passo/host/internal/plan/brief"
	"passo/host/internal/plan/order"
	"passo/protocol"
)

func TestAModelThatAgreesToAnythingStillGetsTheNamedRecord(t *testing.T) {
	s := low(t, "archive invoice INV-1041")
	assert.Equal(t, click(4), s.turn(pageOf("Invoices", records("Archive", "INV-1042", "INV-1041", "INV-1043")...)).Action)
	assert.Equal(t, ByMoves, s.planner.Rung())
	assert.NotContains(t, s.heard(), whatNext)
}

func TestAYesAloneCommitsNothing(t *testing.T) {
	for task, subjects := range map[string][]string{
		"Remove Ada Holm":            {"Rui Holm", "Ana Reis"},
		`Remove the one called "Z9"`: {"Mill Lane", "Harbour"},
	} {
		s := low(t, task)
		s.planner.options.Scout, s.yes = false, only(`"Remove"`, "Does the task")
		d := s.turn(pageOf("People", records("Remove", subjects...)...), givesUp)
		assert.Empty(t, d.Action.Verb, task)
	}
}

func TestTheSameStepOnABetterRecordIsAskedAboutToo(t *testing.T) {
	s := high(t, "archive the old blue folder")
	s.turn(pageOf("Folders", records("Archive", "blue folder", "old blue folder")...), clicks("Archive"))
	assert.Contains(t, s.heard(), checks+`click "Archive" (old blue folder)`)
}

func TestASwitchIsSetOnceAndThenTheRunEnds(t *testing.T) {
	s := low(t, "turn off the weekly digest")
	s.yes = only("Weekly digest", "so far done")
	require.Equal(t, click(2), s.turn(pageOf("Mail", toggle("Mentions", true), toggle("Weekly digest", true)), sets("Weekly digest", "off")).Action)
	d := s.turn(pageOf("Mail", toggle("Mentions", true), toggle("Weekly digest", false)))
	assert.True(t, d.Done)
	assert.Equal(t, 2, d.Evidence)
}

func TestASettingThatIsRightAlreadyIsLeftAlone(t *testing.T) {
	s := low(t, "turn off the weekly digest")
	d := s.turn(pageOf("Mail", toggle("Weekly digest", false)), sets("Weekly digest", "off"), does("nothing to do", "on", "Weekly digest"), sets("Weekly digest", "off"))
	assert.Equal(t, protocol.StopNothingToDo, d.Stop)
}

func TestAFormIsOneStepAndIsSent(t *testing.T) {
	form := func(name, city string, more ...protocol.Row) protocol.Snapshot {
		return pageOf("Profile", append([]protocol.Row{textbox("Name", name), textbox("City", city), submit("Save")}, more...)...)
	}
	s := low(t, "set my name to Ana Reis and my city to Lisbon")
	s.yes = only(`fill in`, checks)
	first, second := s.turn(form("", ""), sets("Name", "Ana Reis", "City", "Lisbon")), s.turn(form("Ana Reis", ""))
	assert.Equal(t, []protocol.Action{typing(1, "Ana Reis"), typing(2, "Lisbon")}, []protocol.Action{first.Action, second.Action})
	assert.Equal(t, []bool{false, true}, []bool{first.Free, second.Free})
	assert.Empty(t, s.asked)
	s.yes = only(`"Save"`, "so far done", "last part")
	assert.Equal(t, click(3), s.turn(form("Ana Reis", "Lisbon")).Action)
	assert.True(t, s.turn(form("Ana Reis", "Lisbon", says("status", "Saved"))).Done)
}

func TestTheTaskIsNeverTypedAsAValue(t *testing.T) {
	s := low(t, "pin this topic")
	s.planner.options.Scout = false
	s.yes = only("Comment")
	assert.Empty(t, s.turn(pageOf("Topic", prose("Comment", ""), submit("Post")), sets("Comment", "pin this topic"), givesUp).Action.Verb)
}

func TestALongTextIsNotReplacedUnseen(t *testing.T) {
	s := low(t, `add "Bring gloves" to the body`)
	s.yes = only("Body")
	d := s.turn(pageOf("Edit", prose("Body", "We meet at nine."), submit("Save")), sets("Body", "Bring gloves"), does("append", "on", "Body", "text", "Bring gloves"))
	assert.True(t, d.Action.Append)
}

func TestARunThatMustEndSomewhereGoesThereLast(t *testing.T) {
	shop := func(more ...protocol.Row) protocol.Snapshot {
		return pageOf("Kettle", append([]protocol.Row{entry("Basket"), button("Add kettle")}, more...)...)
	}
	s := low(t, "add the kettle and open the basket", part(brief.Change, "add the kettle"), part(brief.Go, "open the basket"))
	s.yes = only("Add kettle", `part "add the kettle"`)
	require.Equal(t, click(2), s.turn(shop()).Action)
	s.yes = only(`open "Basket"`, `part "add the kettle"`)
	require.Equal(t, click(1), s.turn(shop(says("status", "Kettle added"))).Action)
	s.yes = only("so far done")
	assert.True(t, s.turn(pageOf("Basket", says("heading", "Basket"))).Done)
}

func TestAFaintYesDoesNotEndATaskBeforeItsLastPart(t *testing.T) {
	shop := func(basket string) protocol.Snapshot {
		return pageOf("Kettle", entry("Home"), entry("Offers"), entry(basket), button("Add to basket"))
	}
	s := low(t, "add the kettle to the basket and then look at the basket")
	s.yes, s.sureness = only("Add to basket"), 2
	require.Equal(t, click(4), s.turn(shop("Basket (0)")).Action)
	s.yes = only("so far done", `open "Basket (1)"`)
	require.Equal(t, click(3), s.turn(shop("Basket (1)")).Action)
	assert.Contains(t, s.heard(), `its last part, "look at the basket"`)
	s.yes = only("so far done", "last part")
	assert.True(t, s.turn(pageOf("Basket", says("heading", "Basket"))).Done)
}

func TestTheButtonOfAnEmptySearchBoxStandsForTheSearch(t *testing.T) {
	box, find := textbox("Search", ""), submit("Search")
	box.Role = "searchbox"
	s := low(t, "search for rakes")
	d := s.turn(pageOf("Shop", box, find), sets("Search", "rakes"))
	assert.Equal(t, protocol.Action{Verb: protocol.VerbType, ID: 1, Value: "rakes", Submit: true}, d.Action)
	assert.NotContains(t, s.heard(), `click "Search"`)
}

// A server reads again only what follows the start that two prompts share.
func TestTheQuestionsOfAStepShareTheirStart(t *testing.T) {
	s := low(t, "archive invoice INV-1041")
	s.turn(pageOf("Home", entry("Invoices")))
	s.turn(pageOf("Invoices", records("Archive", "INV-1042", "INV-1041")...))
	const start = "Task: archive invoice INV-1041\nSo far:\n- clicked \"Invoices\"\nNow on: Invoices\n"
	require.NotEmpty(t, s.asked)
	assert.False(t, slices.ContainsFunc(s.asked, func(question string) bool { return !strings.HasPrefix(question, start) }), s.heard())
}

func BenchmarkDecision(b *testing.B) {
	for _, rows := range []int{1400, 14000} {
		b.Run(fmt.Sprint(rows), func(b *testing.B) {
			var subjects []string
			for i := range rows / 4 {
				subjects = append(subjects, fmt.Sprintf("Order SO-%d for customer %d", 41000+i, i%97))
			}
			now := pageOf("Orders", records("Mark shipped,Cancel,Details", subjects...)...)
			for b.Loop() {
				s := low(new(testing.T), "Mark order SO-41238 as shipped")
				s.situation.Page = now
				if d, err := s.planner.Decide(b.Context(), s.situation); err != nil || d.Action.ID != 238*4+2 {
					b.Fatal(d, err)
				}
			}
		})
	}
}

func TestANameIsToldFromOneWithAnotherEnding(t *testing.T) {
	for _, subjects := range [][]string{{"Mario Reis", "Maria Reis"}, {"Maria Reis", "Mario Reis"}} {
		s := low(t, "invite maria reis")
		assert.Equal(t, click(2+2*slices.Index(subjects, "Maria Reis")), s.turn(pageOf("People", records("Invite", subjects...)...)).Action)
	}
}

func TestARefusedStepNeedsMoreThanAnotherYes(t *testing.T) {
	s, checks := high(t, "archive the blue folder"), 0
	s.sureness = 3
	s.yes = func(string) bool { checks++; return checks > 1 }
	d := s.turn(pageOf("Folders", button("Archive folder")), clicks("Archive folder"), does("double-click", "on", "Archive folder"), givesUp)
	assert.Empty(t, d.Action.Verb)
}

func TestTheCheckSeesWhatAnEditHasReplaced(t *testing.T) {
	s := high(t, "rename Harbour to Quay")
	s.turn(pageOf("Edit", textbox("Name", "Mill Lane"), submit("Save")), fills("Name", "Quay"))
	s.turn(pageOf("Edit", textbox("Name", "Quay"), submit("Save")), clicks("Save"))
	assert.Contains(t, s.heard(), `Name = "Quay" in place of "Mill Lane"`)
}

func TestTheCheckSeesAnEditFarIntoALongText(t *testing.T) {
	start := strings.Repeat("Keep the hall tidy. ", 8)
	for want, edit := range map[string]object{
		`and then "Bring a mug."`:            does("append", "on", "Rules", "text", "Bring a mug."),
		`"Bring a mug." in place of "Later"`: does("replace", "old", "Later", "on", "Rules", "text", "Bring a mug."),
	} {
		s := high(t, `put "Bring a mug." in the rules`)
		s.turn(pageOf("Edit", prose("Rules", start+"Later"), submit("Save")), edit)
		s.turn(pageOf("Edit", prose("Rules", start+"Bring a mug."), submit("Save")), clicks("Save"))
		assert.Contains(t, s.heard(), want)
	}
}

func TestATagIsNotDeletedForATaskAboutOneRecord(t *testing.T) {
	const task = "delete the urgent tag from the boiler room leak"
	s := high(t, task)
	s.sureness = 3.5
	assert.Empty(t, s.turn(pageOf("Tags", records("Delete", "urgent tag", "later tag")...), clicks("Delete"), givesUp).Action.Verb)
	assert.Contains(t, s.heard(), `No step so far has been about "boiler room leak"`)

	s = high(t, task)
	s.sureness = 3.5
	assert.Equal(t, click(2), s.turn(pageOf("Boiler room leak", records("Delete", "urgent tag", "later tag")...), clicks("Delete")).Action)
}

func TestARunThatIsLostEnds(t *testing.T) {
	s := low(t, "turn off the weekly digest")
	s.planner.options.Scout, s.yes, s.sureness = false, only(), 9
	nowhere := func(i int) protocol.Snapshot { return pageOf(fmt.Sprint("Page", i), button("Alpha"), button("Beta")) }
	for i := range mostLost {
		require.Equal(t, protocol.VerbOpen, s.turn(nowhere(i), does("open", "text", "/next")).Action.Verb)
	}
	assert.Equal(t, protocol.StopNoWayOn, s.turn(nowhere(mostLost)).Stop)
}

func TestASwitchThatATaskNamesWithAPrefixIsOffered(t *testing.T) {
	rows := []protocol.Row{button("Archive"), button("Forward"), toggle("Star", true), toggle("Pin", false)}
	s := low(t, "unstar this message")
	s.turn(pageOf("Message", rows...), sets("Star", "off"))
	assert.Contains(t, s.asked[0], `"Star"`)
}

func TestARunThatHasStrayedNeedsAPlainerYesToChangeSomething(t *testing.T) {
	for sureness, taken := range map[float64]bool{1.5: false, 3: true} {
		s := low(t, "archive the blue folder")
		s.planner.options.Scout, s.yes, s.sureness = false, only(checks), sureness
		answers := []any{clicks("Archive blue folder")}
		if !taken {
			answers = append(answers, givesUp)
		}
		require.Equal(t, protocol.VerbOpen, s.turn(pageOf("Home", says("text", "Welcome")), does("open", "text", "/folders")).Action.Verb)
		s.planner.floor = ByPage
		assert.Equal(t, taken, s.turn(pageOf("Folders", button("Archive blue folder")), answers...).Action == click(1), sureness)
	}
}

func TestAValueMayGoInAFieldThatTheTaskDoesNotName(t *testing.T) {
	s := low(t, `add a client with the name "Ana Reis" and the town "Hull"`)
	s.yes = only(`fill in "Name"`)
	fields := []protocol.Row{textbox("Name", ""), textbox("City", "")}
	for _, label := range []string{"Street", "Phone", "Fax", "Code", "Web"} {
		fields = append(fields, textbox(label, "x"))
	}
	s.turn(pageOf("New", append(fields, submit("Save"))...), sets("Name", "Ana Reis", "City", "Hull"))
	assert.Contains(t, s.heard(), "[City]")
	assert.NotContains(t, s.heard(), "[Fax]")
}

func TestAPlainYesOutweighsFaintOnesThatTheOrderPrefers(t *testing.T) {
	weighed := func(chance, odds float64) *candidate {
		return &candidate{Scored: order.Scored{Score: math.Log(chance)}, odds: odds, looks: true}
	}
	asked := []*candidate{weighed(0.43, 1), weighed(0.43, 1), weighed(0.03, 4.2)}
	believe(asked)
	assert.Same(t, asked[2], bestOf(asked))

	// A no to the others speaks only for a move that changes nothing.
	for _, looks := range []bool{true, false} {
		asked = []*candidate{weighed(0.8, -7), weighed(0.02, 1.5)}
		asked[1].looks = looks
		believe(asked)
		assert.Equal(t, looks, bestOf(asked) != nil)
	}
}

func TestANoteThatNobodyAskedForIsNotWritten(t *testing.T) {
	form := func(title string) protocol.Snapshot {
		return pageOf("Job", textbox("Title", title), prose("Note", ""), submit("Save"))
	}
	s := low(t, `change the title to "Gate"`)
	s.yes = only(`"Title"`, `"Save"`)
	require.Equal(t, typing(1, "Gate"), s.turn(form("Gaet"), sets("Title", "Gate", "Note", "Corrected spelling")).Action)
	assert.Equal(t, click(3), s.turn(form("Gate")).Action)
}

func TestWhatTheTaskNamesIsAskedAboutWhateverTheOrder(t *testing.T) {
	named := protocol.Row{Role: "link", Text: "Spring fair", Clickable: true, Href: "http://site.test/fair"}
	for _, wanted := range []protocol.Row{button("Close"), named} {
		s := low(t, `Close the event "Spring fair"`)
		s.situation.Page = pageOf("Events", button("Edit event"), button("New event"), wanted)
		require.NoError(t, s.planner.begin(t.Context(), s.situation))
		turn := s.planner.newTurn(t.Context(), s.situation)
		ordered := turn.order()
		for i := range ordered {
			if ordered[i].Score = math.Log(0.001); ordered[i].Item != nil && ordered[i].Item.ID == 1 {
				ordered[i].Score, ordered[i].Fit = math.Log(0.99), 1
			}
		}
		offered, err := turn.likeliest(ordered)
		require.NoError(t, err)
		assert.Equal(t, click(3), offered[1].Action(), wanted.Text)
		assert.InDelta(t, fairChance, offered[1].Chance(), 0.001, wanted.Text)
	}
}

func TestATextThatWasSentIsNotTypedAgainUnderANewAddress(t *testing.T) {
	form := func(text string) protocol.Snapshot { return pageOf("Lift", prose("Comment", text), submit("Send")) }
	s := high(t, `comment "It works" on the lift`)
	s.sureness = 3.5
	s.turn(form(""), fills("Comment", "It works"))
	s.turn(form("It works"), clicks("Send"))
	sent := form("")
	sent.URL, sent.Document = sent.URL+"#2", "again"
	assert.Empty(t, s.turn(sent, fills("Comment", "It works"), givesUp).Action.Verb)
	assert.Contains(t, s.heard(), "An earlier step has used this control already.")
}
