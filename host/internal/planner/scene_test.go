package planner

import (
	"context"
	"encoding/json"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"passo/host/internal/agent"
	"passo/host/internal/model"
	"passo/host/internal/page"
	"passo/host/internal/rank"
	"passo/protocol"
)

// A scene is a run against pages and answers that a test writes. It checks what
// code asks and does with the answers, and says nothing about any model.
type scene struct {
	model.Server
	t         *testing.T
	planner   *Planner
	situation agent.Situation
	answers   []map[string]string
	// asked are the requests of the latest turn.
	asked []model.Request
}

func newScene(t *testing.T, task string) *scene {
	s := &scene{t: t, situation: agent.Situation{Task: task}}
	s.planner = New(s, rank.New(nil), Options{Planner: "large", Executor: "small"})
	return s
}

func (s *scene) Check(context.Context, string) error { return nil }

func (s *scene) Chat(_ context.Context, request model.Request) (model.Answer, error) {
	s.asked = append(s.asked, request)
	require.NotEmpty(s.t, s.answers, "an unexpected question:\n%s", s.question())
	text, err := json.Marshal(s.answers[0])
	s.answers = s.answers[1:]
	return model.Answer{Text: string(text), Read: 90, Written: 10}, err
}

// question is the latest thing that a model was asked.
func (s *scene) question() string {
	messages := s.asked[len(s.asked)-1].Messages
	return messages[len(messages)-1].Content
}

// turn shows a page, as the effect of the latest step, and returns the decision.
// The models must be asked exactly as often as there are answers.
func (s *scene) turn(now protocol.Snapshot, answers ...map[string]string) agent.Decision {
	s.t.Helper()
	if n := len(s.situation.Steps); n > 0 {
		change := page.Diff(s.situation.Page, now)
		s.situation.Steps[n-1].Effect, s.situation.Steps[n-1].Idle = change.String(), change.None()
	}
	s.situation.Page, s.answers, s.asked = now, answers, nil
	decision, err := s.planner.Decide(context.Background(), s.situation)
	require.NoError(s.t, err)
	require.Empty(s.t, s.answers, "too few questions before %+v", decision)
	if decision.Action.Verb != "" {
		step := protocol.Step{Action: decision.Action, URL: now.URL}
		if row, found := page.Find(now, decision.Action.ID); found {
			step.Target = agent.TargetOf(row)
		}
		s.situation.Steps = append(s.situation.Steps, step)
	}
	return decision
}

// view makes a page of rows, numbered from 1 and laid out downwards.
func view(title string, rows ...protocol.Row) protocol.Snapshot {
	now := protocol.Snapshot{URL: "http://site.test/" + title, Title: title, Document: title}
	for i, row := range rows {
		row.ID, row.BG, row.Box = i+1, "none", [4]int{0, 40 * i, 100, 30}
		now.Rows = append(now.Rows, row)
	}
	return now
}

func button(text, near string) protocol.Row {
	return protocol.Row{Role: "button", Text: text, NearbyText: near, Clickable: true}
}

func link(text string) protocol.Row { return protocol.Row{Role: "link", Text: text, Clickable: true} }

func says(role, text string) protocol.Row { return protocol.Row{Role: role, Text: text} }

func textbox(text, value string) protocol.Row {
	return protocol.Row{Role: "textbox", Input: "text", Text: text, Value: value, Clickable: true, Form: 1}
}

func submit(text string) protocol.Row {
	return protocol.Row{Role: "button", Text: text, Clickable: true, Submit: true, Form: 1}
}

func chooses(move string) map[string]string {
	return map[string]string{"plan": "A plan.", "move": move}
}

func judges(part, verdict string) map[string]string {
	return map[string]string{"seen": "A page.", part: verdict}
}

func click(id int) protocol.Action { return protocol.Action{Verb: protocol.VerbClick, ID: id} }

func typing(id int, value string) protocol.Action {
	return protocol.Action{Verb: protocol.VerbType, ID: id, Value: value}
}

// moves are those of the latest question, without their notes.
func (s *scene) moves() (names []string) {
	_, listed, _ := strings.Cut(s.question(), "Moves:\n")
	for line := range strings.Lines(listed) {
		if move, found := strings.CutPrefix(strings.TrimSpace(line), "- "); found {
			name, _, _ := strings.Cut(move, " (")
			names = append(names, name)
		}
	}
	return names
}
