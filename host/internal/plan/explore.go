package plan

// This file is what rung 1 tries when the page in view offers no move that is believed in.

import (
	"context"
	"slices"
	"strings"

	"passo/host/internal/agent"
	"passo/host/internal/model/ask"
	"passo/host/internal/plan/brief"
	"passo/host/internal/plan/fill"
	"passo/host/internal/plan/moves"
	"passo/host/internal/plan/order"
	"passo/host/internal/plan/outline"
	"passo/host/internal/plan/scene"
)

// explore looks further: back, down, at the page's other controls, and if it has little of the task, behind its navigation.
func (t *turn) explore() (*agent.Decision, error) {
	last, editing := t.notes.Last(), len(t.notes.Edits) > 0
	if t.outgrown || t.check.Unmet != "" {
		return nil, nil
	}
	if t.forked && (last.Change.Navigated && !last.Acted() && !editing || t.spurned && !t.Outline.Modal && t.notes.Deeds[0].URL != t.Page.URL) {
		t.forked = false
		return act("This leads nowhere, and the page before had another way.", moves.Move{Kind: moves.Back}.Action()), nil
	} else if editing || t.next().Kind == brief.Change && last.Changed {
		return nil, nil
	}
	sought, err := t.Sought(t.ctx)
	if err != nil {
		return nil, err
	}
	unlisted := sought != "" && len(t.recordLists()) > 0
	if unlisted && t.search != nil && !t.doubted[t.searchKey(sought)] {
		return t.play(moves.For(t.search.Item))
	}
	if view := "scroll " + t.Outline.View(); unlisted && t.Page.MoreBelow && !t.doubted[view] {
		t.doubted[view] = true
		return t.seek(sought), nil
	}
	near := len(t.Missing()) == 0 && (len(t.scout.Finds) > 0 || slices.ContainsFunc(t.ordered, func(move order.Scored) bool {
		return move.Fit >= goodFit && move.Item.Zone != outline.Navigation && (move.Item.Clickable || t.next().Kind.Tells())
	}))
	if decision, err := t.guess(near); decision != nil || err != nil || near {
		return decision, err
	}
	if t.search, err = t.searchFor(t.keyword); err != nil {
		return nil, err
	} else if t.search != nil {
		return t.play(moves.For(t.search.Item))
	}
	return t.startScouting()
}

// searchFor returns the search for the record that the run has yet to see, or nil. A small model says no to
// a bare search box, whose name has nothing of the task.
func (t *turn) searchFor(sought func(context.Context) (string, error)) (*fill.Edit, error) {
	at := slices.IndexFunc(t.ordered, func(move order.Scored) bool { return move.Kind == moves.Search })
	if kind := t.next().Kind; at < 0 || len(t.notes.Edits) > 0 || kind == brief.Each || kind == brief.Export || kind == brief.Count {
		return nil, nil
	}
	name, err := sought(t.ctx)
	if name == "" || err != nil || t.doubted[t.searchKey(name)] || t.ordered[at].Item.Value == name {
		return nil, err
	}
	edit := fill.For(t.ordered[at].Item, name)
	edit.Action.Submit = true
	return &edit, nil
}

const whichWord = "Which word would find the record that it is about?"

// keyword has the model pick, once in a run, the word that finds a record which the task only describes. It is "" on that record's own page.
func (t *turn) keyword(ctx context.Context) (string, error) {
	if t.doubted[whichWord] || len(t.notes.Changes()) > 0 {
		return "", nil
	}
	t.doubted[whichWord] = true
	var reply struct{ Word string }
	err := t.Model.For(ctx, &reply, "Task: "+t.brief.Task+"\n"+whichWord, ask.Shape{"word": ask.Text(ask.NameSize)})
	if !scene.Holds(reply.Word, t.brief.Task) || scene.Holds(reply.Word, t.Outline.Name(), t.Page.Title) {
		return "", err
	}
	// Many a search wants several words in one run, and the longest is most often the rarest.
	return slices.MaxFunc(strings.Fields(reply.Word), func(a, b string) int { return len(a) - len(b) }), err
}

func (t *turn) searchKey(name string) string { return "search " + t.Outline.Name() + name }

func (t *turn) isSearch(move moves.Move) bool {
	return t.search != nil && move.Kind == moves.Search && move.Item == t.search.Item
}

const (
	// mostPlaces bounds the names that a guess is among, and mostGuesses how often a run guesses. It scouts after the first.
	mostPlaces, mostGuesses = 30, 3
	// worthALook is the least odds for a guess that needs a second opinion.
	worthALook = -0.5
)

// guess has the model name the likeliest of the page's controls and its menus' entries. The order cannot know what lies behind a
// name that shares nothing with the task. A small model says no to each such name, but among all of them it finds the right one.
// If the task's thing is near, the site's navigation is left out.
func (t *turn) guess(near bool) (*agent.Decision, error) {
	if t.guesses == mostGuesses || t.guesses > 0 && len(t.scout.Finds) == 0 && t.options.Scout && !near {
		return nil, nil
	}
	var names []string
	ways := map[string]moves.Move{}
	for _, move := range t.ordered {
		item := move.Item
		if move.Kind != moves.Click && move.Kind != moves.Hover || item.Zone != outline.Action && (item.Zone != outline.Navigation || near && item.Role != "tab" && !item.IsClosed()) ||
			item.Selected || item.Submit || item.Region == "footer" || t.Outline.LeadsHere(item) {
			continue
		}
		labels := []string{item.Label()}
		if tries, _ := t.notes.Tries(move.Action().Verb, item); len(item.Options) > 0 && !item.IsOpen() {
			labels = item.Options
		} else if tries > 0 {
			continue
		}
		for _, label := range labels {
			if name := ask.Name(label); !slices.Contains(names, name) && !t.doubted["guess "+name] && len(names) < mostPlaces {
				names, ways[name] = append(names, name), move.Move
			}
		}
	}
	if len(names) == 0 {
		return nil, nil
	}
	var reply struct{ Place string }
	t.table = append(t.table, "It has: "+strings.Join(names, ", "))
	if err := t.Model.For(t.ctx, &reply, t.Story()+t.table[len(t.table)-1]+"\n"+whereTo, ask.Shape{"place": ask.OneOf(names...)}); err != nil {
		return nil, err
	}
	move := ways[reply.Place]
	t.guesses, t.doubted["guess "+reply.Place] = t.guesses+1, true
	if ask.Name(move.Item.Label()) != reply.Place {
		t.aim = reply.Place
	}
	return t.follow(move, near && t.aim == "")
}

const whereTo = "Where is that most likely done?"

// follow plays a guess. One that may change something, or that code doubts, also needs the model's yes.
func (t *turn) follow(move moves.Move, doubtful bool) (*agent.Decision, error) {
	if looks := t.looks(move); doubtful || !looks {
		if odds, err := t.oddsOf(move); err != nil || odds < worthALook || !looks && (odds < plainYes || !t.next().Kind.Changes()) {
			return nil, err
		}
	}
	return t.play(move)
}

// goOnGuessing takes the entry for which a guess has opened a menu.
func (t *turn) goOnGuessing() (*agent.Decision, error) {
	if t.aim == "" {
		return nil, nil
	}
	at := slices.IndexFunc(t.Outline.Items, func(item *outline.Item) bool {
		return item.Clickable && !item.IsInput() && t.notes.IsFresh(item) && ask.Name(item.Label()) == t.aim
	})
	if t.aim = ""; at < 0 {
		return nil, nil
	}
	t.order()
	return t.follow(moves.For(t.Outline.Items[at]), false)
}
