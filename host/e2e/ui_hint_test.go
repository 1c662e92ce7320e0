package e2e

import (
	"context"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"passo/host/e2e/harness"
	"passo/host/internal/agent"
	"passo/protocol"
)

func uiSteer(t *testing.T, b *uiBrowser) {
	site := harness.ServeHTML(t, `<p id=cart>Cart:</p><div onclick="cart.append(' ' + event.target.value)">
		<ul><li><h2>Lamp</h2><button value=Lamp>Add to cart</button><li><h2>Blanket</h2><button value=Blanket>Add to cart</button></ul></div>`)
	lamp, proceed := uiGate(harness.Click("Add to cart", "Lamp"))
	b.Decide(t, harness.Move(func(ctx context.Context, s agent.Situation) (agent.Decision, error) {
		switch {
		case s.Previous != nil:
			return harness.Done("", "After: "+s.Previous.Task)(ctx, s)
		case len(s.Steps) > 0:
			return uiAnswer(uiHints)(ctx, s)
		case len(s.Hints) > 0:
			return harness.Click("Add to cart", "Blanket")(ctx, s)
		}
		return lamp(ctx, s)
	}))
	page, panel := b.begin(t, site, "Pick a gift")

	panel.shows(".activity", "Choosing the next step")
	panel.press("Pause")
	panel.shows(".activity", "Paused")
	proceed <- struct{}{}
	panel.submit("textarea", "not the lamp: the blanket")
	panel.shows(".dock [role=status]", "Hint sent")
	panel.audit("paused")
	assert.Equal(t, "Cart:", page.text("#cart"), "a paused run takes no step")

	panel.press("Resume")
	panel.shows(".answer", "not the lamp: the blanket")
	assert.Equal(t, "Cart: Blanket", page.text("#cart"))
	panel.submit(`textarea[aria-label="What next?"]`, "And which was that?")
	panel.shows(".answer", "After: Pick a gift")
}

func uiRuns(t *testing.T, b *uiBrowser) (runs []protocol.Summary) {
	t.Helper()
	require.NoError(t, b.Call(t, protocol.MethodHistoryList, protocol.HistoryPage{}, &runs))
	return runs
}

func uiLateHint(t *testing.T, b *uiBrowser) {
	done, proceed := uiGate(harness.Done("", "Finished"))
	b.Decide(t, harness.Script(done, harness.Done("", "Ran as a task")))
	site := harness.ServeHTML(t, "<h1>A page</h1>")
	_, panel := b.begin(t, site, "Finish soon")
	panel.shows(".activity", "Choosing the next step")
	panel.fill("textarea", "the other one")
	proceed <- struct{}{}
	panel.shows(".answer", "Finished")
	panel.enter()
	panel.shows(".late-hint", "this hint was not used")
	panel.audit("late-hint")

	panel.close()
	panel = b.openPanel(t, site)
	panel.shows(".late-hint", "this hint was not used")
	last := uiRuns(t, b)[0]
	assert.Equal(t, "Finish soon", last.Task, "the hint started nothing")
	err := b.Call(t, protocol.MethodRunHint, protocol.Hint{Run: last.ID, Text: "too late"}, nil)
	assert.True(t, protocol.Is(err, protocol.CodeStale), "%v", err)

	panel.press("Run it as a task")
	panel.shows(".answer", "Ran as a task")
	panel.shows(".task-title", "the other one")
}
