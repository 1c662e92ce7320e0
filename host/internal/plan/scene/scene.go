// Package scene is what the parts of the planner share when one step is decided.
package scene

import (
	"context"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"time"
	"unicode"

	"passo/host/internal/agent"
	"passo/host/internal/list/query"
	"passo/host/internal/model/ask"
	"passo/host/internal/page/relevance"
	"passo/host/internal/plan/brief"
	"passo/host/internal/plan/notes"
	"passo/host/internal/plan/outline"
	"passo/host/internal/text/overlap"
	"passo/host/internal/text/words"
)

// A Scene is a run as it stands on one page.
type Scene struct {
	agent.Situation
	Brief   *brief.Brief
	Outline *outline.Outline
	Notes   *notes.Notes
	// Words are those of the task, the user's hints and what was looked up for it.
	Words  *overlap.Gist
	Ranker *relevance.Ranker
	Model  ask.Model
	// Shown are the lines of the page that the model has read for this step, if any.
	Shown []string
	// Strayed is set once the model has believed in no move on the way to the present outcome. What it does after that is far more often wrong.
	Strayed bool
}

// Said is all that the user has said. The model's own notes are no part of it.
func (s *Scene) Said() string {
	said := slices.Concat([]string{s.Task}, s.Hints, s.Standing, s.Files)
	if s.Previous != nil {
		said = append(said, s.Previous.Task)
	}
	return strings.Join(said, "\n")
}

// Sources are where a name, a number or a value may come from: the user, the pages and code's results.
func (s *Scene) Sources() []string {
	sources := slices.Concat(s.Notes.Read(), query.DatesIn(s.Task, time.Now()), []string{s.Said()})
	for _, tab := range s.Tabs {
		sources = append(sources, tab.Title, tab.URL, tab.Text)
	}
	if s.Previous != nil {
		sources = append(sources, s.Previous.Answer)
	}
	return sources
}

// How many characters of an earlier answer, and how many of the latest steps, a prompt has.
const (
	earlierSize = 6000
	shownSteps  = 14
)

// Request words what is wanted, with nothing of the page in view.
func (s *Scene) Request() string {
	var out strings.Builder
	if earlier := s.Previous; earlier != nil {
		fmt.Fprintf(&out, "Earlier task (%s): %s\n", earlier.Status, ask.Fit(earlier.Task, earlierSize))
		if len(earlier.Changes) > 0 {
			fmt.Fprintf(&out, "It made these changes: %s\n", ask.Passage(strings.Join(earlier.Changes, "; "), earlierSize/3))
		}
		if earlier.Answer != "" {
			fmt.Fprintf(&out, "Its answer: %s\n", ask.Passage(earlier.Answer, earlierSize))
		}
	}
	fmt.Fprintf(&out, "Task: %s\n", strings.TrimSpace(s.Task))
	for _, date := range query.DatesIn(s.Task, time.Now()) {
		fmt.Fprintf(&out, "Worked out: %s\n", date)
	}
	for _, hint := range s.Hints {
		fmt.Fprintf(&out, "The user adds: %s\n", hint)
	}
	for _, instruction := range s.Standing {
		fmt.Fprintf(&out, "The user has said before: %s\n", instruction)
	}
	return out.String()
}

// Story begins every question of a step. What lasts longest comes first, and the steps only grow
// at their end, so that a server reads little of it twice.
func (s *Scene) Story() string {
	story := s.Request()
	if len(s.Shown) > 0 {
		story += strings.Join(s.Shown, "\n") + "\n"
	}
	if history := s.Notes.History(shownSteps); len(history) > 0 {
		story += "So far:\n" + ask.Bullets(history)
	}
	return story + "Now on: " + ask.Name(s.Outline.Name()) + "\n"
}

// StandingFor returns the standing instructions that gave a value which the task does not.
func (s *Scene) StandingFor(value string) []string {
	own := overlap.Of(value)
	if value == "" || own.In(s.Task).Loose == own.All() {
		return nil
	}
	return slices.DeleteFunc(slices.Clone(s.Standing), func(instruction string) bool {
		return 2*own.In(instruction).Loose.Len() <= own.All().Len()
	})
}

// Missing returns the task's names that nothing which the run has read or typed holds.
func (s *Scene) Missing() []string {
	read := s.Notes.Read()
	return slices.DeleteFunc(slices.Clone(s.Brief.Names), func(name string) bool { return Holds(name, read...) })
}

// Sought returns the first missing name that the site should have already, or "".
func (s *Scene) Sought(ctx context.Context) (string, error) {
	for _, name := range s.Missing() {
		if isNew, err := s.Brief.IsNew(ctx, s.Model, name); !isNew || err != nil {
			return name, err
		}
	}
	return "", nil
}

// SpeaksOf reports whether the task has a field's name or one of its options. A small model gives a value to every switch that it
// is shown, so half of a switch's name is too little if the navigation has that half too, as it has "customer" of "Key customer".
func (s *Scene) SpeaksOf(field *outline.Item) bool {
	named := s.Words.In(field.Text)
	common := field.IsToggle() && named.Precision() == 0.5 && slices.ContainsFunc(s.Outline.Items, func(item *outline.Item) bool {
		return item.Zone == outline.Navigation && s.Words.In(item.Text).Loose&named.Loose == named.Loose
	})
	return named.Precision() >= 0.5 && !common || slices.ContainsFunc(field.Options, func(option string) bool { return s.Words.In(option).Quoted })
}

var digits = regexp.MustCompile(`\d+`)

// Misnumbered reports whether a record is called as a name of the task is but for its number, and has none of the task's names.
func (s *Scene) Misnumbered(record *outline.Record) bool {
	form := func(text string) string { return digits.ReplaceAllString(words.Fold(text), "0") }
	return record != nil && !slices.ContainsFunc(s.Brief.Names, func(name string) bool { return Holds(name, record.Text) }) &&
		slices.ContainsFunc(s.Brief.Names, func(name string) bool {
			return digits.MatchString(name) && strings.ContainsFunc(name, unicode.IsLetter) &&
				slices.ContainsFunc(record.Items, func(item *outline.Item) bool { return item.Role == "link" && form(item.Text) == form(name) })
		})
}

// Fittest returns the first record of a list that has most of the task's words.
func (s *Scene) Fittest(list *outline.List) *outline.Record {
	return slices.MaxFunc(list.Records, func(a, b *outline.Record) int { return s.Words.Whole(a.Text).Len() - s.Words.Whole(b.Text).Len() })
}

// Lookalikes returns the records that fit the task as well as another of their list only because words are compared loosely.
func (s *Scene) Lookalikes() map[*outline.Record]bool {
	found := map[*outline.Record]bool{}
	for _, list := range s.Outline.Lists {
		best := s.Fittest(list)
		for _, record := range list.Records {
			if s.Words.Outspells(best.Text, record.Text) {
				found[record] = true
			}
		}
	}
	return found
}

// Holds reports whether one of the texts has every word of a name, but for slips and endings.
func Holds(name string, texts ...string) bool {
	want := overlap.Of(name)
	return slices.ContainsFunc(texts, func(text string) bool { return want.In(text).Loose == want.All() })
}
