// Package chores tests tables, for-each, continue and undo in a real browser. The model and the
// planner of a record are scripted, so this proves the plumbing and says nothing about a model.
package chores

import (
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"passo/host/e2e/harness"
	"passo/host/internal/agent"
	"passo/host/internal/model"
	"passo/host/internal/plan"
	"passo/host/internal/plan/chore"
	"passo/protocol"
)

func TestMain(m *testing.M) { harness.Main(m) }

// A clerk stands for the planner and its model. It makes one move on a table, and ends the run with what that finds.
type clerk struct {
	model.Server
	forEach bool
	// replies answer the questions that have a schema, in turn. A question of yes or no gets yes.
	replies []string
	// record returns the moves for the record that a task is for.
	record func(task string) []harness.Move

	prompts []string
	planned []string
	desk    *chore.Desk
	work    *chore.Work
}

func (c *clerk) Chat(_ context.Context, request model.Request) (model.Answer, error) {
	prompt, answer := request.Messages[len(request.Messages)-1].Content, model.Answer{Text: "yes"}
	c.prompts = append(c.prompts, prompt)
	switch {
	case request.Schema == nil:
	case strings.Contains(prompt, "Its form also has"):
		answer.Text = `{"fields":[]}`
	case len(c.replies) == 0:
		return answer, fmt.Errorf("no reply is left for %s", prompt)
	default:
		answer.Text, c.replies = c.replies[0], c.replies[1:]
	}
	return answer, nil
}

func (c *clerk) Equip(tools plan.Tools) {
	c.desk, c.work = tools.Desk, nil
	c.desk.Model.Server = c
	c.desk.Planner = func() agent.Decider {
		var script agent.Decider
		return harness.Move(func(ctx context.Context, s agent.Situation) (agent.Decision, error) {
			if script == nil {
				script, c.planned = harness.Script(c.record(s.Task)...), append(c.planned, s.Task)
			}
			return script.Decide(ctx, s)
		})
	}
	c.desk.Successor = c.desk.Planner
}

func (c *clerk) Data() *protocol.Data { return c.desk.Data() }

func (c *clerk) Decide(ctx context.Context, s agent.Situation) (agent.Decision, error) {
	wish := chore.Wish{Request: "Task: " + s.Task + "\n", Task: s.Task, Text: s.Task}
	if c.work == nil && c.forEach {
		c.work = c.desk.ForEach(wish)
	} else if c.work == nil {
		c.work = c.desk.Table(wish)
	}
	decision, err := c.work.Decide(ctx, s)
	if found := c.work.Finding; found != nil {
		decision = agent.Decision{Done: true, Proven: true, Answer: found.Text, Citations: found.On, Usage: decision.Usage}
	}
	return decision, err
}

// each is the model's reply for a for-each. A test is "column|comparison|value".
func each(task string, tests ...string) string {
	return reply(map[string]any{"sort": "-", "task": task, "then": "", "top": "all"}, tests...)
}

func reply(keys map[string]any, tests ...string) string {
	only := []map[string]string{}
	for _, test := range tests {
		parts := strings.SplitN(test, "|", 3)
		only = append(only, map[string]string{"column": parts[0], "is": parts[1], "value": parts[2]})
	}
	keys["list"], keys["only"] = "1", only
	encoded, _ := json.Marshal(keys)
	return string(encoded)
}

func always(moves ...harness.Move) func(string) []harness.Move {
	return func(string) []harness.Move { return slices.Clone(moves) }
}

// open clicks the name of the record that is in hand.
func open(ctx context.Context, s agent.Situation) (agent.Decision, error) {
	_, name, _ := strings.Cut(s.Task, "The record: ")
	return harness.Click(strings.Trim(name, `"`), "")(ctx, s)
}

var done = harness.Done("", "")

// outcome is the last line of a run's JSON, with its exit code.
type outcome struct {
	Run, Status, Answer string
	Calls, Code         int
	Seconds             float64
	Error               protocol.Error
	Changes             []string
	Data                protocol.Data
	Ledgers             []protocol.Ledger
	Offer               *protocol.Offer
}

func passo(t testing.TB, b *harness.Browser, args ...string) outcome {
	t.Helper()
	result := b.Passo(t, append(args, "--json")...)
	last := lastLine(t, result.Stdout)
	last.Code = result.Code
	return last
}

func lastLine(t testing.TB, out string) (last outcome) {
	t.Helper()
	lines := strings.Split(strings.TrimSpace(out), "\n")
	require.NoError(t, json.Unmarshal([]byte(lines[len(lines)-1]), &last), out)
	return last
}

// do runs a task that is approved in advance.
func do(t testing.TB, c *clerk, url, task string, args ...string) outcome {
	t.Helper()
	b := harness.Shared(t)
	b.Decide(t, c)
	return passo(t, b, append([]string{"do", task, "--url", url, "--yes"}, args...)...)
}
