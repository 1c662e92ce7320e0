package plan

// This file says on which rung a step starts, and orders the moves for all of them.

import (
	"slices"
	"strings"

	"passo/host/internal/agent"
	"passo/host/internal/config"
	"passo/host/internal/plan/brief"
	"passo/host/internal/plan/chore"
	"passo/host/internal/plan/order"
	"passo/host/internal/plan/outline"
	"passo/host/internal/plan/view"
	"passo/host/internal/text/address"
	"passo/host/internal/text/overlap"
	"passo/host/internal/text/words"
	"passo/protocol"
)

// A Rung is how much a model reads to choose a step.
type Rung int

// The rungs.
const (
	ByCode  Rung = iota // nothing: a clear lead that only looks, or a step that the page forces
	ByMoves             // the best few moves, judged one by one
	BySection
	ByPage
)

// large is the size, in billions of parameters, from which a model reads a page faster than it would be asked about it.
const large = 30

// mostLost bounds the steps that climb for want of a move, between two gains. Each costs a small model as much as a whole task that goes well.
const mostLost = 4

// ladder is what a run remembers of its choosing.
type ladder struct {
	// floor is the lowest rung that the model is asked on, and rung the highest that the latest decision took.
	floor, rung Rung
	// pageTokens is the room for a part of a page. It shrinks if the model's context is too small.
	pageTokens int
	// doubted holds the moves that were weighed and not taken, by view.
	doubted map[string]bool
	// lost counts the steps for which no move was believed in, since the run had changed and noted as much as gained.
	lost, gained int
	// strayed is set if there has been such a step on the way to the present outcome.
	strayed bool
	// guesses counts the steps in which the model named one of all the page's controls. aim is the latest, if it is in a menu.
	guesses int
	aim     string
	// forked is set if the latest move that only looked had another beside it with a plain yes.
	forked bool
}

func newLadder(options Options, size float64) ladder {
	l := ladder{floor: ByMoves, pageTokens: pageTokens, doubted: map[string]bool{}}
	// A model whose size nobody tells is most often a large one.
	if options.View == config.ViewWide || options.RawTable || options.View != config.ViewNarrow && (size == 0 || size >= large) {
		l.floor = ByPage
	}
	return l
}

// Rung is the highest that the latest decision took.
func (p *Planner) Rung() Rung { return p.rung }

func (t *turn) climb() (*agent.Decision, error) {
	if t.floor == ByMoves {
		// Offered the end as one move among others, a small model goes on past it. So it is asked about apart.
		if decision, err := t.conclude(); decision != nil || err != nil {
			return decision, err
		}
		if !t.needsPage() {
			if decision, err := firstOf(t, (*turn).harvest, (*turn).weigh, (*turn).explore); decision != nil || err != nil {
				return decision, err
			}
			if gained := len(t.notes.Changes()) + len(t.notes.Remarks); !t.outgrown {
				if gained != t.gained {
					t.lost, t.gained = 0, gained
				}
				t.strayed, t.Strayed = true, true
				if t.lost++; t.lost > mostLost {
					return t.stop("", "nothing that was tried has led on"), nil
				}
			}
		}
	}
	return t.read(max(t.floor, BySection))
}

// next is the value that is still to be found, or else the first outcome that is still to be reached.
func (t *turn) next() brief.Part {
	if at := slices.IndexFunc(t.brief.Parts, func(part brief.Part) bool { return part.Kind == brief.Find }); at >= 0 && len(t.notes.Remarks) == 0 && len(t.notes.Changes()) == 0 {
		return t.brief.Parts[at]
	}
	outcomes := t.brief.Outcomes()
	return outcomes[min(t.proof.Reached, len(outcomes)-1)]
}

// showsNamed reports whether the page has each address of the task among its words, as a list of mail has a sender's.
func (t *turn) showsNamed() bool {
	return !slices.ContainsFunc(address.Named(t.Task), func(named string) bool {
		_, host, _ := strings.Cut(address.Complete(named), "://")
		return !slices.ContainsFunc(t.Outline.Items, func(item *outline.Item) bool {
			return item.In != nil && strings.Contains(item.Text, strings.TrimSuffix(host, "/"))
		})
	})
}

// bringsRecords reports whether the next outcome is a job for records that the run came with, in a file or from an earlier task.
func (t *turn) bringsRecords() bool {
	earlier := t.Previous != nil && (len(t.Previous.Ledgers) > 0 || t.Previous.Data != nil) && words.Read(t.Task).Has("planner.those")
	return t.next().Kind == brief.Each && t.tools.Desk != nil && (earlier || slices.ContainsFunc(t.Files, chore.IsTable))
}

// needsPage reports whether the step needs more than the low rungs can say, or the last one has gone wrong.
func (t *turn) needsPage() bool {
	last := t.notes.Last()
	sites := len(t.Steps) == 0 && len(address.Named(t.Task)) > 0 && !t.showsNamed()
	carries := len(t.Tabs) > 0 || (t.Previous != nil || len(t.Files) > 0 && t.next().Kind != brief.Change) && !t.bringsRecords()
	stumbled := last.Idle && last.Action.Verb != protocol.VerbScroll || t.Outline.Rejected() != nil && last.Action.Verb != "" && !last.IsEdit()
	return t.next().Kind == brief.Watch || sites || carries || stumbled || t.advised || len(t.Outline.Items) == 0
}

// What the run's own experience adds to a move's score.
const (
	hintWorth     = 4  // for a place known to hold the whole task
	offeredWorth  = 3  // for what typing has brought up, and has the typed words
	triedCost     = 3  // for each time that the move has been taken here
	idleCost      = 4  // more, for each time that it did nothing
	lookalikeCost = 3  // for Paulo's record beside Paula's
	asideCost     = 10 // for a link to this page, or a form that the navigation always holds, such as a box to jump to a number
)

// isAside reports whether an item belongs to a lone text field of the navigation, which the task hardly names.
func (t *turn) isAside(item *outline.Item) bool {
	if item.Region != "nav" || item.Of == nil || len(item.Of.Fields) != 1 {
		return false
	}
	field := item.Of.Fields[0]
	return field.IsField() && !field.IsSearch() && !t.notes.IsRecent(field) && t.Words.In(field.Text).Loose.Len() < 2
}

// isOffered reports whether typing has just brought an item up as a suggestion.
func (t *turn) isOffered(item *outline.Item) bool {
	last := t.notes.Last()
	return last.IsEdit() && last.Action.Verb == protocol.VerbType && !last.Item.IsProse() && t.notes.IsFresh(item) && !item.IsInput() && !item.IsNotice() &&
		(item.Role == "option" || overlap.Of(last.Action.Value).In(item.Text).Loose != 0)
}

// order returns the legal moves, best first. It also sets the turn's wording.
func (t *turn) order() []order.Scored {
	if t.ordered != nil {
		return t.ordered
	}
	ordered := order.Moves(t.ctx, order.Input{Task: t.Words, Outline: t.Outline, Notes: t.Notes, Ranker: t.Ranker})
	hints, senders, lookalikes := t.guide.Hints(t.Words, t.Outline), t.notes.Senders(), t.Lookalikes()
	for i := range ordered {
		move := &ordered[i]
		tries, idle := t.notes.Tries(move.Action().Verb, move.Item)
		if tries > 0 { // It is no reason to stay on a page, or to come back to it.
			move.Fit = 0
		}
		if slices.Contains(senders, move.Item) {
			continue
		}
		switch move.Score -= float64(triedCost*tries + idleCost*idle); {
		case move.Item == nil:
		case t.isAside(move.Item), t.Outline.LeadsHere(move.Item):
			move.Score, move.Fit = move.Score-asideCost, 0
		case lookalikes[move.Item.In]:
			move.Score, move.Fit = move.Score-lookalikeCost, move.Fit/2
		case t.isOffered(move.Item):
			move.Score += offeredWorth
		case tries == 0:
			move.Score += hintWorth * hints[move.Item.ID].Share
		}
	}
	order.Settle(ordered)
	t.ordered, t.wording = ordered, view.New(t.ctx, t.Scene, ordered)
	return ordered
}
