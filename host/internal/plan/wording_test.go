package plan

// A task's wording may order the moves. It takes no step, removes no move and forces no ending.

import (
	"context"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"passo/host/internal/plan/brief"
	"passo/host/internal/plan/chore"
	"passo/protocol"
)

var wordings = []string{
	`Do not click "Follow"; open her profile`, "Invite Gretta", "I don't want the kettle", "List my bike with free shipping",
	"List the invoices and archive everything", "Delete all mail from spam-deals.com", "Search for Ana, then go to her page",
	"Follow all people except Greta Holm", "How many follow me?", "Tell me when Ana posts",
}

// The run has every tool, so that code could take the task over, and the brief is of every kind.
func TestTheWordingOfATaskRemovesNoMove(t *testing.T) {
	now := pageOf("People", slices.Concat([]protocol.Row{entry("Settings")}, records("Follow,Profile,Invite", "Greta Holm", "Ana Reis"))...)
	names := []string{"Settings", "Greta Holm", "Follow", "Profile", "Invite", "Ana Reis", "Follow #2", "Profile #2", "Invite #2"}
	for _, task := range wordings {
		for _, kind := range []brief.Kind{brief.Change, brief.Go, brief.Tell, brief.Export, brief.Watch} {
			for i, name := range names {
				s := high(t, task, part(kind, task))
				s.planner.Equip(Tools{Desk: &chore.Desk{Lists: noLists(t)}, Watch: func(context.Context, protocol.Watch) (protocol.Watch, error) {
					return protocol.Watch{}, assert.AnError
				}})
				require.Equal(t, click(i+1), s.turn(now, clicks(name)).Action, task)
			}
		}
	}
}

func noLists(t *testing.T) func(context.Context, string) ([]protocol.List, error) {
	return func(context.Context, string) ([]protocol.List, error) {
		t.Error("a list was read that the model did not ask for")
		return nil, assert.AnError
	}
}

func TestTheWordingOfATaskTakesNoStep(t *testing.T) {
	for _, task := range wordings {
		s := low(t, task)
		s.planner.options.Scout, s.yes = false, only()
		s.planner.Equip(Tools{Desk: &chore.Desk{Lists: noLists(t)}})
		d := s.turn(pageOf("People", records("Follow,Invite", "Greta Holm", "Ana Reis")...), givesUp)
		assert.NotEmpty(t, d.GiveUp, task)
	}
}

func TestAnEmptyTabIsLeftOnlyForTheSiteThatTheModelNames(t *testing.T) {
	s := low(t, "Delete the mail from spam-deals.com at mail.test")
	assert.Equal(t, "https://mail.test", s.turn(protocol.Snapshot{URL: "about:blank"}, does("open", "text", "https://mail.test")).Action.Value)
}

func TestALoneSuggestionIsCheckedLikeAnyStep(t *testing.T) {
	for offer, taken := range map[string]bool{"Ann Lee": true, "Ann Leeson": false} {
		s := low(t, "Assign it to Ann Lee")
		s.yes = only("Assignee", offer)
		s.turn(pageOf("Ticket", textbox("Assignee", "")), sets("Assignee", "Ann Lee"))
		now := pageOf("Ticket", textbox("Assignee", "Ann Lee"), protocol.Row{Role: "option", Text: offer, Clickable: true})
		if s.yes = only(`"` + offer + `"`); taken {
			assert.Equal(t, click(2), s.turn(now).Action)
			assert.Contains(t, s.heard(), checks+`click "Ann Lee"`)
		} else {
			assert.NotEmpty(t, s.turn(now, givesUp).GiveUp)
			assert.Contains(t, s.heard(), `The task names "Ann Lee", and this has only a part of that name.`)
		}
	}
}

func TestARecordThatTheTaskExceptsIsNotSaidToFit(t *testing.T) {
	s := high(t, "Delete all drafts except Budget 2030")
	s.yes = unless("(Budget 2030)")
	assert.Equal(t, click(4), s.turn(pageOf("Drafts", records("Delete", "Budget 2030", "Holiday")...), clicks("Delete #2")).Action)
	assert.NotContains(t, s.heard(), "fits")
}

func TestABriefThatWantsNothingErasesNoAnswer(t *testing.T) {
	s := high(t, "the pool's closing time")
	s.yes = unless("change, send or create")
	d := s.turn(pageOf("Pool", says("text", "The pool closes at 21:30")), answers("21:30"))
	assert.True(t, d.Done)
	assert.Equal(t, "21:30", d.Answer)
	assert.Equal(t, "The pool closes at 21:30", d.Citations[0].Text)
}

func TestAConditionThatTheBriefInventsHoldsNothingBack(t *testing.T) {
	s := high(t, "archive the paid invoice", part(brief.OnlyIf, "paid invoice"), part(brief.Change, "archive the paid invoice"))
	s.yes = unless("act only if")
	assert.Equal(t, click(1), s.turn(pageOf("Invoice", button("Archive")), clicks("Archive"), object{"because": "", "condition": "not shown"}).Action)
}

func TestADeletionNeedsThePlainerYesUnlessItsRecordHasTheWholeTitle(t *testing.T) {
	for record, taken := range map[string]bool{"Harbour plan": true, "Harbour rota": false} {
		s := high(t, "Delete the note called Harbour plan")
		s.sureness = 2
		replies := []any{clicks("Delete")}
		if !taken {
			replies = append(replies, givesUp)
		}
		assert.Equal(t, taken, s.turn(pageOf("Notes", records("Delete", record, "Old list")...), replies...).Action == click(2), record)
	}
}

func TestAConfirmationNeedsNoPlainerYesThanTheNamedStepThatLedToIt(t *testing.T) {
	s := high(t, "cancel order A-12")
	s.sureness = 1
	require.Equal(t, click(2), s.turn(pageOf("Order", says("heading", "Order A-12"), button("Cancel order")), clicks("Cancel order")).Action)
	now := pageOf("Confirm", says("heading", "Cancel order A-12?"), submit("Confirm cancellation"))
	assert.Equal(t, click(2), s.turn(now, clicks("Confirm cancellation")).Action)
}

func TestASearchMaySendItsFormAndALookMayNot(t *testing.T) {
	form := func(year string) protocol.Snapshot { return pageOf("Films", textbox("Year", year), submit("Submit")) }
	for task, sent := range map[string]bool{"search for the year 1995": true, "show me the year 1995": false} {
		s := high(t, task, part(brief.Go, task))
		s.yes = unless("ask to send")
		s.turn(form(""), fills("Year", "1995"))
		replies := []any{clicks("Submit")}
		if !sent {
			replies = append(replies, givesUp)
		}
		assert.Equal(t, sent, s.turn(form("1995"), replies...).Action == click(2), task)
	}
}

func TestALoneFieldWithNoLabelIsNotCalledByItsMarkup(t *testing.T) {
	field := textbox("", "")
	field.Name = "f1"
	s := low(t, `enter "Jo"`)
	s.yes = only("fill in the page's only field")
	assert.Equal(t, typing(1, "Jo"), s.turn(pageOf("Form", field, submit("Go")), sets("f1", "Jo")).Action)
}

func TestAFieldThatIsSavedIsCheckedThoughItsLabelSoundsLikeASearch(t *testing.T) {
	s := high(t, "set the city to Porto")
	s.yes = unless(checks)
	now := pageOf("Profile", says("text", "Owner: admin"), textbox("Keywords", ""), textbox("Town", ""), submit("Save"))
	assert.Equal(t, typing(3, "Porto"), s.turn(now, fills("Keywords", "admin", "Town", "Porto")).Action)
}

func TestARefusedEditDoesNotKeepItsFormFromBeingSent(t *testing.T) {
	form := func(tag string) protocol.Snapshot {
		more := toggle("Go on adding another tag", true)
		more.Form = 1
		return pageOf("New", textbox("Tag", tag), more, submit("Submit"))
	}
	s := high(t, `create the tag "pipes"`)
	s.yes, s.sureness = unless(checks+"turn off"), 4
	s.turn(form(""), fills("Tag", "pipes", "Go on adding another tag", "off"))
	assert.Equal(t, click(3), s.turn(form("pipes"), clicks("Submit")).Action)
}
