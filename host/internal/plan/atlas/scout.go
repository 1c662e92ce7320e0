package atlas

// This file looks behind a site's navigation, with no model.

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"passo/host/internal/agent"
	"passo/host/internal/model/ask"
	"passo/host/internal/plan/moves"
	"passo/host/internal/plan/order"
	"passo/host/internal/plan/outline"
	"passo/host/internal/policy"
	"passo/host/internal/text/address"
	"passo/protocol"
)

const (
	// mostVisits bounds the places that one scouting looks into, and mostRounds the scoutings of a run.
	mostVisits, mostRounds = 20, 2
	// mostOpenings bounds the steps that open a menu of the navigation, which closes again with each visit, and mostStrays those that only get back to it.
	mostOpenings, mostStrays = 16, 3
	// clearFit ends scouting early.
	clearFit = 0.75
	// mostJudged bounds the places that a Judge is asked about, and leastOdds is what one needs to be worth going to. clearOdds ends the asking.
	mostJudged, leastOdds, clearOdds = 6, -1, 4
)

// A Find is the control of one place that fits the task best.
type Find struct {
	// Entry leads to the place. It is nil for the page that scouting began on.
	Entry *outline.Item
	Name  string
	Fit   float64
	url   string
	view  string
}

// A Judge gives the log-odds that a Find is of the task's place. Words alone take "Add a user" for the way to add an author.
type Judge func(Find) (float64, error)

// A Scout visits navigation entries, the likeliest first, and ends on the best place.
type Scout struct {
	// Finds are those of the latest scouting, the page that it began on first.
	Finds []Find

	active bool
	// visited holds the keys of the entries that have been taken, and seen the addresses that they had.
	visited, seen map[string]bool
	// first holds the texts of the page that scouting began on, which many pages repeat.
	first map[string]bool
	// rounds counts the scoutings, and earlier the visits of those before the latest.
	rounds, earlier int
	// taken is the entry of the latest scouting step.
	taken *outline.Item
	// menu is the label of the menu that the latest step opened, and shown holds the entries that were there before.
	menu  string
	shown map[string]bool
	// emptied holds the menus that have no more entries to visit, and openings counts the steps that opened one.
	emptied  map[string]bool
	openings int
	// takenFit is the share of the task that its label holds.
	takenFit float64
	// strays counts the steps that only got back to where entries are.
	strays int
}

// Active reports whether scouting is under way.
func (s *Scout) Active() bool { return s.active }

// Taken returns the entry that the latest step clicked, if that was scouting.
func (s *Scout) Taken() *outline.Item { return s.taken }

// Start begins scouting, and reports whether there is anywhere to look. It will not
// leave a dialog, or a page with text typed into it.
func (s *Scout) Start(o *outline.Outline, ordered []order.Scored) bool {
	typed := slices.ContainsFunc(o.Items, func(item *outline.Item) bool {
		return item.Filled || item.Typed && !item.IsSearch()
	})
	if s.visited == nil {
		s.visited, s.seen, s.emptied = map[string]bool{}, map[string]bool{}, map[string]bool{}
	}
	if s.rounds == mostRounds {
		return false
	}
	s.earlier = len(s.visited)
	if s.active = !typed && !o.Modal && s.next(o, ordered) != nil; s.active {
		s.rounds, s.openings = s.rounds+1, 0
		s.first = map[string]bool{}
		s.Finds, s.taken, s.menu, s.strays = []Find{s.findIn(o, ordered, nil)}, nil, "", 0
		for _, item := range o.Items {
			s.first[item.Text] = item.In == nil
		}
	}
	return s.active
}

// next returns the likeliest entry to visit or menu to open. In a menu that has just opened, it
// takes only that menu's links: its buttons may be settings.
func (s *Scout) next(o *outline.Outline, ordered []order.Scored) *outline.Item {
	if len(s.visited)-s.earlier >= mostVisits {
		return nil
	}
	for _, move := range ordered {
		entry := move.Item
		if move.Kind != moves.Click || entry.Zone != outline.Navigation || entry.Selected || entry.IsOpen() || entry.Region == "footer" || entry.Origin != "" {
			continue
		}
		if entry.IsClosed() {
			if s.menu != "" || s.emptied[entry.Label()] || s.openings >= mostOpenings {
				continue
			}
		} else if entry.IsNoPlace() || key(entry) == "" || s.visited[key(entry)] || s.seen[entry.Href] || entry.Href == o.Page.URL ||
			s.menu != "" && s.shown[key(entry)] || entry.Href == "" && (s.menu != "" || o.InMenu(entry)) {
			continue
		}
		elsewhere := entry.Href != "" && address.Origin(entry.Href) != address.Origin(o.Page.URL)
		if nature := o.Nature(move.Action()); nature.Reach == policy.Looks && nature.Kind == policy.Harmless && !nature.SignsOut && !elsewhere {
			s.takenFit = move.Fit
			return entry
		}
	}
	return nil
}

func (s *Scout) findIn(o *outline.Outline, ordered []order.Scored, entry *outline.Item) Find {
	find := Find{Entry: entry, url: o.Page.URL, view: o.View()}
	for _, move := range ordered {
		if move.Item != nil && move.Item.Zone != outline.Navigation && !s.first[move.Item.Text] && move.Fit > find.Fit {
			find.Name, find.Fit = ask.Quote(ask.Name(move.Item.Label())), move.Fit
		}
	}
	return find
}

// Step returns the next step of scouting. The last is an ordinary one, to the best place, so
// that a routine can do without the others. It returns nil if the run is there already.
func (s *Scout) Step(o *outline.Outline, ordered []order.Scored, judge Judge) (*agent.Decision, error) {
	if step := s.onward(o, ordered); step != nil {
		return step, nil
	}
	s.active = false
	best, err := s.best(judge)
	switch home := s.Finds[0]; {
	case err != nil || best.Entry == nil && o.View() == home.view:
		return nil, err
	case best.Entry == nil:
		return scouting("Nothing fits better than the first page.", protocol.Action{Verb: protocol.VerbOpen, Value: home.url}), nil
	}
	arrive := &agent.Decision{Intent: fmt.Sprintf("%q has %s.", key(best.Entry), best.Name), Action: protocol.Action{Verb: protocol.VerbOpen, Value: best.url}}
	if at := slices.IndexFunc(o.Items, func(item *outline.Item) bool {
		return item.Zone == outline.Navigation && key(item) == key(best.Entry)
	}); at >= 0 {
		arrive.Action = protocol.Action{Verb: protocol.VerbClick, ID: o.Items[at].ID}
	}
	return arrive, nil
}

// onward takes in the place in view, and returns the step towards the next one, or nil if there is no need or no way.
func (s *Scout) onward(o *outline.Outline, ordered []order.Scored) *agent.Decision {
	entry := s.taken
	if s.taken = nil; s.menu != "" {
		return s.inMenu(o, ordered)
	}
	if o.Modal && s.strays < mostStrays {
		s.strays++
		return scouting("Closing what opened.", protocol.Action{Verb: protocol.VerbPress, Value: "Escape"})
	}
	if entry != nil {
		find := s.findIn(o, ordered, entry)
		find.Fit *= 1 + s.takenFit // "Invoices" is a better place for an invoice than a search that shows the same one.
		if s.Finds = append(s.Finds, find); s.isClear(find) {
			return nil
		}
	}
	if next := s.next(o, ordered); next != nil {
		return s.take(o, next)
	}
	if home := s.Finds[0]; len(s.visited)-s.earlier < mostVisits && o.Page.URL != home.url && s.strays < mostStrays {
		s.strays++
		return scouting("Back to where the navigation is.", protocol.Action{Verb: protocol.VerbOpen, Value: home.url})
	}
	return nil
}

// take visits an entry, or opens a menu.
func (s *Scout) take(o *outline.Outline, entry *outline.Item) *agent.Decision {
	click := protocol.Action{Verb: protocol.VerbClick, ID: entry.ID}
	if !entry.IsClosed() {
		s.taken, s.visited[key(entry)] = entry, true
		s.seen[entry.Href] = entry.Role == "link" && entry.Href != "" && !strings.Contains(entry.Href, "#")
		return scouting("Looking at what is there.", click)
	}
	s.menu, s.shown = entry.Label(), map[string]bool{}
	for _, item := range o.Items {
		s.shown[key(item)] = true
	}
	s.openings++
	return scouting("Looking into this menu.", click)
}

// inMenu visits an entry of the menu that has just opened, or else closes it for good.
func (s *Scout) inMenu(o *outline.Outline, ordered []order.Scored) *agent.Decision {
	entry, menu := s.next(o, ordered), s.menu
	if s.menu = ""; entry != nil {
		return s.take(o, entry)
	}
	s.emptied[menu] = true
	closing := protocol.Action{Verb: protocol.VerbPress, Value: "Escape"}
	if at := slices.IndexFunc(o.Items, func(item *outline.Item) bool { return item.IsOpen() && item.Label() == menu }); at >= 0 {
		closing = protocol.Action{Verb: protocol.VerbClick, ID: o.Items[at].ID}
	}
	return scouting("Closing what opened.", closing)
}

// isClear reports whether a place needs no Judge, and no further looking.
func (s *Scout) isClear(find Find) bool { return find.Fit >= clearFit && find.Fit > s.Finds[0].Fit }

// best returns the place to go to, which is the first page if no other is worth it.
func (s *Scout) best(judge Judge) (Find, error) {
	best, most := s.Finds[0], float64(leastOdds)
	finds := slices.SortedStableFunc(slices.Values(s.Finds[1:]), func(a, b Find) int { return cmp.Compare(b.Fit, a.Fit) })
	for _, find := range finds[:min(len(finds), mostJudged)] {
		if s.isClear(find) {
			return find, nil
		} else if find.Fit == 0 || most >= clearOdds {
			break
		}
		if odds, err := judge(find); err != nil {
			return best, err
		} else if odds > most {
			best, most = find, odds
		}
	}
	return best, nil
}

func scouting(intent string, action protocol.Action) *agent.Decision {
	return &agent.Decision{Intent: intent, Action: action, Scout: true}
}
