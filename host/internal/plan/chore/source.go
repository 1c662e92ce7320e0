package chore

// This file finds the tables that a query may be put to, and reads them whole.

import (
	"cmp"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"passo/host/internal/list/collect"
	"passo/host/internal/list/query"
	"passo/host/internal/model/ask"
	"passo/host/internal/routine/batch"
	"passo/host/internal/routine/each"
	"passo/protocol"
)

// shownLists is how many of a page's lists the model chooses from, and mostFacts how many of a record's labelled values.
const (
	shownLists = 3
	mostFacts  = 25
)

// A source is a table as far as it is known.
type source struct {
	collect.Table
	name string
	// whole is set once it has all its rows, and at is how many steps the run had taken by then.
	whole bool
	at    int
	// earlier is set for the result of another query or run, whose rows may be out of date.
	earlier bool
	// notations and notice are a file's.
	notations []protocol.Notation
	notice    string
	// labels are the columns that come from the records' own pages, which follow the list's. opened marks the rows that have them.
	labels []string
	sample []string
	opened []bool
	// suffices is set once the model has wanted nothing new from those pages. Only code opens them after that.
	suffices bool
}

// IsTable reports whether a file's name is that of a table.
func IsTable(path string) bool {
	return slices.Contains([]string{".csv", ".tsv", ".xlsx", ".xls"}, strings.ToLower(filepath.Ext(path)))
}

// gather finds the sources: the files, the page's lists, and the rows of an earlier task. It fails for a file that cannot be read.
func (m *move) gather() error {
	for _, path := range m.Files {
		if !IsTable(path) {
			continue
		}
		table, notations, notice, err := batch.ReadAll(m.Ctx, path)
		if err != nil {
			return err
		}
		file := &source{name: "the file " + filepath.Base(path), whole: true, notations: notations, notice: notice}
		file.Columns = table.Header
		for _, row := range table.Rows {
			file.Rows = append(file.Rows, row.Cells)
		}
		m.sources = append(m.sources, file)
	}
	m.sources = append(m.sources, earlierSources(m.Previous)...)
	if m.Restricted == nil && (!m.Brought || len(m.sources) == 0) {
		glimpses, err := collect.Preview(m.Ctx, m.Lists, m.Page)
		if err != nil {
			return err
		}
		for i, glimpse := range glimpses[:min(len(glimpses), shownLists)] {
			// Beside a larger list, a pair of bare words is its pager or its toolbar.
			if i == 0 || len(glimpse.Columns) > 1 || len(glimpse.Rows) > 2 {
				m.sources = append(m.sources, m.listed(glimpse))
			}
		}
	}
	return nil
}

// listed returns the source for a list of the page: as it was read before, if nothing has been changed since.
func (m *move) listed(glimpse collect.Table) *source {
	for _, known := range m.read {
		unchanged := known.at <= len(m.Steps) && !slices.ContainsFunc(m.Steps[known.at:], func(step protocol.Step) bool { return !step.Scout && !step.Overlay })
		if unchanged && known.Heading == glimpse.Heading && known.Home.Shape == glimpse.Home.Shape && known.Home.Limit == 0 && slices.Contains(known.Pages, glimpse.Home.URL) {
			return known
		}
	}
	return &source{Table: glimpse, name: cmp.Or(glimpse.Heading, m.Page.Title, "the list")}
}

// earlierSources returns the records that a run has worked on or handed over, or else those of its last query.
func earlierSources(run *protocol.Run) (found []*source) {
	if run == nil {
		return nil
	}
	add := func(data protocol.Data) {
		if data.Total == 0 && !data.Cut && len(data.Rows) > 0 {
			found = append(found, &source{Table: collect.Table{Data: data}, name: "the earlier task's records (" + data.Query + ")", whole: true, earlier: true})
		}
	}
	for _, ledger := range run.Ledgers {
		data := protocol.Data{Columns: ledger.Columns, Home: ledger.Home, Query: ledger.Query}
		for _, entry := range ledger.Entries {
			if len(entry.Cells) > 0 {
				data.Rows = append(data.Rows, entry.Cells)
			}
		}
		add(data)
	}
	if run.Data != nil {
		add(*run.Data)
	}
	for _, table := range slices.Backward(run.Tables) {
		if len(found) < shownLists {
			add(table)
		}
	}
	return found
}

// load reads a list over all its pages, or its first limit records. It returns why it could not.
func (m *move) load(s *source, limit int) (fault string) {
	if s.whole && (s.Home == nil || !s.earlier || !m.forEach) {
		return ""
	}
	if s.earlier {
		m.Open(s.Home.URL)
	}
	home := *s.Home
	home.Fields = slices.DeleteFunc(slices.Clone(home.Fields), func(field protocol.Field) bool { return field.Key == "" })
	collector := &collect.Collector{Request: collect.Request{Home: &home, Heading: s.Heading, Limit: cmp.Or(limit, 3*home.Limit)}, Lists: m.Lists}
	if ending := m.Follow(collector); collector.Data() == nil {
		return ending.GiveUp
	}
	fresh := collector.Table()
	if s.earlier {
		if fresh, fault = sameRecords(s.Table, fresh); fault != "" {
			return fault
		}
	} else if !slices.Contains(m.read, s) {
		m.read = append(m.read, s)
	}
	s.Table, s.whole, s.at, s.earlier, s.labels, s.opened = fresh, limit == 0 || len(fresh.Rows) < limit, len(m.Steps), false, nil, nil
	if s.whole && !s.Cut {
		s.Home.Limit = 0
	}
	return ""
}

// sameRecords returns the rows that a list has now for the records of an earlier table.
func sameRecords(old, fresh collect.Table) (collect.Table, string) {
	keys := map[string]bool{}
	for _, row := range old.Rows {
		cells := row
		if old.Home.Shown != nil {
			cells = make([]string, len(old.Home.Fields))
			for column, field := range old.Home.Shown {
				cells[field] = row[column]
			}
		}
		keys[collect.Key(*old.Home, cells)] = true
	}
	kept := fresh
	kept.Rows, kept.Pages = nil, nil
	for i, row := range collect.RowsOf(*old.Home, protocol.List{Fields: fresh.Home.Fields, Records: fresh.Rows}) {
		if keys[collect.Key(*old.Home, row)] {
			kept.Rows, kept.Pages = append(kept.Rows, fresh.Rows[i]), append(kept.Pages, fresh.Pages[i])
		}
	}
	if len(kept.Rows) != len(old.Rows) {
		return kept, fmt.Sprintf("The list now has %d of the earlier task's %d records, so nothing was changed", len(kept.Rows), len(old.Rows))
	}
	return kept, ""
}

// inspect opens the page of a source's row.
func (m *move) inspect(s *source, place int) (collect.Sight, bool) {
	var links []string
	for _, row := range s.Rows[:min(len(s.Rows), mostFacts)] {
		links = append(links, collect.Link(*s.Home, row))
	}
	// Links that repeat lead to something that records share, such as their author.
	return each.Inspect(m.Script, m.Lists, *s.Home, protocol.Entry{Cells: s.Rows[place], Page: s.Pages[place]}, len(query.Distinct(links)) == len(links))
}

// widen gives a source a column for each value that one record's own page labels, and reports whether there is any.
func (m *move) widen(s *source, place int) bool {
	sight, _ := m.inspect(s, place)
	for _, fact := range sight.Facts {
		if len(s.labels) < mostFacts && !slices.ContainsFunc(s.Columns, func(column string) bool { return strings.EqualFold(column, fact.Label) }) {
			s.labels, s.sample = append(s.labels, fact.Label), append(s.sample, fact.Value)
			s.Columns, s.Home.Fields = append(s.Columns, fact.Label), append(s.Home.Fields, protocol.Field{Label: fact.Label, Kind: "text"})
		}
	}
	for i, row := range s.Rows {
		s.Rows[i] = append(row, make([]string, len(s.Columns)-len(row))...)
	}
	s.opened = make([]bool, len(s.Rows))
	return len(s.labels) > 0
}

// fill reads the pages of some rows. It returns why it could not.
func (m *move) fill(s *source, places []int) (fault string) {
	if len(places) > each.MostRecords {
		return fmt.Sprintf("It would take opening %d records, and a run opens at most %d", len(places), each.MostRecords)
	}
	for _, place := range places {
		if s.opened[place] {
			continue
		}
		sight, ok := m.inspect(s, place)
		known := 0
		for i, label := range s.labels {
			value, found := sight.Fact(label)
			if s.Rows[place][len(s.Columns)-len(s.labels)+i] = value; found {
				known++
			}
		}
		if s.opened[place] = ok && known > 0; !s.opened[place] {
			return fmt.Sprintf("The page of %s could not be read, so the table is not whole", ask.Line(spoken(s.Rows[place])))
		}
	}
	return ""
}

// spoken returns a row as a person would quote it.
func spoken(row []string) string {
	return strings.Join(slices.DeleteFunc(slices.Clone(row), func(cell string) bool { return cell == "" || query.IsAddress(cell) }), " · ")
}
