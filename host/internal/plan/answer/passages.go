// Package answer tells the user what pages say, and what the answer rests on.
package answer

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"passo/host/internal/agent"
	"passo/host/internal/model/ask"
	"passo/host/internal/plan/outline"
	"passo/host/internal/plan/scene"
	"passo/host/internal/plan/view"
	"passo/protocol"
)

// A Passage is a record or a run of text that can stand alone.
type Passage struct {
	protocol.Citation
	// Lead says what it belongs to, where its text does not.
	Lead string
	// Row is its id on the page in view, or 0.
	Row int

	cells string
}

func (p Passage) String() string {
	if p.Lead == "" {
		return ask.Fit(cmp.Or(p.cells, p.Text), passageSize)
	}
	return ask.Name(p.Lead) + ": " + ask.Fit(p.Text, passageSize)
}

// passageSize is the most characters of a passage.
const passageSize = 400

// Found is an answer with what it rests on.
type Found struct {
	Text string
	On   []Passage
}

// Decision ends a run with the answer, on the page that its rows are of.
func (f Found) Decision(on protocol.Snapshot) *agent.Decision {
	d := &agent.Decision{Done: true, Answer: f.Text}
	for _, passage := range f.On {
		if passage.Row != 0 {
			passage.Citation = agent.Cite(on, passage.Row, passage.Text)
		}
		if d.Citations = append(d.Citations, passage.Citation); d.Evidence == 0 {
			d.Evidence = passage.Row
		}
	}
	return d
}

// Of returns the passage that an item lies in.
func Of(o *outline.Outline, item *outline.Item) Passage {
	p := Passage{Citation: protocol.Citation{Text: item.Text, URL: o.Page.URL}, Row: item.ID, Lead: item.Context()}
	switch {
	case item.Value != "":
		p.Text, p.Lead = item.Value, item.Label()
	case item.IsToggle():
		group, _, _ := strings.Cut(p.Lead, " · ")
		p.Lead = strings.TrimPrefix(ask.Fit(group, ask.NameSize/2)+", turned "+item.Current(), ", ")
	case item.In != nil && item.In.Text != "" && len(item.In.Text) <= passageSize:
		p.Text, p.Lead, p.cells = item.In.Text, "", cellsOf(item.In)
	}
	return p
}

// cellsOf words a table's row with each cell under its column's name. It returns "" for any other record.
func cellsOf(record *outline.Record) string {
	if !slices.ContainsFunc(record.Items, func(item *outline.Item) bool { return item.Column != "" }) {
		return ""
	}
	var cells []string
	for _, item := range record.Items {
		if item.Text != "" && item.Role != "button" {
			cells = append(cells, strings.TrimPrefix(item.Column+": "+item.Text, ": "))
		}
	}
	return strings.Join(cells, "; ")
}

// OnPage returns the passages of the page in view.
func OnPage(o *outline.Outline) (all []Passage) {
	seen := map[string]bool{"": true}
	for _, item := range o.Items {
		if item.Clickable && !item.IsInput() && (item.Role != "link" || item.IsChrome()) || item.IsField() && item.Value == "" {
			continue
		}
		if p := Of(o, item); !seen[p.Lead+p.Text] {
			seen[p.Lead+p.Text], all = true, append(all, p)
		}
	}
	return all
}

// InText cuts pages' texts into passages, at their line breaks and within long lines at sentences.
func InText(sources ...agent.Source) (all []Passage) {
	for _, source := range sources {
		before := ""
		for line := range strings.Lines(source.Text) {
			for line = strings.TrimSpace(line); line != ""; {
				end := len(line)
				if runes := []rune(line); len(runes) > passageSize {
					start := string(runes[:passageSize])
					if end = strings.LastIndex(start, ". ") + 1; end < len(start)/3 {
						end = len(start)
					}
				}
				all = append(all, Passage{Citation: protocol.Citation{Text: line[:end], URL: source.URL, Before: before}, Lead: source.Title})
				before = line[:end]
				line = strings.TrimSpace(line[end:])
			}
		}
	}
	return all
}

// InReach returns the passages of the page and of the tabs that the user has pointed at. A page
// with no rows, such as a PDF, is read as text.
func InReach(ctx context.Context, s *scene.Scene) ([]Passage, error) {
	all := OnPage(s.Outline)
	sources, err := documents(ctx, s, len(all) == 0)
	return append(all, InText(sources...)...), err
}

// documents returns the page's whole text, if that is wanted, and then the tabs that the user has pointed at.
func documents(ctx context.Context, s *scene.Scene, ofPage bool) ([]agent.Source, error) {
	if !ofPage || s.Read == nil {
		return s.Tabs, nil
	}
	text, err := s.Read(ctx)
	s.Notes.Saw(text)
	return append([]agent.Source{{URL: s.Page.URL, Text: text}}, s.Tabs...), err
}

// Best words the passages that fit a question best, in their own order.
func Best(ctx context.Context, s *scene.Scene, question string, all []Passage, most int) (best []string) {
	var lines []string
	for _, p := range all {
		lines = append(lines, p.String())
	}
	for _, at := range view.Fittest(ctx, s, question, lines, most) {
		best = append(best, lines[at])
	}
	return best
}
