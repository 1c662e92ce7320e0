package plan

// This file is rung 1 for the outcomes that are taken from a page: an answer, a summary, or work on a list. Offered
// those among all other moves, a small model clicks on. So each new page is asked about apart: is this the place?

import (
	"cmp"
	"slices"
	"strings"

	"passo/host/internal/agent"
	"passo/host/internal/model/ask"
	"passo/host/internal/plan/answer"
	"passo/host/internal/plan/brief"
	"passo/host/internal/plan/moves"
	"passo/host/internal/plan/notes"
	"passo/host/internal/plan/outline"
	"passo/host/internal/plan/prove"
	"passo/host/internal/plan/scene"
	"passo/host/internal/text/overlap"
	"passo/host/internal/text/words"
	"passo/protocol"
)

const (
	// shownPassages is how many of a page's passages are read for an answer, and shownRecords how many stand for a list.
	shownPassages, shownRecords = 5, 2
	// here is the odds from which a page is taken to be the place.
	here              = -0.5
	inLines, notShown = "Is the answer in the lines above?", "not shown"
)

// harvest takes the next outcome from the page in view, if the model finds it there.
func (t *turn) harvest() (*agent.Decision, error) {
	part := t.next()
	asked := "harvest " + t.Outline.View() + part.Words
	switch {
	case t.worked:
		t.rung, t.outgrown = ByMoves, true
		if decision, err := t.toOtherList(); decision != nil || err != nil {
			return decision, err
		}
		unseen := part.Kind.Tells() && t.Data() != nil // An export shows the model no value, so it lends an answer no weight.
		return t.handOver(part, t.Story()+"Question: "+ask.Line(part.Words)+"\nAnswer from what was worked out", !unseen)
	case t.doubted[asked] && !t.notes.Last().Sent:
		return nil, nil
	}
	t.doubted[asked] = true
	switch part.Kind {
	case brief.Tell, brief.Find:
		return t.lookUp(part)
	case brief.Summary:
		if found, err := t.isHere(t.Story() + "Is this the page that the task speaks of?"); !found {
			return nil, err
		}
		return t.summarise()
	case brief.Count, brief.Export, brief.Each:
		return t.workOnList(part)
	}
	return nil, nil
}

func (t *turn) isHere(question string) (bool, error) {
	t.rung = ByMoves
	odds, err := t.Model.Odds(t.ctx, question+" Answer yes or no.")
	return err == nil && odds > here, err
}

// lookUp answers from the page's best passages, or notes what a later part of the task needs.
func (t *turn) lookUp(part brief.Part) (*agent.Decision, error) {
	all, err := answer.InReach(t.ctx, t.Scene)
	if err != nil || len(all) == 0 {
		return nil, err
	}
	defer func() { t.Shown = nil }()
	for _, passage := range answer.Best(t.ctx, t.Scene, part.Words, all, shownPassages) {
		t.Shown = append(t.Shown, "> "+passage)
	}
	t.table = t.Shown
	// With the steps so far before it, or the question far above, a small model overlooks an answer.
	question := t.Request() + strings.Join(t.Shown, "\n") + "\nNow on: " + ask.Name(t.Outline.Name()) + "\nQuestion: " + ask.Line(part.Words) + "\n"
	if found, err := t.isHere(question + inLines); !found {
		return nil, err
	}
	sought, err := t.Sought(t.ctx)
	if err != nil {
		return nil, err
	}
	// While no page has shown the task's record, the lines may be about another.
	return t.handOver(part, question+"Answer from the lines above", sought == "")
}

// handOver ends an outcome with what has just been read or worked out. Unless that is sound, the model must be sure of it.
func (t *turn) handOver(part brief.Part, question string, sound bool) (*agent.Decision, error) {
	var reply struct{ Answer string }
	if part.Kind.Tells() || part.Kind == brief.Find {
		err := t.Model.For(t.ctx, &reply, question+", or say "+ask.Quote(notShown)+".", ask.Shape{"answer": ask.Text(3 * ask.LineSize)})
		if err != nil || words.HasPhrase(reply.Answer, notShown) {
			return nil, err
		}
	}
	if part.Kind != brief.Find {
		return t.finish(reply.Answer, prove.Claim{Belief: map[bool]float64{true: harvestWorth, false: -claimWorth}[sound], Taken: true})
	} else if answer.Unfounded(reply.Answer, t.Sources()...) != "" {
		return nil, nil
	}
	return t.note(notes.Remark{Text: part.Words + ": " + reply.Answer})
}

// toOtherList goes to a place that the task names and no result does, if the model needs its records too.
func (t *turn) toOtherList() (*agent.Decision, error) {
	worked := t.Outline.Name()
	for _, remark := range t.notes.Remarks {
		worked += " · " + remark.Text
	}
	for _, item := range t.Outline.Items {
		if move := moves.For(item); item.Zone == outline.Navigation && t.Words.In(item.Text).Quoted && !scene.Holds(item.Text, worked) && t.looks(move) {
			if tries, _ := t.notes.Tries(protocol.VerbClick, item); tries > 0 {
				continue
			} else if needed, err := t.isHere(t.Request() + "Does the task speak of " + item.Named() + " as well as " + ask.Quote(ask.Name(t.Outline.Name())) + "?"); err != nil {
				return nil, err
			} else if needed {
				return t.play(move)
			}
		}
	}
	return nil, nil
}

// isExcerpt reports whether a list stands on a page about something else, while a link leads to a place of its name,
// as "Latest orders" does on a home page. A count of it would be short.
func (t *turn) isExcerpt(list *outline.List) bool {
	heading := overlap.Of(list.Heading)
	return heading.In(t.Outline.Name()).Loose == 0 && slices.ContainsFunc(t.Outline.Items, func(item *outline.Item) bool {
		named := heading.In(item.Text)
		return item.Href != "" && item.Href != t.Page.URL && (item.In == nil || item.Zone == outline.Navigation) && !item.Selected && named.Shared > 0 && t.Words.In(item.Text).Shared > 0
	})
}

// recordLists returns the lists of the page that are not its navigation.
func (t *turn) recordLists() []*outline.List {
	return slices.DeleteFunc(slices.Clone(t.Outline.Lists), func(list *outline.List) bool { return list.Records[0].Items[0].Zone == outline.Navigation })
}

// workOnList hands an outcome to code, if the page lists its kind of record.
func (t *turn) workOnList(part brief.Part) (*agent.Decision, error) {
	if t.bringsRecords() {
		t.rung = ByMoves
		return t.startWork(t.tools.Desk.ForEach, part.Words)
	}
	lists := t.recordLists()
	if len(lists) == 0 || t.tools.Desk == nil || slices.ContainsFunc(lists, t.isExcerpt) {
		return nil, nil
	}
	longest, lines := slices.MaxFunc(lists, func(a, b *outline.List) int { return cmp.Compare(len(a.Records), len(b.Records)) }), []string{}
	// A small model judges a list by the records that it is shown, so the one with most of the task is among them.
	best := t.Fittest(longest)
	for at, record := range longest.Records {
		if at < shownRecords || record == best {
			text := max(0, slices.IndexFunc(record.Items, func(item *outline.Item) bool { return !item.IsInput() }))
			lines = append(lines, ask.Line(answer.Of(t.Outline, record.Items[text]).String()))
		}
	}
	if found, err := t.isHere(t.Story() + "Its list begins:\n" + ask.Bullets(lines) + "Wanted: " + ask.Line(part.Words) + "\nCould the wanted records be somewhere in this list?"); !found {
		return nil, err
	} else if part.Kind == brief.Each {
		return t.startWork(t.tools.Desk.ForEach, part.Words)
	}
	return t.startWork(t.tools.Desk.Table, part.Words)
}
