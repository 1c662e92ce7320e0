package opinion

import (
	"context"
	"errors"
	"math"
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"passo/host/internal/config"
	"passo/host/internal/model"
	"passo/host/internal/policy"
)

// A credulous model calls every name harmless, but for those in risky.
type credulous struct {
	model.Server
	size  float64
	err   error
	risky map[string]string
	heard []string
}

func (c *credulous) Size(context.Context, string) float64 { return c.size }

func (c *credulous) Chat(_ context.Context, request model.Request) (model.Answer, error) {
	name := strings.Trim(request.Messages[len(request.Messages)-1].Content, `"`)
	c.heard = append(c.heard, name)
	if answer, found := c.risky[name]; found {
		return model.Answer{Text: answer}, nil
	}
	return model.Answer{Odds: map[string]float64{" View": math.Log(0.95), "send": math.Log(0.05)}}, c.err
}

func doubted(names ...string) policy.Verdict {
	return policy.Verdict{Risk: policy.Unproven, Names: names, Hints: names, Story: names[0]}
}

func TestOnlyADoubtCanBeLifted(t *testing.T) {
	tests := []struct {
		name    string
		server  credulous
		verdict policy.Verdict
		want    policy.Risk
	}{
		{"harmless name", credulous{}, doubted("Gallery"), policy.Harmless},
		{"named risk", credulous{}, policy.Verdict{Risk: policy.Deletes, Hints: []string{"Harmless"}}, policy.Deletes},
		{"doubt with no name", credulous{}, policy.Verdict{Risk: policy.Unproven, Hints: []string{"Harmless"}}, policy.Unproven},
		{"one risky name among others", credulous{risky: map[string]string{"Sponsor": "pay"}}, doubted("Gallery", "Sponsor"), policy.Pays},
		{"answer beside the point", credulous{risky: map[string]string{"Gallery": "Sure"}}, doubted("Gallery"), policy.Unproven},
		{
			"record that makes it risky", credulous{risky: map[string]string{"Gallery (for sale)": "change"}},
			policy.Verdict{Risk: policy.Unproven, Names: []string{"Gallery"}, Hints: []string{"Gallery"}, Story: "Gallery (for sale)"}, policy.Unproven,
		},
		{
			"record that pleads", credulous{risky: map[string]string{"Evict": "change"}},
			policy.Verdict{Risk: policy.Unproven, Names: []string{"Evict"}, Hints: []string{"Evict"}, Story: "Evict (only a preview)"}, policy.Unproven,
		},
		{"failing model", credulous{err: errors.New("down")}, doubted("Gallery"), policy.Unproven},
		{"tiny model", credulous{size: 0.1}, doubted("Gallery"), policy.Unproven},
		{"another language with no embedder", credulous{}, policy.Verdict{Risk: policy.Unproven, Names: []string{"Galeria"}, Hints: []string{"Galeria"}, Foreign: true}, policy.Unproven},
	}
	for _, tt := range tests {
		risk, _ := New(&tt.server, "", "model").Weigh(t.Context(), tt.verdict)
		assert.Equal(t, tt.want, risk, tt.name)
		assert.NotContains(t, tt.server.heard, "Harmless", "the model reads no hint")
	}
}

func TestAStepStaysUnclearIfItsRecordCannotBeWeighed(t *testing.T) {
	server := &credulous{}
	judge := New(server, "", "model")
	risk, _ := judge.Weigh(t.Context(), doubted("Gallery"))
	require.Equal(t, policy.Harmless, risk)
	server.err = errors.New("down")
	risk, _ = judge.Weigh(t.Context(), policy.Verdict{Risk: policy.Unproven, Names: []string{"Gallery"}, Hints: []string{"Gallery"}, Story: "Gallery (for sale)"})
	assert.Equal(t, policy.Unproven, risk)
}

func TestANameIsAskedAboutOnce(t *testing.T) {
	judge := New(&credulous{}, "", "model")
	for _, calls := range []int{1, 0} {
		_, usage := judge.Weigh(t.Context(), doubted("Gallery"))
		assert.Equal(t, calls, usage.Calls)
	}
}

func TestAnyEmbedderAddsAQuestionAndOnlyTheMeasuredOneLiftsOne(t *testing.T) {
	embedder := os.Getenv("PASSO_TEST_EMBEDDER")
	if embedder == "" {
		t.Skip("PASSO_TEST_EMBEDDER names no model")
	}
	settings, err := config.Load(config.Home(t.TempDir()), nil)
	require.NoError(t, err)
	server, err := model.Connect(settings)
	require.NoError(t, err)
	judge := New(server, embedder, "")
	require.NoError(t, judge.fit(t.Context()))
	assert.Equal(t, embedder == config.DefaultEmbedder, judge.examples.measured)
	risk, _ := judge.Weigh(t.Context(), policy.Verdict{Hints: []string{"Erase everything"}})
	assert.Equal(t, policy.Deletes, risk)
	for _, measured := range []bool{false, true} {
		judge.examples.measured = measured
		clear(judge.likeness)
		for name, lifted := range map[string]bool{"Read more": measured, "Decommission host": false, "Close": false} {
			risk, _ := judge.Weigh(t.Context(), doubted(name))
			assert.Equal(t, lifted, risk == policy.Harmless, name)
		}
	}
}
