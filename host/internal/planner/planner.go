// Package planner decides each step of a run with language models.
//
// Small models answer narrow questions well and open ones badly. So code works
// out which moves are legal and worth offering, and the models get one short
// question at a time, under a schema that admits only legal answers.
package planner

import (
	"context"
	"slices"

	"passo/host/internal/agent"
	"passo/host/internal/config"
	"passo/host/internal/model"
	"passo/host/internal/page"
	"passo/host/internal/rank"
	"passo/protocol"
)

// Options choose the models and what they read.
type Options struct {
	// Planner decides the steps. Executor picks among like elements; without
	// one, the best ranked is taken.
	Planner, Executor string
	// RawTable shows the table's own columns in place of plain lines.
	RawTable bool
}

// OptionsFrom returns the user's options.
func OptionsFrom(settings config.Settings) Options {
	return Options{Planner: settings.Planner, Executor: settings.Executor, RawTable: settings.RawTable}
}

// A Planner is the agent.Decider of one run.
type Planner struct {
	server  model.Server
	ranker  *rank.Ranker
	options Options

	goal goal
	// ticked counts the goal's parts that are done.
	ticked int
	// tickedAt is how many steps there were when the latest part was ticked.
	tickedAt int
	memory   memory
	// queue holds the edits that one answer about a form has still to make.
	queue []edit
}

// New returns the Planner for a run.
func New(server model.Server, ranker *rank.Ranker, options Options) *Planner {
	return &Planner{server: server, ranker: ranker, options: options, memory: newMemory()}
}

// A turn is the making of one decision.
type turn struct {
	*Planner
	agent.Situation
	ctx context.Context
	// last is the latest step that was not an overlay's, or the zero Step.
	last protocol.Step
	// change is how the page differs from that of the decision before.
	change page.Change
	// reachable are the rows that no layer covers, in document order.
	reachable []protocol.Row
	// judged is set once the model has been asked whether the task is done.
	judged bool

	usage            protocol.Usage
	table, shortlist []string
}

// Decide implements agent.Decider.
func (p *Planner) Decide(ctx context.Context, s agent.Situation) (agent.Decision, error) {
	t, err := p.newTurn(ctx, s)
	if err != nil {
		return agent.Decision{}, err
	}
	return t.settle(t.decide())
}

func (p *Planner) newTurn(ctx context.Context, s agent.Situation) (*turn, error) {
	t := &turn{Planner: p, Situation: s, ctx: ctx}
	if p.goal.parts == nil {
		if err := t.begin(); err != nil {
			return nil, err
		}
	} else {
		t.change = page.Diff(p.memory.before, s.Page)
	}
	for _, step := range s.Steps {
		if !step.Overlay {
			t.last = step
		}
	}
	t.reachable = uncovered(s.Page.Rows)
	for i, row := range t.reachable {
		// Typing a date in such a field goes through its calendar.
		if row.ReadOnly && row.Input == "text" && dating.in(row.Text+" "+row.Name) {
			t.reachable[i].ReadOnly, t.reachable[i].Input = false, "date"
		}
		if row.Input == "" && (row.Role == "slider" || row.Role == "spinbutton") {
			t.reachable[i].Input = "range"
		}
	}
	if !meddling.in(s.Task) {
		t.reachable = slices.DeleteFunc(t.reachable, func(row protocol.Row) bool { return row.Role == "text" && meddling.in(row.Text) })
	}
	t.placeFields()
	t.recall()
	return t, nil
}

// settle remembers a decision, and adds what it cost and what the models read.
func (t *turn) settle(decision *agent.Decision, err error) (agent.Decision, error) {
	if decision == nil {
		return agent.Decision{Usage: t.usage}, err
	}
	t.remember(decision.Action)
	decision.Usage, decision.Table, decision.Shortlist = t.usage, t.table, t.shortlist
	return *decision, err
}

// begin reads the task, and fails before any step if the run cannot work.
func (t *turn) begin() error {
	t.goal = readGoal(t.Task)
	if t.goal.destination(true) == "" {
		if t.Restricted != nil {
			return t.Restricted
		}
		if isBlank(t.Page) {
			return protocol.Errorf(protocol.CodeUsage, "Open a page first, or name a site in the task", "The tab is empty")
		}
	}
	for _, name := range slices.Compact([]string{t.options.Planner, t.options.Executor}) {
		if name == "" {
			continue
		}
		if err := t.server.Check(t.ctx, name); err != nil {
			return err
		}
	}
	return nil
}

// decide tries each way to a decision, the cheapest first. A way that does not
// apply returns nil.
func (t *turn) decide() (*agent.Decision, error) {
	return firstOf(
		t.arrive, t.answerDialog, t.outwait, t.declineInterruption, t.pickSuggestion, t.redate, t.nextEdit, t.mendForm,
		t.keepSeeking, t.stepOn, t.repeat, t.judge, t.approach, t.peek, t.choose,
	)
}

// firstOf returns what the first way that applies decides, or nil if none does.
func firstOf(ways ...func() (*agent.Decision, error)) (*agent.Decision, error) {
	for _, way := range ways {
		if decision, err := way(); decision != nil || err != nil {
			return decision, err
		}
	}
	return nil, nil
}

// ask puts a question to a model, and returns its answer by key.
func (t *turn) ask(name, question string, shapes ...shape) (map[string]string, error) {
	answer, err := t.server.Chat(t.ctx, model.Request{
		Model: name, Schema: schemaOf(shapes), MaxTokens: room(shapes),
		Messages: append(slices.Clip(primer), model.Message{Role: model.User, Content: question}),
	})
	if err != nil {
		return nil, err
	}
	t.usage = t.usage.Plus(answer.Usage())
	values, ok := parse(answer.Text, shapes)
	if !ok {
		return nil, unparsed(name, answer.Text)
	}
	return values, nil
}

const unparsedRemedy = "Use a model and a server that support JSON schemas"

func unparsed(model, answer string) error {
	return protocol.Errorf(protocol.CodeModel, unparsedRemedy, "The answer of %s does not fit its schema: %s", model, label(answer, lineSize))
}

// IsUnparsed reports whether a run ended on an answer that did not fit its schema.
func IsUnparsed(err *protocol.Error) bool { return err != nil && err.Remedy == unparsedRemedy }

func uncovered(rows []protocol.Row) []protocol.Row {
	return slices.DeleteFunc(slices.Clone(rows), func(row protocol.Row) bool { return row.Covered })
}

// indexOf returns a row's place among the reachable ones, or -1.
func (t *turn) indexOf(id int) int {
	return slices.IndexFunc(t.reachable, func(row protocol.Row) bool { return row.ID == id })
}

func act(intent string, action protocol.Action) *agent.Decision {
	return &agent.Decision{Intent: intent, Action: action}
}
