// Package plan decides each step of a run with language models.
//
// Code may order and annotate moves; only legality and policy remove one. A step takes as
// few tokens as will do: it starts on a low rung (weigh.go), and climbs to the section in
// hand and the whole page (read.go) when it must.
package plan

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"passo/host/internal/agent"
	"passo/host/internal/config"
	"passo/host/internal/model"
	"passo/host/internal/model/ask"
	"passo/host/internal/page/relevance"
	"passo/host/internal/plan/atlas"
	"passo/host/internal/plan/brief"
	"passo/host/internal/plan/check"
	"passo/host/internal/plan/chore"
	"passo/host/internal/plan/fill"
	"passo/host/internal/plan/moves"
	"passo/host/internal/plan/notes"
	"passo/host/internal/plan/order"
	"passo/host/internal/plan/outline"
	"passo/host/internal/plan/prove"
	"passo/host/internal/plan/scene"
	"passo/host/internal/plan/view"
	"passo/host/internal/text/address"
	"passo/host/internal/text/overlap"
	"passo/host/internal/text/words"
	"passo/protocol"
)

// Options choose the models and what they read.
type Options struct {
	// Planner decides the steps. Executor picks the element for a few words; without
	// one, the best ranked is taken.
	Planner, Executor string
	// View is one of config's views. It says on which rung a step starts.
	View string
	// RawTable shows pages in the table's own columns.
	RawTable bool
	// Scout allows looking behind a site's navigation, and Atlas keeps what is found there.
	Scout bool
	Atlas atlas.Store
	// MaxSteps is the run's budget.
	MaxSteps int
}

// Tools are what a run's host lends it.
type Tools struct {
	// Desk holds the run's tables. Without it, no list is copied or counted.
	Desk *chore.Desk
	// Watch, if set, keeps a watch that a task asks for.
	Watch func(context.Context, protocol.Watch) (protocol.Watch, error)
}

// OptionsFrom returns the user's options.
func OptionsFrom(settings config.Settings) Options {
	options := Options{
		Planner: settings.Planner, Executor: settings.Executor, View: settings.View, RawTable: settings.RawTable,
		Scout: settings.Scout, MaxSteps: settings.MaxSteps,
	}
	if settings.Scout && settings.Home != "" {
		options.Atlas = atlas.In(settings.Home)
	}
	return options
}

// A Planner is the agent.Decider of one run.
type Planner struct {
	server  model.Server
	ranker  *relevance.Ranker
	options Options
	tools   Tools

	brief *brief.Brief
	notes notes.Notes
	check check.Check
	proof prove.Proof
	guide atlas.Guide
	scout atlas.Scout
	ladder
	reflexes
	lists
	hints int
	spent protocol.Usage
}

// New returns the Planner for a run.
func New(server model.Server, ranker *relevance.Ranker, options Options) *Planner {
	return &Planner{server: server, ranker: ranker, options: options, guide: atlas.Guide{Store: options.Atlas}}
}

// A turn is the making of one decision.
type turn struct {
	*Planner
	*scene.Scene
	ctx context.Context
	// advised is set if a hint has come since the last turn.
	advised bool
	// worked is set if code has just come back with the result of a query.
	worked bool
	// outgrown is set once the step is known to need a higher rung.
	outgrown bool
	// told is what came of the model's earlier answers in this turn.
	told             []string
	table, shortlist []string
	ordered          []order.Scored
	odds             map[moves.Move]float64
	wording          *view.Wording
	// search is the one for a record that the task names and no page has shown, or nil.
	search *fill.Edit
	// spurned is set once the check has refused to send the form in hand.
	spurned bool
}

// Decide implements agent.Decider.
func (p *Planner) Decide(ctx context.Context, s agent.Situation) (agent.Decision, error) {
	p.spent, p.rung = protocol.Usage{}, ByCode
	if p.brief == nil && p.copying == nil {
		if err := p.begin(ctx, s); err != nil && !p.withoutModel(s.Task, err) {
			return agent.Decision{Usage: p.spent}, err
		}
	}
	if decision, busy, err := p.delegate(ctx, s); busy {
		return decision, err
	}
	t := p.newTurn(ctx, s)
	decision, err := firstOf(t, (*turn).goOnTable, (*turn).answerDialog, (*turn).outwait, (*turn).goOnScouting, (*turn).goOnSeeking, (*turn).goOnGuessing, (*turn).nextEdit, (*turn).climb)
	if decision == nil || ctx.Err() != nil {
		return agent.Decision{Usage: p.spent, Changes: p.notes.Changes()}, cmp.Or(err, ctx.Err())
	}
	decision.Usage, decision.Table, decision.Shortlist, decision.Changes = p.spent, t.table, t.shortlist, p.notes.Changes()
	decision.Conditional = p.brief.Has(brief.OnlyIf)
	if decision.Action.Verb == protocol.VerbType || decision.Action.Verb == protocol.VerbSelect {
		decision.Standing = t.StandingFor(decision.Action.Value)
	} else if item := t.Outline.Item(decision.Action.ID); item != nil && item.IsToggle() {
		decision.Standing = t.StandingFor(item.Text)
	}
	return *decision, err
}

// firstOf returns what the first way that applies decides, or nil if none does.
func firstOf(t *turn, ways ...func(*turn) (*agent.Decision, error)) (*agent.Decision, error) {
	for _, way := range ways {
		if decision, err := way(t); decision != nil || err != nil {
			return decision, err
		}
	}
	return nil, nil
}

// begin reads the task, and fails before any step if the run cannot work.
func (p *Planner) begin(ctx context.Context, s agent.Situation) error {
	if len(address.Named(s.Task)) == 0 {
		if s.Restricted != nil {
			return s.Restricted
		}
		if len(s.Page.Rows) == 0 && !strings.HasPrefix(s.Page.URL, "http") {
			return protocol.Errorf(protocol.CodeUsage, "Open a page first, or name a site in the task", "The tab is empty")
		}
	}
	for _, name := range slices.Compact([]string{p.options.Planner, p.options.Executor}) {
		if name != "" {
			if err := p.server.Check(ctx, name); err != nil {
				return err
			}
		}
	}
	p.ladder = newLadder(p.options, p.server.Size(ctx, p.options.Planner))
	read, err := brief.Read(ctx, p.model(p.options.Planner), s.Task)
	if err != nil {
		return err
	}
	for i, part := range read.Parts {
		if part.Kind == brief.Each && p.tools.Desk == nil { // As for one record of a for-each.
			read.Parts[i].Kind = brief.Change
		}
	}
	p.brief = read
	return nil
}

func (p *Planner) model(name string) ask.Model {
	return ask.Model{Server: p.server, Name: name, Spent: &p.spent, Primer: primer()}
}

func (p *Planner) newTurn(ctx context.Context, s agent.Situation) *turn {
	advised := len(s.Hints) > p.hints
	for _, hint := range s.Hints[min(p.hints, len(s.Hints)):] { // New advice may change what any step should be.
		p.brief.Widen(hint)
		p.reflexes, p.scout, p.check = reflexes{asked: p.asked}, atlas.Scout{}, check.Check{}
		clear(p.doubted)
		p.lost, p.strayed = 0, false
	}
	p.hints = len(s.Hints)
	o, deeds := outline.Of(s.Page), len(p.notes.Deeds)
	p.notes.Observe(o, s.Steps)
	entry := p.scout.Taken()
	if last := p.notes.Last(); len(p.notes.Deeds) > deeds && !last.Idle && last.Action.Verb == protocol.VerbClick {
		entry = last.Item
	}
	p.guide.Learn(o, entry)
	t := &turn{Planner: p, ctx: ctx, advised: advised, odds: map[moves.Move]float64{}, Scene: &scene.Scene{
		Situation: s, Brief: p.brief, Outline: o, Notes: &p.notes, Ranker: p.ranker, Model: p.model(p.options.Planner), Strayed: p.strayed,
	}}
	t.reread()
	return t
}

// reread takes the words that the order goes by from the task, the hints and the latest note. The place where
// a task is to end would draw the run there first, so its words count only once all else is done.
func (t *turn) reread() {
	task, outcomes := t.Task, t.brief.Outcomes()
	if last := len(outcomes) - 1; last > 0 && outcomes[last].Kind == brief.Go {
		if task = outcomes[last].Words; t.proof.Reached < last {
			task = strings.Replace(t.brief.Task, task, "", 1)
		}
	}
	said := append([]string{task}, t.Hints...)
	if n := len(t.notes.Remarks); n > 0 {
		said = append(said, ask.Line(t.notes.Remarks[n-1].Text))
	}
	said = append(said, t.undone(task)...)
	t.Words, t.ordered, t.wording = overlap.Of(strings.Join(said, " ")), nil, nil
}

// undone returns the labels of the switches that are on and that a task names with a prefix, as "unstar" does "star".
func (t *turn) undone(task string) (labels []string) {
	for _, word := range words.Split(task) {
		for _, prefix := range words.List("planner.undoes").Phrases() {
			if rest, cut := strings.CutPrefix(word, words.Fold(prefix)); cut && len(rest) > 2 && slices.ContainsFunc(t.Outline.Items, func(item *outline.Item) bool {
				return item.IsOn() && overlap.Of(rest).In(item.Text).Precision() == 1
			}) {
				labels = append(labels, rest)
			}
		}
	}
	return labels
}

// tell gives the model the reason why an answer made no step.
func (t *turn) tell(format string, args ...any) (*agent.Decision, error) {
	t.told = append(t.told, fmt.Sprintf(format, args...))
	return nil, nil
}

func act(intent string, action protocol.Action) *agent.Decision {
	return &agent.Decision{Intent: intent, Action: action}
}
