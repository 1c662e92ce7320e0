package planner

import (
	"context"
	"encoding/json"
	"slices"
	"strings"

	"passo/host/internal/agent"
	"passo/host/internal/model"
	"passo/host/internal/page"
	"passo/host/internal/words"
	"passo/protocol"
)

// Upfront returns a Decider that plans every step from the first page and never
// plans again. It is there to be measured against the Planner, so it has the
// same ranking, the same executor and worked examples of its own.
func (p *Planner) Upfront() agent.Decider { return &upfront{Planner: p} }

type upfront struct {
	*Planner
	steps []plannedStep
}

type plannedStep struct {
	Do      string `json:"do"`
	Element string `json:"element"`
	Near    string `json:"near"`
	Value   string `json:"value"`
}

var upfrontPrimer = []model.Message{
	{Role: model.System, Content: "Plan all the steps that carry out a user's task on a website, in JSON. You see only the first page: " +
		"for later pages, give the names that their elements are likely to have. `near` tells equal elements apart. " +
		"`search` types and presses Enter. Pop-ups are closed for you. Do only what the task asks."},
	{Role: model.User, Content: "Task: Borrow the book Winter Roads and show my loans\nPage: City library\n- searchbox Find a book\n- link My loans\n- link Events"},
	{Role: model.Assistant, Content: `{"plan":"Search for the book, borrow it, then open the loans.","steps":[` +
		`{"do":"search","element":"Find a book","near":"","value":"Winter Roads"},` +
		`{"do":"click","element":"Borrow","near":"Winter Roads","value":""},{"do":"click","element":"My loans","near":"","value":""}]}`},
	{Role: model.User, Content: "Task: Book a table for two on 3 May 2030 under Ana Reis\nPage: Bookings\n- textbox Name\n- textbox Day\n- combobox Guests\n- button Reserve\n- link Menu"},
	{Role: model.Assistant, Content: `{"plan":"Fill in the form and send it.","steps":[{"do":"type","element":"Name","near":"","value":"Ana Reis"},` +
		`{"do":"type","element":"Day","near":"","value":"2030-05-03"},{"do":"select","element":"Guests","near":"","value":"2 guests"},` +
		`{"do":"click","element":"Reserve","near":"","value":""}]}`},
}

const (
	plannedRows  = 16
	plannedSteps = 10
	planTokens   = 1200
)

func (u *upfront) Decide(ctx context.Context, s agent.Situation) (agent.Decision, error) {
	t := &turn{Planner: u.Planner, Situation: s, ctx: ctx}
	t.reachable = uncovered(s.Page.Rows)
	if u.goal.parts == nil {
		if err := t.begin(); err != nil {
			return agent.Decision{}, err
		}
		if err := u.plan(t); err != nil {
			return agent.Decision{Usage: t.usage}, err
		}
	}
	decision, err := u.follow(t)
	decision.Usage = t.usage
	return decision, err
}

func (u *upfront) plan(t *turn) error {
	best := t.ranked()
	best = best[:min(len(best), plannedRows)]
	var lines []string
	for _, row := range t.reachable {
		if slices.ContainsFunc(best, func(b protocol.Row) bool { return b.ID == row.ID }) {
			lines = append(lines, strings.TrimSpace(row.Role+" "+withContext(row, nameSize)+" "+page.State(row)))
		}
	}
	step := shape{
		{key: "do", choices: []string{"click", "type", "search", "select", "hover", "scroll"}},
		{key: "element", longest: nameSize}, {key: "near", longest: nameSize}, {key: "value", longest: valueSize},
	}
	schema := `{"type":"object","properties":{"plan":{"type":"string","maxLength":200},"steps":{"type":"array","minItems":1,"maxItems":` +
		quoted(plannedSteps) + `,"items":` + step.schema() + `}},"required":["plan","steps"]}`
	question := "Task: " + t.goal.text + "\nPage: " + label(t.Page.Title, nameSize) + "\n" + bullets(lines)
	answer, err := t.server.Chat(t.ctx, model.Request{
		Model: t.options.Planner, Schema: json.RawMessage(schema), MaxTokens: planTokens,
		Messages: append(slices.Clip(upfrontPrimer), model.Message{Role: model.User, Content: question}),
	})
	if err != nil {
		return err
	}
	t.usage = answer.Usage()
	var plan struct{ Steps []plannedStep }
	if json.Unmarshal([]byte(answer.Text), &plan) != nil {
		return unparsed(t.options.Planner, answer.Text)
	}
	u.steps = plan.Steps
	return nil
}

func (u *upfront) follow(t *turn) (agent.Decision, error) {
	if t.Page.Dialog != nil && t.Page.Dialog.Kind != "alert" {
		return agent.Decision{Action: protocol.Action{Verb: protocol.VerbDialog, Value: "accept"}}, nil
	}
	if len(u.steps) == 0 {
		evidence, _ := t.evidence(t.ranked())
		return agent.Decision{Done: true, Evidence: evidence.ID}, nil
	}
	step := u.steps[0]
	u.steps = u.steps[1:]
	action := protocol.Action{Verb: protocol.Verb(step.Do)}
	takes := func(protocol.Row) bool { return true }
	switch step.Do {
	case "scroll":
		return agent.Decision{Action: action}, nil
	case "search", "type":
		action, takes = protocol.Action{Verb: protocol.VerbType, Value: step.Value, Submit: step.Do == "search"}, isTextField
	case "select":
		if action.Value, takes = step.Value, isField; step.Value == "" {
			action.Verb = protocol.VerbClick
		}
	}
	var rows, named []protocol.Row
	for _, scored := range t.ranker.Rank(t.ctx, step.Element+" "+step.Near, t.reachable) {
		if takes(scored.Row) && !scored.Disabled {
			if rows = append(rows, scored.Row); words.Fold(scored.Text) == words.Fold(step.Element) {
				named = append(named, scored.Row)
			}
		}
	}
	if len(named) > 0 {
		rows = t.bestFitting(named)
	}
	if len(rows) == 0 {
		return agent.Decision{GiveUp: "The page has nothing like " + step.Element}, nil
	}
	intent := label(step.Do+" "+step.Element+" "+step.Near, lineSize)
	row, err := t.pick(intent, rows)
	if action.ID = row.ID; action.Verb == protocol.VerbSelect && row.Checked != nil {
		action.Verb, action.Value = protocol.VerbClick, ""
	}
	return agent.Decision{Intent: intent, Action: action, Shortlist: t.shortlist}, err
}
