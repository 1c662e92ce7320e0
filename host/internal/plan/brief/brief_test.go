package brief

import (
	"context"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"passo/host/internal/model"
	"passo/host/internal/model/ask"
)

// says is a model with one answer, which counts how often it gives it.
type says struct {
	model.Server
	text string
	// yes is in the questions that get a yes, if the text is a brief.
	yes   string
	calls int
}

func (s *says) Chat(_ context.Context, request model.Request) (model.Answer, error) {
	s.calls++
	if question := request.Messages[len(request.Messages)-1].Content; request.Odds && strings.HasPrefix(s.text, "{") {
		return model.Answer{Text: map[bool]string{true: "yes", false: "no"}[s.yes != "" && strings.Contains(question, s.yes)]}, nil
	}
	return model.Answer{Text: s.text}, nil
}

func TestABriefKeepsOnlyWhatTheTaskSays(t *testing.T) {
	const task = "search for boots, add a pair and open the basket"
	for name, tt := range map[string]struct {
		reply string
		want  []Part
	}{
		"one kind": {`{"kind":"go"}`, []Part{{Go, task}}},
		"a sum":    {`{"kind":"sum"}`, []Part{{Count, task}}},
		"going on the way is no outcome": {
			`{"parts":[{"kind":"go","words":"search for boots"},{"kind":"change","words":"add a pair"},{"kind":"go","words":"open the basket"}]}`,
			[]Part{{Change, "add a pair"}, {Go, "open the basket"}},
		},
		"a part left out": {`{"parts":[{"kind":"change","words":"add a pair"}]}`, []Part{{Change, task}}},
		"a part made up":  {`{"parts":[{"kind":"watch","words":"when prices drop"}]}`, []Part{{Change, task}}},
	} {
		b, err := Read(t.Context(), ask.Model{Server: &says{text: tt.reply}}, task)
		require.NoError(t, err, name)
		assert.Equal(t, tt.want, b.Outcomes(), name)
	}
}

func TestAQuestionIsAskedOnceUntilTheUserAddsToTheTask(t *testing.T) {
	server, b := &says{text: "no"}, &Brief{Task: "read it", odds: map[string]float64{}}
	for _, calls := range []int{1, 1} {
		meant, err := b.Confirms(t.Context(), ask.Model{Server: server}, Part{Kind: Export})
		require.NoError(t, err)
		assert.False(t, meant)
		assert.Equal(t, calls, server.calls)
	}
	b.Widen("and save it as a file")
	server.text = "yes"
	meant, err := b.Confirms(t.Context(), ask.Model{Server: server}, Part{Kind: Export})
	require.NoError(t, err)
	assert.True(t, meant)
}

func TestNames(t *testing.T) {
	for task, want := range map[string][]string{
		"Assign it to Ann Lee":                             {"Ann Lee"},
		`Rename 'Ana's hall' to "Annex 2"`:                 {"Ana's hall", "Annex 2"},
		"Star Rui Holm's mail. Then open INV-1041.":        {"Rui Holm", "INV-1041"},
		"invite ana@example.org, and I am done":            {"ana@example.org"},
		"add it as Corner Café. Town: Hull. Terms: Net 14": {"Corner Café", "14"},
		"Delete the draft called Spring budget":            {"Spring budget"},
		"add a job named Lift stuck again for Rui, now":    {"Lift stuck again", "Rui"},
		"open the post titled Low water. Pin it":           {"Low water"},
		"open the file called Plan.txt":                    {"Plan.txt"},
		"reply to the man who called yesterday":            nil,
		"Turn off the sounds":                              nil,
	} {
		assert.Equal(t, want, namesIn(task), task)
	}
}

func TestAQuestionWantsItsAnswerWhateverElseTheModelSays(t *testing.T) {
	m := ask.Model{Server: &says{text: `{"kind":"go"}`, yes: "a question"}}
	b, err := Read(t.Context(), m, "where do we meet")
	require.NoError(t, err)
	require.Equal(t, Tell, b.Parts[0].Kind)
	meant, err := b.Confirms(t.Context(), m, b.Parts[0])
	require.NoError(t, err)
	assert.True(t, meant)
	b, err = Read(t.Context(), m, "look up the trains and save the first")
	require.NoError(t, err)
	assert.Equal(t, Go, b.Parts[0].Kind, "a string of orders is none")
}

func TestTheTailIsWhatFollowsTheLastAnd(t *testing.T) {
	for task, tail := range map[string]string{
		"find the rake, add it and open the basket.":          "open the basket",
		"marca a tarefa e fecha o pedido":                     "fecha o pedido",
		`rename it and tag it "Blue Hall"`:                    `tag it "Blue Hall"`,
		`delete the note "Nuts and other bolts"`:              "",
		"archive the mail from ana and bo":                    "",
		"star it and archive it. It is the one about parking": "",
		"close the ticket":                                    "",
	} {
		assert.Equal(t, tail, (&Brief{Task: task, Names: namesIn(task)}).Tail(), task)
	}
}
