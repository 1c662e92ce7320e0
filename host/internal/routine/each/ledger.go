// Package each does one job for each record of a table, and keeps the account of it. A planner does
// the first record, and its steps are replayed for the others. The same account serves to go on
// with a run that was cut short, and to undo one.
package each

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"passo/host/internal/agent"
	"passo/host/internal/list/collect"
	"passo/host/internal/list/query"
	"passo/protocol"
)

// MostRecords bounds a ledger, which is stored anew with each step.
const MostRecords = 10_000

// NewLedger fixes the records that a task is to be done to: those at some places of a table.
func NewLedger(task string, table collect.Table, places []int) *protocol.Ledger {
	ledger := &protocol.Ledger{Task: task, Columns: table.Columns, Home: table.Home}
	keys, names := map[string]int{}, map[string]int{}
	if table.Home != nil {
		ledger.URL = table.Home.URL
		for _, row := range table.Rows {
			keys[collect.Key(*table.Home, row)]++
		}
	}
	for _, place := range places {
		cells := table.Rows[place]
		entry := protocol.Entry{Name: nameOf(table.Home, cells), Cells: cells, State: protocol.EntryPending}
		if names[entry.Name]++; names[entry.Name] > 1 {
			entry.Name += fmt.Sprintf(" (%d)", names[entry.Name])
		}
		if table.Home != nil {
			entry.Page = table.Pages[place]
			if keys[collect.Key(*table.Home, cells)] > 1 {
				entry.State, entry.Reason = protocol.EntryFailed, twinned
			}
		}
		ledger.Entries = append(ledger.Entries, entry)
	}
	return ledger
}

const twinned = "the list has another record just like it"

// telling returns the cells that tell a record, or else its first text.
func telling(home *protocol.Home, cells []string) (name []string) {
	isText := func(cell string) bool { return cell != "" && !query.IsAddress(cell) }
	if home != nil {
		name = slices.DeleteFunc(strings.Split(collect.Key(*home, cells), "\x00"), func(cell string) bool { return !isText(cell) })
	}
	if at := slices.IndexFunc(cells, isText); len(name) == 0 && at >= 0 {
		name = cells[at : at+1]
	}
	return name
}

// longestName bounds, in characters, what a record is called.
const longestName = 120

func nameOf(home *protocol.Home, cells []string) string {
	return fmt.Sprintf("%.*s", longestName, cmp.Or(strings.Join(telling(home, cells), ", "), "a record"))
}

// Copy returns ledgers as a run may keep them, with their tallies. Once the run is over, an entry that
// was in hand is pending again, unless one of the steps may have changed it.
func Copy(ledgers []*protocol.Ledger, run protocol.Run) (copies []protocol.Ledger) {
	for _, ledger := range ledgers {
		kept := *ledger
		kept.Entries = slices.Clone(kept.Entries)
		for i := range kept.Entries {
			entry := &kept.Entries[i]
			if !entry.Active || run.Status.Live() {
				continue
			}
			entry.Active = false
			if !slices.ContainsFunc(run.Steps, func(step protocol.Step) bool { return step.Record == entry.Name && acts(step) }) {
				reset(entry)
			}
		}
		kept.Tally = tallyOf(kept.Entries)
		copies = append(copies, kept)
	}
	return copies
}

// acts reports whether a step may have done a record's work.
func acts(step protocol.Step) bool {
	return step.Commits && step.Result != protocol.ResultRefused || step.Download != ""
}

func reset(entry *protocol.Entry) {
	*entry = protocol.Entry{Name: entry.Name, Cells: entry.Cells, Page: entry.Page, Active: entry.Active, State: protocol.EntryPending}
}

func tallyOf(entries []protocol.Entry) (tally protocol.Tally) {
	counts := map[protocol.EntryState]*int{
		protocol.EntryPending: &tally.Pending, protocol.EntryDone: &tally.Done, protocol.EntryFailed: &tally.Failed, protocol.EntryUnknown: &tally.Unknown,
	}
	for _, entry := range entries {
		*counts[entry.State]++
	}
	return tally
}

// Outcome words a ledger in a few sentences, and reports whether all its records are done.
func Outcome(ledger protocol.Ledger) (said string, whole bool) {
	const mostNamed = 10
	tally, named := tallyOf(ledger.Entries), 0
	said = fmt.Sprintf("%d of %d done (%s)", tally.Done, len(ledger.Entries), ledger.Query)
	for _, entry := range ledger.Entries {
		if entry.State != protocol.EntryFailed && entry.State != protocol.EntryUnknown {
			continue
		}
		if named++; named <= mostNamed {
			verdict := map[bool]string{true: "failed", false: "is unknown"}[entry.State == protocol.EntryFailed]
			said += fmt.Sprintf(". %s %s: %s", entry.Name, verdict, strings.TrimRight(entry.Reason, ". "))
		}
	}
	if named > mostNamed {
		said += fmt.Sprintf(". %d more failed or are unknown", named-mostNamed)
	}
	if tally.Pending > 0 {
		said += fmt.Sprintf(". %d were not tried", tally.Pending)
	}
	return said, tally.Done == len(ledger.Entries)
}

// Ending is the Decision that ends a run with a ledger's outcome.
func Ending(ledger protocol.Ledger, changes []string) agent.Decision {
	said, whole := Outcome(ledger)
	if !whole {
		stop := protocol.StopNoWayOn
		if tallyOf(ledger.Entries).Unknown > 0 {
			stop = protocol.StopUnconfirmed
		}
		return agent.Decision{GiveUp: said, Stop: stop, Changes: changes}
	}
	return agent.Decision{Done: true, Answer: said + ".", Proven: true, Changes: changes}
}

// Changes words what a ledger's run has changed, or may have: a line for each record.
func Changes(ledger protocol.Ledger) (lines []string) {
	for _, entry := range ledger.Entries {
		if line := changeOf(ledger.Task, entry); line != "" {
			lines = append(lines, line)
		}
	}
	return lines
}

func changeOf(task string, entry protocol.Entry) string {
	var edits []string
	for _, edit := range entry.Edits {
		edits = append(edits, fmt.Sprintf("%s from %q to %q", edit.Field, edit.Was, edit.Now))
	}
	line := entry.Name + ": " + cmp.Or(strings.Join(edits, ", "), task)
	switch {
	case entry.State == protocol.EntryUnknown:
		return line + ", with an unknown outcome"
	case changed(entry):
		return line
	}
	return ""
}

// changed reports whether an entry is done by a change. One that needed none, or gave an answer or a file, says so.
func changed(entry protocol.Entry) bool {
	return entry.State == protocol.EntryDone && entry.Reason == ""
}
