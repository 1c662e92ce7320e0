package routines

import (
	"regexp"
	"strconv"
	"testing"

	"github.com/modelcontextprotocol/go-sdk/mcp"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"passo/host/e2e/harness"
	"passo/protocol"
)

type arguments = map[string]any

// assistant starts `passo mcp`, and returns a way to call its tools.
func assistant(t *testing.T, b *harness.Browser) func(tool string, with arguments) string {
	session, err := mcp.NewClient(&mcp.Implementation{Name: "test"}, nil).Connect(t.Context(), &mcp.CommandTransport{Command: harness.Command(b.Home, "mcp")}, nil)
	require.NoError(t, err)
	t.Cleanup(func() { _ = session.Close() })
	return func(tool string, with arguments) string {
		result, err := session.CallTool(t.Context(), &mcp.CallToolParams{Name: tool, Arguments: with})
		if err != nil {
			return err.Error()
		}
		return result.Content[0].(*mcp.TextContent).Text
	}
}

func TestMCP(t *testing.T) {
	b, s := harness.Shared(t), openShop(t)
	learn(t, b, s, "assisted")
	use := assistant(t, b)
	buttonFor := func(name string) int {
		table := use("look", arguments{"goal": name})
		found := regexp.MustCompile(`(?m)^(\d+)\|button\|.*\|` + name).FindStringSubmatch(table)
		require.NotNil(t, found, table)
		id, _ := strconv.Atoi(found[1])
		return id
	}
	// answered makes a call that must wait for the user, who replies as the side panel does.
	answered := func(yes bool, kind protocol.QuestionKind, tool string, with arguments) string {
		result := make(chan string, 1)
		go func() { result <- use(tool, with) }()
		var waiting protocol.Run
		require.Eventually(t, func() bool {
			var runs []protocol.Run
			if b.Call(t, protocol.MethodRunList, nil, &runs) == nil {
				waiting = runs[len(runs)-1]
			}
			return waiting.Question != nil || len(result) > 0
		}, harness.Patience, harness.Poll)
		require.NotNil(t, waiting.Question, "the call did not wait")
		assert.Equal(t, kind, waiting.Question.Kind)
		require.NoError(t, b.Call(t, protocol.MethodRunReply, protocol.Reply{Run: waiting.ID, Question: waiting.Question.ID, Yes: yes}, nil))
		return <-result
	}

	t.Run("looks, acts and reads", func(t *testing.T) {
		b.Open(t, s.url)
		use("act", arguments{"verb": "click", "id": buttonFor("Hose 20")})
		assert.Contains(t, use("read", nil), "Hose 20 is in your cart")
	})
	t.Run("lists and runs routines", func(t *testing.T) {
		assert.Contains(t, use("list_routines", nil), `gift_for, by default "Alex"`)
		assert.Regexp(t, "^done", use("run_routine", arguments{"name": "assisted", "values": arguments{"gift_for": "Kim"}}))
		assert.Contains(t, s.added(), "Oak Rake for Kim")
	})
	t.Run("does a task", func(t *testing.T) {
		b.Decide(t, harness.Script(harness.Done("$31.50", "$31.50")))
		assert.Contains(t, use("do", arguments{"task": "How much is the spade?"}), "answer: $31.50")
	})
	t.Run("only the user approves", func(t *testing.T) {
		s.redesign(func(d *design) { d.Button = "Buy now and pay" })
		b.Open(t, s.url)
		buy := arguments{"verb": "click", "id": buttonFor("Hose 20")}
		assert.Contains(t, use("act", arguments{"verb": "click", "id": buy["id"], "yes": true}), "yes")
		assert.Contains(t, answered(false, protocol.QuestionApprove, "act", buy), "stopped")
		assert.Empty(t, s.added())
		assert.Contains(t, answered(true, protocol.QuestionApprove, "act", buy), "is in your cart")
	})
	t.Run("naming a site does not allow it", func(t *testing.T) {
		const elsewhere = "http://elsewhere.test/"
		assert.Contains(t, answered(false, protocol.QuestionSite, "do", arguments{"task": "Look around", "url": elsewhere}), "stopped")
		b.Decide(t, harness.Script(harness.On("", "", protocol.Action{Verb: protocol.VerbOpen, Value: elsewhere})))
		assert.Contains(t, answered(false, protocol.QuestionSite, "do", arguments{"task": "Go to " + elsewhere}), "stopped")
	})
	t.Run("offers no files", func(t *testing.T) {
		assert.Contains(t, use("act", arguments{"verb": "upload", "id": 1, "value": "main_test.go"}), "Only the user can offer a file")
	})
}
