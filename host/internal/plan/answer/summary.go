package answer

// This file answers from a page's whole text, which a long page has read in parts.

import (
	"context"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"passo/host/internal/agent"
	"passo/host/internal/plan/scene"
	"passo/host/internal/text/overlap"
)

const (
	// partSize is how many characters one question reads.
	partSize = 9000
	// mostParts bounds the time that one answer takes.
	mostParts     = 24
	noteTokens    = 160
	summaryTokens = 320
)

// Summary answers a request from the whole text of the page and of the tabs pointed at, and
// shows the answer as it is written. It returns nil if there is no text.
func Summary(ctx context.Context, s *scene.Scene, request string) (*Found, error) {
	sources, err := documents(ctx, s, true)
	all := InText(sources...)
	parts := partsOf(all)
	if len(parts) == 0 || err != nil {
		return nil, err
	}
	read, source := parts[:min(len(parts), mostParts)], "a page's text"
	for ; len(read) > 1; source = "notes on a page's text" {
		var taken []Passage
		for i, part := range read {
			note, err := s.Model.Write(ctx, fmt.Sprintf("Part %d of %d of %s:\n%s\nRequest: %s\n"+
				"In a few plain sentences, note what this part says that bears on the request.", i+1, len(read), source, part, request), noteTokens, nil)
			if err != nil {
				return nil, err
			}
			taken = append(taken, InText(agent.Source{Text: note})...)
		}
		read = partsOf(taken)
	}
	written, err := s.Model.Write(ctx, fmt.Sprintf("Here is %s, titled %q:\n%s\nRequest: %s\nAnswer it in a few plain sentences, in its language, "+
		"from this text alone. If the text does not say, say so.", source, s.Outline.Name(), strings.Join(read, ""), request), summaryTokens, s.Say)
	if err != nil {
		return nil, err
	}
	found := cite(written, request+" "+strings.Join(parts, ""), all)
	if len(found.On) == 0 {
		found.On = all[:1]
	}
	if len(parts) > mostParts {
		found.Text += fmt.Sprintf("\n(Only the first %d%% of the text was read.)", 100*mostParts/len(parts))
	}
	return found, nil
}

func partsOf(all []Passage) (parts []string) {
	var part strings.Builder
	lead := ""
	for _, p := range all {
		if part.Len()+len(p.Text) > partSize {
			parts = append(parts, part.String())
			part.Reset()
		}
		if p.Lead != lead {
			lead = p.Lead
			part.WriteString("From the tab " + lead + ":\n")
		}
		part.WriteString(p.Text + "\n")
	}
	if part.Len() > 0 {
		parts = append(parts, part.String())
	}
	return parts
}

var (
	sentence = regexp.MustCompile(`(?s).+?(?:[.!?]\s+|\n+|$)`)
	counter  = regexp.MustCompile(`(?m)^\s*\d+[.)]\s+`)
)

// cite finds the passage behind each sentence of an answer. A sentence with a number that
// the text lacks is left out, and the answer says so.
func cite(written, text string, all []Passage) *Found {
	found, dropped := new(Found), false
	for _, said := range sentence.FindAllString(written, -1) {
		if lacksNumber(counter.ReplaceAllString(said, ""), text) {
			dropped = true
			continue
		}
		found.Text += said
		own := overlap.Of(said)
		shared := func(p Passage) int { return own.In(p.Text).Exact.Len() + own.In(p.Text).Pairs }
		best := slices.MaxFunc(all, func(a, b Passage) int { return shared(a) - shared(b) })
		if shared(best) >= 2 && len(found.On) < mostCited && !slices.Contains(found.On, best) {
			found.On = append(found.On, best)
		}
	}
	if found.Text = strings.TrimSpace(found.Text); dropped {
		found.Text = strings.TrimSpace(found.Text + "\n(A sentence was left out, because the page does not have its numbers.)")
	}
	return found
}
