package planner

// This file asks for all the steps of a task at once.

import (
	"encoding/json"
	"slices"
	"strings"

	"passo/host/internal/model"
	"passo/protocol"
)

const (
	plannedSteps = 8
	planTokens   = 1200
)

type plannedStep struct {
	Do      string `json:"do"`
	Element string `json:"element"`
	Near    string `json:"near"`
	Value   string `json:"value"`
}

// Each example leaves some of its page unused, and two name elements that are not
// on it yet. Without that, a small model plans one click for each line shown.
var upfrontPrimer = []model.Message{
	{Role: model.System, Content: "Plan the fewest steps that carry out a user's task on a website, in JSON. Most elements are not needed. " +
		"You see only the first page: for later pages and dialogs, give the names that their elements are likely to have. " +
		"`near` tells equal elements apart. `search` types and presses Enter. Pop-ups are closed for you. Do only what the task asks."},

	{Role: model.User, Content: "Page: City library\n- search box Find a book\n- link My loans\n- link Events\nTask: Borrow the book Winter Roads and show my loans"},
	{Role: model.Assistant, Content: `{"plan":"Search for the book, borrow it, then open the loans.","steps":[` +
		`{"do":"search","element":"Find a book","value":"Winter Roads"},` +
		`{"do":"click","element":"Borrow","near":"Winter Roads"},{"do":"click","element":"My loans","near":""}]}`},

	{Role: model.User, Content: "Page: My notes\n- button Pin (Taxes 2024)\n- link Taxes 2024\n- button Share (Taxes 2024)\n- link Archive\nTask: Pin the note about taxes"},
	{Role: model.Assistant, Content: `{"plan":"Press Pin beside that note.","steps":[{"do":"click","element":"Pin","near":"Taxes 2024"}]}`},

	{Role: model.User, Content: "Page: Bookings\n- field Name\n- field Day\n- list Guests\n- field Comments\n- button Reserve\n- link Menu\n" +
		"Task: Book a table for two on 3 May 2030 under Ana Reis"},
	{Role: model.Assistant, Content: `{"plan":"Fill in the name, the day and the guests, then press Reserve.","steps":[{"do":"type","element":"Name","value":"Ana Reis"},` +
		`{"do":"type","element":"Day","value":"2030-05-03"},{"do":"select","element":"Guests","value":"2 guests"},` +
		`{"do":"click","element":"Reserve","near":""}]}`},

	{Role: model.User, Content: "Page: Your groups\n- link Hikers\n- button Leave (Hikers)\n- button Invite (Hikers)\nTask: Leave the group Hikers"},
	{Role: model.Assistant, Content: `{"plan":"Press Leave beside Hikers, then confirm if asked.","steps":[` +
		`{"do":"click","element":"Leave","near":"Hikers"},{"do":"confirm"}]}`},
}

func planSchema() json.RawMessage {
	element := field{key: "element", longest: nameSize}
	step := schemaOf([]shape{
		{{key: "do", choices: []string{"click", "hover"}}, element, {key: "near", longest: nameSize}},
		{{key: "do", choices: []string{"type", "search", "select"}}, element, {key: "value", longest: valueSize}},
		{{key: "do", choices: []string{"scroll", "confirm"}}},
	})
	return json.RawMessage(`{"type":"object","properties":{"plan":{"type":"string","maxLength":200},"steps":{"type":"array","minItems":1,"maxItems":` +
		quoted(plannedSteps) + `,"items":` + string(step) + `}},"required":["plan","steps"],"additionalProperties":false}`)
}

func (t *turn) plan() ([]plannedStep, error) {
	question := "Page: " + label(t.Page.Title, nameSize) + "\n" + bullets(t.plannable()) + "Task: " + t.goal.text
	answer, err := t.server.Chat(t.ctx, model.Request{
		Model: t.options.Planner, Schema: planSchema(), MaxTokens: planTokens,
		Messages: append(slices.Clip(upfrontPrimer), model.Message{Role: model.User, Content: question}),
	})
	if err != nil {
		return nil, err
	}
	t.usage = answer.Usage()
	var plan struct{ Steps []plannedStep }
	if json.Unmarshal([]byte(answer.Text), &plan) != nil {
		return nil, unparsed(t.options.Planner, answer.Text)
	}
	return plan.Steps, nil
}

// plannable words the elements of the moves that the Planner would be offered, with
// each form's fields and buttons, and the controls that later parts of the task name.
func (t *turn) plannable() []string {
	ranked := t.ranked()
	var rows []protocol.Row
	for _, m := range t.survey().moves(ranked) {
		rows = append(rows, m.rows[:min(len(m.rows), 1)]...)
		if m.form == nil {
			continue
		}
		rows = append(rows, slices.Concat(m.form.fields...)...)
		for _, row := range t.reachable {
			if (row.Submit || row.Role == "button" && committing.starts(row.Text)) && belongsWith(row, m.form.fields[0][0]) {
				rows = append(rows, row)
			}
		}
	}
	for _, part := range t.goal.parts[1:] {
		if i := slices.IndexFunc(ranked, func(row protocol.Row) bool { return row.Clickable && termsOf(part).share(withoutCount(row.Text)) == 1 }); i >= 0 {
			rows = append(rows, ranked[i])
		}
	}
	var lines []string
	for _, row := range rows {
		if line := t.planLine(row); !slices.Contains(lines, line) {
			lines = append(lines, line)
		}
	}
	return lines
}

func (t *turn) planLine(row protocol.Row) string {
	kind := row.Role
	switch {
	case t.isSearchBox(row):
		kind = "search box"
	case isTextField(row):
		kind = "field"
	case row.Input == "select":
		kind = "list"
	}
	if row.NearbyText = t.ownContext(row); t.goal.terms.share(row.NearbyText) == 0 {
		row.NearbyText = ""
	}
	return strings.TrimSpace(kind + " " + withContext(row, nameSize))
}
