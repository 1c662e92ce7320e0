package check

import (
	"context"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"passo/host/internal/agent"
	"passo/host/internal/model"
	"passo/host/internal/model/ask"
	"passo/host/internal/plan/brief"
	"passo/host/internal/plan/mockup"
	"passo/host/internal/plan/notes"
	"passo/host/internal/plan/outline"
	"passo/host/internal/plan/scene"
	"passo/host/internal/text/overlap"
)

func TestWhatCodeHasAgainstAStepRaisesTheOddsThatItNeeds(t *testing.T) {
	page := mockup.Page("People", mockup.Records("Archive", "Rui Holm", "Ada Holm", "Bo Lind")...)
	for name, tt := range map[string]struct {
		id     int
		odds   float64
		passes bool
	}{
		"the named record":            {4, 1, true},
		"the named record, and a no":  {4, -1, false},
		"a namesake":                  {2, 1, false},
		"a namesake, and a plain yes": {2, ask.Sure, true},
	} {
		const task = "archive Ada Holm"
		s := &scene.Scene{
			Situation: agent.Situation{Task: task, Page: page}, Outline: outline.Of(page), Notes: new(notes.Notes), Words: overlap.Of(task),
			Brief: &brief.Brief{Task: task, Names: []string{"Ada Holm"}}, Model: ask.Model{Server: odds{yes: tt.odds}},
		}
		s.Notes.Observe(s.Outline, nil)
		why, err := new(Check).Refuses(t.Context(), s, Step{"click it", mockup.Click(tt.id), s.Outline.Item(tt.id)})
		require.NoError(t, err)
		assert.Equal(t, tt.passes, why == "", name)
	}
}

func TestANeighbourDoesNotStandInForARefusedControl(t *testing.T) {
	const task = "delete this note"
	page := mockup.Page("Note", mockup.Button("Delete"), mockup.Button("Archive"))
	s := &scene.Scene{
		Situation: agent.Situation{Task: task, Page: page}, Outline: outline.Of(page), Notes: new(notes.Notes), Words: overlap.Of(task), Brief: &brief.Brief{Task: task},
	}
	s.Notes.Observe(s.Outline, nil)
	passes := func(c *Check, id int, yes float64) bool {
		s.Model = ask.Model{Server: odds{yes: yes}}
		why, err := c.Refuses(t.Context(), s, Step{"click it", mockup.Click(id), s.Outline.Item(id)})
		require.NoError(t, err)
		return why == ""
	}
	require.True(t, passes(new(Check), 2, 3), "a task may mean a control in other words")
	c := new(Check)
	require.False(t, passes(c, 1, 1))
	assert.False(t, passes(c, 2, 3))
	assert.True(t, passes(c, 2, ask.Sure))
}

func TestAStepThatOnlyLooksCostsNoQuestion(t *testing.T) {
	s := &scene.Scene{Outline: outline.Of(mockup.Page("Home", mockup.Entry("People"))), Notes: new(notes.Notes)}
	why, err := new(Check).Refuses(t.Context(), s, Step{"open it", mockup.Click(1), s.Outline.Item(1)})
	require.NoError(t, err)
	assert.Empty(t, why)
}

// odds is a model that gives every question the same log-odds of yes.
type odds struct {
	model.Server
	yes float64
}

func (o odds) Chat(context.Context, model.Request) (model.Answer, error) {
	return model.Answer{Text: "yes", Odds: map[string]float64{"yes": min(o.yes, 0), "no": min(-o.yes, 0)}}, nil
}
