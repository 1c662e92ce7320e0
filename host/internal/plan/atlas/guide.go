package atlas

import (
	"log/slog"
	"strings"
	"unicode"

	"passo/host/internal/plan/outline"
	"passo/host/internal/text/address"
	"passo/host/internal/text/overlap"
)

// A Guide is one run's knowledge of the site that it is on.
type Guide struct {
	Store Store

	origin string
	known  map[string]Place
	// via holds, for each entry met in this run, the entry whose place first showed it.
	via map[string]string
}

// key is an entry's label without its count, which changes.
func key(entry *outline.Item) string {
	return strings.TrimRightFunc(entry.Text, func(r rune) bool { return !unicode.IsLetter(r) })
}

// Learn takes in a page. entry is the navigation entry that led to it, or nil.
func (g *Guide) Learn(o *outline.Outline, entry *outline.Item) {
	if origin := address.Origin(o.Page.URL); origin != g.origin || g.known == nil {
		g.origin, g.known, g.via, entry = origin, map[string]Place{}, map[string]string{}, nil
		for _, place := range g.Store.places(origin) {
			g.known[place.Entry] = place
		}
	}
	from := ""
	if entry != nil && entry.Zone == outline.Navigation && key(entry) != "" && !o.Modal {
		from = key(entry)
		g.known[from] = Place{Entry: from, Via: g.via[from], Names: namesOf(o)}
		if err := g.Store.keep(g.origin, g.known[from]); err != nil {
			slog.Debug("a place was not kept", "error", err)
		}
	}
	for _, item := range o.Items {
		if _, met := g.via[key(item)]; item.Zone == outline.Navigation && !met {
			g.via[key(item)] = from
		}
	}
}

// A Hint says that something which fits the task lies behind an entry.
type Hint struct {
	Name string
	// Share is the part of the task, from 0 to 1, that the name holds.
	Share float64
}

// leastShare is what a name must hold of a task to be worth a hint.
const leastShare = 0.3

// Hints returns, by the id of each navigation entry, the known name behind it that fits a task best.
func (g *Guide) Hints(task *overlap.Gist, o *outline.Outline) map[int]Hint {
	var texts []overlap.Set
	for _, place := range g.known {
		for _, name := range place.Names {
			texts = append(texts, task.In(name).Loose)
		}
	}
	weights, best := task.Weigh(texts), map[string]Hint{}
	for _, place := range g.known {
		for _, name := range place.Names {
			hint := Hint{name, weights.Share(task.In(name).Loose)}
			for _, entry := range []string{place.Entry, place.Via} {
				if old := best[entry]; entry != "" && hint.Share >= leastShare && (hint.Share > old.Share || hint.Share == old.Share && name < old.Name) {
					best[entry] = hint
				}
			}
		}
	}
	hints := map[int]Hint{}
	for _, item := range o.Items {
		if hint, found := best[key(item)]; found && item.Zone == outline.Navigation && !item.Selected {
			hints[item.ID] = hint
		}
	}
	return hints
}
