package plan

// This file chooses the moves that rung 1 asks about, and words them.

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"passo/host/internal/model/ask"
	"passo/host/internal/plan/brief"
	"passo/host/internal/plan/moves"
	"passo/host/internal/plan/order"
	"passo/host/internal/plan/outline"
	"passo/host/internal/plan/scene"
	"passo/host/internal/text/words"
)

// isMoreOfTheSame reports whether a move is in a record, and two such that fit the task as well have had a no.
func isMoreOfTheSame(move order.Scored, asked []*candidate) bool {
	refused := 0
	for _, c := range asked {
		if move.Item != nil && move.Item.In != nil && c.Item != nil && c.Item.In != nil && c.odds < 0 && c.Fit >= move.Fit && c.Item.Zone == move.Item.Zone && c.Item.Zone != outline.Navigation {
			refused++
		}
	}
	return refused >= 2
}

// likeliest returns the moves worth a question. An order that is sure of the wrong move would hide some that
// are often right, so these get a fair chance: what sends the edits, what repeats the task, the way to its record, and the way to where a change shows.
func (t *turn) likeliest(ordered []order.Scored) (best []order.Scored, err error) {
	if t.search, err = t.searchFor(t.Sought); err != nil {
		return nil, err
	}
	senders, fittest := t.notes.Senders(), slices.MaxFunc(ordered, func(a, b order.Scored) int { return cmp.Compare(a.Fit, b.Fit) })
	kind := t.next().Kind
	for _, move := range ordered {
		sends := move.Kind == moves.Click && slices.Contains(senders, move.Item)
		shows := move.Kind == moves.Click && t.notes.Last().Changed && t.notes.IsFresh(move.Item) && t.looks(move.Move) && t.Words.In(move.Item.Text).Loose != 0
		fair := sends || shows || t.isSearch(move.Move) || t.isNamed(move) || t.isDeed(move) || move == fittest && move.Fit >= goodFit && move.Item.Clickable
		// A change for a task that wants none, or to one record of many, takes a reason and so a higher rung.
		bulk := kind == brief.Each && move.Item != nil && move.Item.Twins == 0 && (len(t.notes.Changes()) > 0 || t.Outline.Modal || words.Read(move.Item.Text).Has("planner.many"))
		strays := kind != brief.Change && kind != brief.Write && kind != brief.Go && !bulk && move.Kind != moves.Search
		// So does plain text, such as a heading, to which a small model says yes for its words.
		plain := move.Item != nil && !move.Item.Clickable && move.Item.In == nil && !move.Item.Hoverable && (!t.notes.IsFresh(move.Item) || move.Item.Role == "heading" || len(t.notes.Changes()) > 0)
		if move.Kind == moves.Finish || plain || move.Item != nil && t.Misnumbered(move.Item.In) || len(best) >= mostOffered && !fair || t.doubted[t.key(move.Move)] && !sends || strays && !t.looks(move.Move) {
			continue
		}
		if fair {
			move.Score = max(move.Score, math.Log(fairChance))
		}
		move.Move = t.meant(move.Move)
		if at := slices.IndexFunc(best, func(other order.Scored) bool { return t.isSame(other.Move, move.Move) }); at >= 0 {
			best[at].Score = math.Log(min(best[at].Chance()+move.Chance(), 1))
		} else {
			best = append(best, move)
		}
	}
	slices.SortStableFunc(best, func(a, b order.Scored) int { return cmp.Compare(b.Score, a.Score) })
	return best, nil
}

// isSame reports whether two moves are worded alike, or follow plain links to one address.
func (t *turn) isSame(a, b moves.Move) bool {
	follows := func(move moves.Move) bool {
		return move.Kind == moves.Click && move.Item.Href != "" && !strings.Contains(move.Item.Href, "#") && move.Item.Href != t.Page.URL && t.looks(move)
	}
	return a.String() == b.String() || a.Item != nil && b.Item != nil && a.Item.Href == b.Item.Href && follows(a) && follows(b)
}

// meant returns the move that another comes to: a record's one link for a plain cell of it, and the search for the button of an empty search box.
func (t *turn) meant(move moves.Move) moves.Move {
	switch item := move.Item; {
	case item == nil:
	case !item.Clickable && item.In != nil:
		if links := slices.DeleteFunc(slices.Clone(item.In.Items), func(other *outline.Item) bool { return other.Role != "link" }); len(links) == 1 {
			move.Item = links[0]
		}
	case item.Submit && item.Form != 0:
		fields := slices.DeleteFunc(slices.Clone(t.Outline.Items), func(other *outline.Item) bool { return other.Form != item.Form || !other.IsInput() })
		if len(fields) == 1 && fields[0].IsSearch() && fields[0].Value == "" {
			return moves.For(fields[0])
		}
	}
	return move
}

// words says of a select what it offers, and of a button in a dialog what the dialog asks, since "OK" means nothing alone.
func (t *turn) words(move moves.Move) string {
	item := move.Item
	switch {
	case t.isSearch(move):
		return "first find " + ask.Quote(ask.Line(t.search.Action.Value)) + " with " + item.Named()
	case move.Kind == moves.Toggle && !isTick(item):
		return "set " + item.Named()
	case move.Kind == moves.Type && item.Value != "":
		return "change " + item.Named() + ", now " + ask.Quote(ask.Name(item.Value))
	case move.Kind == moves.Type && item.Label() == item.Name && len(t.Outline.Forms) == 1 && len(t.Outline.Forms[0].Fields) == 1:
		return "fill in the page's only field" // It has no label, and a small model says no to a name from the markup.
	case move.Kind == moves.Select && len(item.Options) > 0:
		fit := func(option string) float64 {
			return float64(t.Words.In(option).Shared) * t.Words.In(option).Precision()
		}
		if best := slices.MaxFunc(item.Options, func(a, b string) int { return cmp.Compare(fit(a), fit(b)) }); t.Words.In(best).Precision() >= 0.5 && best != item.Value {
			return "set " + item.Named() + " to " + ask.Quote(ask.Name(best))
		}
	case item != nil && len(item.Options) > 0 && !item.IsInput():
		return "open the menu " + item.Named() + ", with " + ask.Line(strings.Join(t.wording.Likeliest(item.Options), ", "))
	case move.Kind == moves.Click && t.isTitle(item):
		return "first find " + item.Named() + " by opening its record"
	case move.Kind == moves.Click && item.Role == "button" && item.Of == nil:
		for _, layer := range t.Page.Layers {
			if layer.ID == item.Layer && layer.Modal {
				return move.String() + " in the dialog " + ask.Quote(ask.Fit(layer.Text, ask.LineSize/2))
			}
		}
	}
	return move.String()
}

// isTitle reports whether an item opens a record that has some of the task's words. A title may read as an order, and the one
// result of a search is in no list.
func (t *turn) isTitle(item *outline.Item) bool {
	const fewWords = 2
	own := t.Words.In(item.Text)
	long := item.Role == "link" && own.Shared > 0 && own.Size > fewWords
	if item.Zone != outline.InRecord {
		return item.Zone == outline.Action && long && own.Shared >= fewWords && own.Size > own.Shared+1
	}
	first := slices.IndexFunc(item.In.Items, func(other *outline.Item) bool { return other.Clickable && !other.IsInput() })
	leads := first >= 0 && item == item.In.Items[first] && item.Role != "button" || item == item.In.Items[0] && t.looks(moves.For(item))
	return item.Twins == 0 && (leads || long || item.Role == "link" && own.Shared >= fewWords) && t.Words.In(item.In.Text).Loose.Len() >= fewWords
}

// isNamed reports whether a move follows a link that is one of the task's names, for the first time and from elsewhere.
func (t *turn) isNamed(move order.Scored) bool {
	return move.Kind == moves.Click && move.Item.Role == "link" && move.Fit > 0 && slices.ContainsFunc(t.brief.Names, func(name string) bool {
		return words.Fold(name) == words.Fold(move.Item.Text) && !scene.Holds(name, t.Outline.Name())
	})
}

// isDeed reports whether the task begins with the label of a control that the page has only once.
func (t *turn) isDeed(move order.Scored) bool {
	return move.Kind == moves.Click && move.Item.Clickable && move.Item.Twins == 0 && move.Fit > 0 && strings.HasPrefix(words.Fold(t.next().Words), words.Fold(move.Item.Text)+" ")
}
