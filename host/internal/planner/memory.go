package planner

import (
	"slices"

	"passo/host/internal/agent"
	"passo/protocol"
)

// memory is what a Planner keeps of its run, beyond the steps themselves.
type memory struct {
	// before is the page of the latest decision.
	before protocol.Snapshot
	// tries are the actions on rows, with the page that each was taken on.
	tries []try
	// filled holds the key of each form that was filled in, and settled the twinKey
	// of each box or radio button that an answer has decided.
	filled, settled map[string]bool
	// mended counts the corrections of each field, by name.
	mended map[string]int
	// edited is the row last edited, until something is done that could submit it.
	edited *protocol.Row
	// lost is set when the run has left an edit unsent, until it makes another.
	lost bool
	// seeking is set while a scroll looks for a name of the goal.
	seeking bool
	// passed are the entries on the earlier pages of a list that is being counted.
	passed []string
	// compared is set once the run has opened what the superlative of the part in hand means.
	compared bool
	// restless is a document that stayed busy through a wait.
	restless string
	// asked are the questions put to the user, and hints how many hints there were.
	asked []string
	hints int
}

type try struct {
	verb   protocol.Verb
	target protocol.Target
	page   map[string]bool
	// document bounds the life of a hover.
	document string
	// edits is how many edits the run had made by then.
	edits int
}

func newMemory() memory {
	return memory{filled: map[string]bool{}, settled: map[string]bool{}, mended: map[string]int{}}
}

// recall corrects the memory by what has happened since the latest decision.
func (t *turn) recall() {
	if len(t.Hints) != t.memory.hints { // New advice may change what a form should hold.
		t.memory.hints, t.queue = len(t.Hints), nil
		clear(t.memory.filled)
		clear(t.memory.mended)
	}
	if t.change.Navigated {
		t.memory.edited, t.queue = nil, nil
	}
}

func (t *turn) remember(action protocol.Action) {
	t.memory.before = t.Page
	i := slices.IndexFunc(t.Page.Rows, func(row protocol.Row) bool { return row.ID == action.ID })
	if i < 0 {
		return
	}
	row := t.Page.Rows[i]
	t.memory.tries = append(t.memory.tries, try{action.Verb, *agent.TargetOf(row), likeness(t.Page), t.Page.Document, countEdits(t.Steps)})
	switch {
	case row.Role == "option" && t.memory.edited != nil, t.isInterrupted() && declining.starts(row.Text): // The field stays the one that was edited.
	case isEdit(action, row):
		t.memory.edited, t.memory.lost = &row, false
	case action.Verb != protocol.VerbHover:
		commit := t.commit()
		t.memory.lost = t.memory.lost || row.Role == "link" && commit != nil && commit.Input == "" && t.goal.terms.share(row.Text) == 0
		t.memory.edited = nil
	}
}

// isEdit reports whether an action sets a value, which a page may still want saved.
func isEdit(action protocol.Action, row protocol.Row) bool {
	switch action.Verb {
	case protocol.VerbType:
		return !action.Submit
	case protocol.VerbSelect, protocol.VerbUpload:
		return true
	case protocol.VerbClick:
		return row.Checked != nil || row.Role == "option" || row.Role == "text" && !committing.starts(row.Text) && direction(row.Text) == 0
	}
	return false
}

func countEdits(steps []protocol.Step) int {
	edits := 0
	for _, step := range steps {
		toggle := step.Target != nil && slices.Contains([]string{"checkbox", "radio", "option"}, step.Target.Role)
		if !step.Idle && (toggle || step.Action.Value != "" && step.Target != nil) {
			edits++
		}
	}
	return edits
}

// likeness is what tells one page, or one view of an application, from another.
func likeness(now protocol.Snapshot) map[string]bool {
	texts := map[string]bool{}
	for _, row := range now.Rows {
		if row.Region == "" || row.Region == "main" {
			texts[row.Text] = true
		}
	}
	return texts
}

// spent returns a test of whether an action on a row has been tried on what is
// much the same page. Taking it again would undo it, double it or go in circles.
// Next on a new page of results is not spent, nor Submit after a correction.
func (t *turn) spent() func(protocol.Verb, protocol.Row) bool {
	now, edits := likeness(t.Page), countEdits(t.Steps)
	alike := slices.DeleteFunc(slices.Clone(t.memory.tries), func(tried try) bool {
		kept := 0
		for text := range tried.page {
			if now[text] {
				kept++
			}
		}
		return kept*10 < len(tried.page)*7 || tried.verb == protocol.VerbHover && tried.document != t.Page.Document
	})
	return func(verb protocol.Verb, row protocol.Row) bool {
		return slices.ContainsFunc(alike, func(tried try) bool {
			same := tried.verb == verb && tried.target.Text == row.Text && sameContext(tried.target.NearbyText, row.NearbyText)
			return same && (tried.edits == edits || row.Role != "button")
		})
	}
}

// sameContext allows for a card that has gained or lost a word, such as "In cart".
func sameContext(a, b string) bool {
	return a == b || termsOf(a).share(b) == 1 || termsOf(b).share(a) == 1
}
