package plan

// This file holds the decisions that the state of the page forces, and those that carry on with one made before.

import (
	"fmt"
	"slices"
	"strings"

	"passo/host/internal/agent"
	"passo/host/internal/model/ask"
	"passo/host/internal/plan/atlas"
	"passo/host/internal/plan/fill"
	"passo/host/internal/plan/moves"
	"passo/host/internal/plan/scene"
	"passo/protocol"
)

// reflexes is what those decisions remember.
type reflexes struct {
	// queue holds the edits that one answer about a form has still to make, for the reason in why.
	queue []fill.Edit
	why   string
	// restless is a document that stayed busy through a wait.
	restless string
	// asked are the questions put to the user.
	asked []string
	// sought is the name that the run is scrolling to, and scrolls counts all such steps.
	sought  string
	scrolls int
	// reloaded is the count of deeds at which the page was last loaded again, to see whether a change has lasted.
	reloaded int
}

// answerDialog accepts a native dialog if that passes the check.
func (t *turn) answerDialog() (*agent.Decision, error) {
	dialog := t.Page.Dialog
	if dialog == nil || dialog.Kind == "alert" {
		return nil, nil
	}
	t.table = []string{"A dialog asks: " + ask.Fit(dialog.Message, 2*ask.LineSize)}
	accept, words := protocol.Action{Verb: protocol.VerbDialog, Value: "accept"}, `press "OK"`
	if dialog.Kind == "prompt" {
		var reply struct{ Text string }
		if err := t.Model.For(t.ctx, &reply, t.Story()+t.table[0]+"\nWhat do you type?", ask.Shape{"text": fill.Text(t.Scene)}); err != nil {
			return nil, err
		}
		accept.Value, words = "accept:"+reply.Text, "type "+ask.Quote(reply.Text)+" and "+words
	}
	if decision, err := t.take("This goes on with the task.", words, nil, accept); decision != nil || err != nil {
		return decision, err
	}
	return act("The dialog asks for something that the task does not.", protocol.Action{Verb: protocol.VerbDialog, Value: "dismiss"}), nil
}

// outwait waits for a page that says it is loading, twice at most.
func (t *turn) outwait() (*agent.Decision, error) {
	if !t.Page.Busy || t.restless == t.Page.Document {
		return nil, nil
	}
	if t.notes.Last().Action.Verb == protocol.VerbWait {
		t.restless = t.Page.Document
	}
	return act("The page is still loading.", protocol.Action{Verb: protocol.VerbWait}), nil
}

// edit checks some edits, and starts on those that pass. Together they count as one step.
func (t *turn) edit(why string, edits []fill.Edit) (*agent.Decision, error) {
	t.queue, t.why = nil, why
	for _, edit := range edits {
		if passed, err := t.take(why, edit.String(), edit.Item, edit.Action); err != nil {
			return nil, err
		} else if passed != nil {
			t.queue = append(t.queue, edit)
		}
	}
	return t.takeEdit(), nil
}

// nextEdit goes on with a form. It gives the rest up once an edit has failed, and pauses for a suggestion to be chosen.
func (t *turn) nextEdit() (*agent.Decision, error) {
	if last := t.notes.Last(); last.Change.Navigated || last.Sent || last.Result == protocol.ResultRefused {
		t.queue = nil
	}
	if len(t.queue) == 0 || slices.ContainsFunc(t.Outline.Items, t.isOffered) {
		return nil, nil
	}
	decision := t.takeEdit()
	if decision != nil {
		decision.Free = true
	}
	return decision, nil
}

func (t *turn) takeEdit() *agent.Decision {
	for len(t.queue) > 0 {
		next := t.queue[0]
		t.queue = t.queue[1:]
		if item := t.Outline.Again(next.Item); item != nil && item.IsOn() == next.Item.IsOn() {
			next.Action.ID = item.ID
			return &agent.Decision{Intent: t.why, Action: next.Action, Draft: next.IsDraft(t.Scene)}
		}
	}
	return nil
}

// mostScrolls bounds the scrolls of one run that are made in search of a name.
const mostScrolls = 60

// seek scrolls towards a name, or else the first of the task's that is missing, as a list that loads its records on the way needs.
func (t *turn) seek(name string) *agent.Decision {
	if missing := t.Missing(); name == "" && len(missing) > 0 {
		name = missing[0]
	}
	t.sought, t.scrolls = name, t.scrolls+1
	return &agent.Decision{Intent: "What is wanted has not shown yet.", Action: moves.Move{Kind: moves.Scroll}.Action(), Free: t.scrolls <= mostScrolls}
}

// goOnSeeking scrolls on while that brings new rows, until the name shows.
func (t *turn) goOnSeeking() (*agent.Decision, error) {
	last := t.notes.Last()
	if t.sought == "" || last.Action.Verb != protocol.VerbScroll || len(last.Change.Appeared)+len(last.Change.Changed) == 0 ||
		!t.Page.MoreBelow || t.scrolls >= mostScrolls || scene.Holds(t.sought, t.notes.Read()...) {
		t.sought = ""
		return nil, nil
	}
	return t.seek(t.sought), nil
}

// startScouting returns nil where scouting is off, or there is nowhere to look.
func (t *turn) startScouting() (*agent.Decision, error) {
	if !t.options.Scout || len(t.notes.Senders()) > 0 || !t.scout.Start(t.Outline, t.order()) {
		return nil, nil
	}
	return t.goOnScouting()
}

func (t *turn) goOnScouting() (*agent.Decision, error) {
	if !t.scout.Active() {
		return nil, nil
	}
	return t.scout.Step(t.Outline, t.order(), func(find atlas.Find) (float64, error) {
		return t.Model.Odds(t.ctx, fmt.Sprintf("%sIs %s, which has %s, the place for that? Answer yes or no.", t.Request(), ask.Quote(ask.Name(find.Entry.Label())), find.Name))
	})
}

// scoutReport words what the scouting that has just ended has found, or is "".
func (t *turn) scoutReport() string {
	if len(t.scout.Finds) < 2 || !slices.ContainsFunc(t.Steps[max(0, len(t.Steps)-2):], func(step protocol.Step) bool { return step.Scout }) {
		return ""
	}
	var places []string
	for _, find := range t.scout.Finds[1:] {
		if find.Name != "" {
			places = append(places, fmt.Sprintf("%s has %s", find.Entry.Named(), ask.Name(find.Name)))
		}
	}
	return fmt.Sprintf("Looking around saw %d places. %s", len(t.scout.Finds)-1, strings.Join(places, "; "))
}
