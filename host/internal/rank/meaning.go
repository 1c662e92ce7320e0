package rank

import (
	"context"
	"slices"

	"passo/protocol"
)

const (
	// maxEmbedded is how many of a page's texts are compared with the goal.
	maxEmbedded = 200
	// topicMargin is how far below the closest topic another still counts, and
	// sureTopic the closeness at which the closest counts in full.
	topicMargin = 0.1
	sureTopic   = 0.4
	// maxText is how many characters of a text are embedded.
	maxText = 160
)

// A meaning says how close texts are to one goal.
type meaning struct {
	cosines map[string]float64
	// floor is the cosine of an unrelated text, which differs from model to model.
	floor float64
}

// compare embeds the goal, the topics and the texts of the most promising rows.
// It returns nil when there is no embedder to be had.
func (v *vectors) compare(ctx context.Context, goal string, rows []protocol.Row, promising []int) *meaning {
	if v == nil || len(rows) == 0 {
		return nil
	}
	texts := []string{goal}
	for _, t := range topics {
		texts = append(texts, t.about)
	}
	chosen := map[string]bool{"": true}
	for _, i := range promising {
		if text := start(rows[i].Text); !chosen[text] && len(chosen) <= maxEmbedded {
			chosen[text] = true
			texts = append(texts, text)
		}
	}
	found := v.of(ctx, texts)
	if found[goal] == nil {
		return nil
	}
	m := &meaning{cosines: make(map[string]float64, len(texts))}
	all := make([]float64, 0, len(texts))
	for _, text := range texts[1:] {
		if found[text] != nil {
			m.cosines[text] = dot(found[goal], found[text])
			all = append(all, m.cosines[text])
		}
	}
	if len(all) == 0 {
		return nil
	}
	slices.Sort(all)
	m.floor = min(all[len(all)/2], 0.9)
	return m
}

// of returns a text's closeness to the goal, from 0 to 1. It is 0 for one that was not embedded.
func (m *meaning) of(text string) float64 {
	cosine, ok := m.cosines[start(text)]
	if !ok {
		return 0
	}
	return max(0, cosine-m.floor) / (1 - m.floor)
}

// topics returns how likely the goal is to be about each topic, from 0 to 1.
func (m *meaning) topics() []float64 {
	likely := make([]float64, len(topics))
	for i, t := range topics {
		likely[i] = m.of(t.about)
	}
	best := slices.Max(likely)
	for i, closeness := range likely {
		likely[i] = max(0, 1-(best-closeness)/topicMargin) * min(1, closeness/sureTopic)
	}
	return likely
}

func start(text string) string {
	if len(text) <= maxText {
		return text
	}
	runes := []rune(text)
	return string(runes[:min(len(runes), maxText)])
}
