package routines

import (
	"os"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"passo/host/e2e/harness"
)

func TestRoutineSurvivesARedesign(t *testing.T) {
	b, s := harness.Shared(t), openShop(t)
	learn(t, b, s, "gift")
	tests := []struct {
		name   string
		change func(*design)
		set    []string
		want   string
	}{
		{"reordered rows", func(d *design) { slices.Reverse(d.Products) }, nil, "Oak Rake for Alex"},
		{"new ids, classes and prices", func(d *design) { d.Skin, d.Products[0].Price = "x9", "$21.00" }, nil, "Oak Rake for Alex"},
		{"a new popup", func(d *design) { d.Popup = true }, nil, "Oak Rake for Alex"},
		{"other values", func(*design) {}, []string{"--set", "item=spade", "--set", "gift_for=Kim"}, "Steel Spade for Kim"},
	}
	for _, tt := range tests {
		t.Run(tt.name, func(t *testing.T) {
			s.redesign(tt.change)
			run := passo(t, b, append([]string{"run", "gift"}, tt.set...)...)
			assert.Equal(t, "done", run.Status, run.Error.Message)
			assert.Zero(t, run.Calls)
			assert.Equal(t, []string{tt.want}, s.added())
		})
	}

	t.Run("a renamed button takes one repair, which can be kept", func(t *testing.T) {
		s.redesign(func(d *design) { d.Button = "Put in basket" })
		b.Decide(t, harness.Script(harness.Click("Put in basket", "")))
		run := passo(t, b, "run", "gift", "--yes")
		assert.Equal(t, 1, run.Calls)
		require.Len(t, run.Repairs, 1, run.Error.Message)
		save(t, b, run, "gift")

		again := passo(t, b, "run", "gift")
		assert.Equal(t, "done", again.Status)
		assert.Zero(t, again.Calls)
		assert.Equal(t, []string{"Oak Rake for Alex", "Oak Rake for Alex"}, s.added())
	})
}

func TestAnswerIsReadAgain(t *testing.T) {
	b, s := harness.Shared(t), openShop(t)
	b.Decide(t, harness.Script(harness.Done("$31.50", "It costs $31.50.")))
	save(t, b, passo(t, b, "do", "How much is the Steel Spade?", "--url", s.url), "price")
	file, err := os.ReadFile(b.Home.Path("routines", "price.yaml"))
	require.NoError(t, err)
	assert.NotContains(t, string(file), "31.50")

	s.redesign(func(d *design) { d.Products[2].Price = "$28.75" })
	run := passo(t, b, "run", "price")
	assert.Equal(t, "$28.75", run.Answer, run.Error.Message)
	assert.Zero(t, run.Calls)
}

func TestReplayWaitsForApproval(t *testing.T) {
	b, s := harness.Shared(t), openShop(t)
	pays := func(d *design) { d.Button = "Buy now and pay" }
	s.redesign(pays)
	b.Decide(t, harness.Script(harness.Click("Buy now and pay", "Steel Spade"), harness.Done("is in your cart", "")))
	save(t, b, passo(t, b, "do", "Buy the Steel Spade", "--url", s.url, "--yes"), "buy")
	s.redesign(pays)

	assert.Equal(t, 3, b.Passo(t, "run", "buy").Code)
	assert.Empty(t, s.added())

	assert.Regexp(t, `buy +Buy the \{item\}`, b.Passo(t, "routines").Stdout)
	assert.Zero(t, b.Passo(t, "routines", "delete", "buy").Code)
	assert.Equal(t, 2, b.Passo(t, "routines", "buy").Code)
}

func TestHistoryCommand(t *testing.T) {
	b, s := harness.Shared(t), openShop(t)
	b.Decide(t, harness.Script(harness.Click("Add to cart", "Hose 20"), harness.Done("is in your cart", "")))
	run := passo(t, b, "do", "Add a hose", "--url", s.url)

	assert.Regexp(t, run.Run+` .* done +1 +200 +Add a hose`, b.Passo(t, "history").Stdout)
	assert.Contains(t, b.Passo(t, "history", run.Run).Stdout, "Hose 20 is in your cart")
	assert.Zero(t, b.Passo(t, "history", "delete", run.Run).Code)
	assert.Equal(t, 2, b.Passo(t, "history", run.Run).Code)
	assert.Zero(t, b.Passo(t, "history", "clear").Code)
	assert.Contains(t, b.Passo(t, "history").Stdout, "no runs")
}
