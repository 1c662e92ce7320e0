package routines

import (
	"regexp"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"passo/host/e2e/harness"
	"passo/protocol"
)

func TestMCPRunsInTheBackground(t *testing.T) {
	b, s := harness.Shared(t), openShop(t)
	use := assistant(t, b)
	b.Open(t, s.url)
	start := func() string {
		said := use("do", arguments{"task": "How much is the spade?", "background": true})
		found := regexp.MustCompile(`^\w+ \(run (\w+)\)`).FindStringSubmatch(said)
		require.NotNil(t, found, said)
		return found[1]
	}

	// This run waits for the user, so it is live when the call has returned.
	b.Decide(t, harness.Script(harness.On("", "", protocol.Action{Verb: protocol.VerbOpen, Value: "http://elsewhere.test/"})))
	waiting := start()
	assert.Contains(t, use("do", arguments{"task": "And the rake?", "background": true}), string(protocol.CodeBusy))
	assert.Regexp(t, "^stopped", use("stop", arguments{"run": waiting}))

	b.Decide(t, harness.Script(harness.Done("$31.50", "$31.50")))
	priced := start()
	for range 2 {
		assert.Contains(t, use("result", arguments{"run": priced}), "answer: $31.50")
	}
	assert.Contains(t, use("result", arguments{"run": "other"}), `There is no run "other"`)
}
