// Package chore is the planner's work on tables: a list's pages or a file become a table, the model
// states a query, and code works it out. The rows are then an answer, a file, or the records of a for-each.
package chore

import (
	"slices"

	"passo/host/internal/agent"
	"passo/host/internal/list/collect"
	"passo/host/internal/model/ask"
	"passo/host/internal/routine/each"
	"passo/protocol"
)

// A Desk holds the tables and ledgers of one run.
type Desk struct {
	Lists collect.Source
	// Model states the queries.
	Model ask.Model
	// Planner returns a new Decider for one record, and Successor one for the rest of a task, which may use this Desk.
	Planner, Successor func() agent.Decider

	// data is the table that the task asked for, and exported names the lists that it has rows of.
	data     *protocol.Data
	exported []string
	tables   []protocol.Data
	ledgers  []*protocol.Ledger
	// read are the lists that have been copied whole. One is copied again after any change.
	read []*source
	// figures are the counts and sums so far.
	figures []figure
}

// Data returns the table that the run hands over, or nil.
func (d *Desk) Data() *protocol.Data { return d.data }

// Annotate adds the tables and ledgers to a run.
func (d *Desk) Annotate(run *protocol.Run) {
	run.Data, run.Tables, run.Ledgers = d.data, slices.Clone(d.tables), each.Copy(d.ledgers, *run)
}

// A Work is the agent.Decider of one move. It ends the run, or else comes back with a Finding.
type Work struct {
	*agent.Script
	// Finding is set once the planner is to go on. The Decision that comes with it has only its Usage.
	Finding *Finding
}

// A Finding is what a move has to tell the planner.
type Finding struct {
	Text string
	// Worked is set for a query's result, which rests on the records in On. Otherwise Text says why there is none.
	Worked bool
	On     []protocol.Citation
	// None is set if a for-each or an export has had no record to work on.
	None bool
}

// A Wish is what a move is for.
type Wish struct {
	// Request words the task for a prompt, with what the user has added. Task is the task alone.
	Request, Task string
	// Text is the planner's own words for this move.
	Text string
	// Names are those that the task gives.
	Names []string
	// Whole is set if this move is all that the task wants.
	Whole bool
	// Brought is set if the job comes with its records, and so is not for those of the page.
	Brought bool
}

// A move is one table or for-each in the making.
type move struct {
	*Desk
	*Work
	Wish
	model   ask.Model
	forEach bool
	sources []*source
	// told is what came of the model's earlier queries.
	told []string
	// doubts are the reasons for which the model has been asked to think again about a query that could be run.
	doubts []string
}

// Table returns the work that answers a wish from a table.
func (d *Desk) Table(wish Wish) *Work { return d.start(&move{Wish: wish}) }

// ForEach returns the work that does one job for some records of a table.
func (d *Desk) ForEach(wish Wish) *Work { return d.start(&move{Wish: wish, forEach: true}) }

func (d *Desk) start(m *move) *Work {
	m.Desk, m.Work = d, new(Work)
	m.Script = agent.NewScript(m.play)
	m.model = d.modelFor(m.Script)
	return m.Work
}

func (d *Desk) modelFor(script *agent.Script) ask.Model {
	model := d.Model
	model.Spent = &script.Spent
	return model
}

// back hands the run back to the planner.
func (m *move) back(finding Finding) agent.Decision {
	m.Finding = &finding
	return agent.Decision{Wait: true}
}

// stop ends the run, for a reason that no other move can mend.
func stop(why string) agent.Decision { return agent.Decision{GiveUp: why, Stop: protocol.StopNoWayOn} }
