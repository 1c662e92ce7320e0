package chore

// This file keeps a query's result in the run, and words it for the planner.

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"passo/host/internal/agent"
	"passo/host/internal/list/query"
	"passo/host/internal/model/ask"
	"passo/protocol"
)

const (
	// foundRecords is how many rows the planner sees of those that it asked to find, and mostCited how many an answer cites.
	foundRecords = 12
	mostCited    = 20
)

// A figure is a count or a sum, which a later one of another list may have to be added to.
type figure struct {
	op         query.Op
	list, text string
	// of are the values of its tests. Only figures of the same are added.
	of string
}

func (m *move) report(a answered) agent.Decision {
	m.leave()
	s := a.source
	if m.Whole && a.asked.Op != query.List && len(a.asked.Where) == 0 {
		if absent := m.absent(s, a.reply); len(absent) > 0 {
			return m.back(Finding{Text: fmt.Sprintf("%s has nothing of %s, so no figure was worked out.", ask.Name(s.name), ask.Quote(absent[0]))})
		}
	}
	data := protocol.Data{Columns: s.Columns, Rows: a.Rows, Home: s.Home, Query: a.words(), After: s.After, Cut: s.Cut, Incomplete: s.Incomplete}
	if a.Groups != nil {
		data.Columns, data.Rows, data.Home = []string{a.asked.Per, strings.TrimSpace(a.Op + " " + a.asked.Column)}, a.Groups, nil
	} else {
		data = shown(data, a)
	}
	text := fmt.Sprintf("%s: %s", data.Query, m.result(a, &data))
	if a.Op == export && len(a.Rows) == 0 && len(a.Missed) > 0 {
		return m.back(Finding{None: true, Text: "Nothing was exported: " + strings.Join(a.Missed, "; ")})
	}
	if a.Op == export {
		if m.export(data, a); s.Cut {
			return stop(fmt.Sprintf("The list is incomplete, with %d rows: %s", len(s.Rows), s.Incomplete))
		}
	} else {
		m.tables = append(m.tables, data)
	}
	finding := Finding{Worked: true, Text: strings.Join(slices.Concat([]string{text}, a.Notes, a.Missed, slices.DeleteFunc([]string{s.notice}, func(s string) bool { return s == "" })), "; ")}
	for i, row := range a.Rows[:min(len(a.Rows), mostCited)] {
		if s.Pages != nil {
			finding.On = append(finding.On, protocol.Citation{Text: s.quote(row), URL: s.Pages[a.Places[i]]})
		}
	}
	return m.back(finding)
}

// quote returns the cells of a row that its list shows as text.
func (s *source) quote(row []string) string {
	var cells []string
	for column, field := range s.Home.Fields {
		if field.Key != "" && field.Kind != "mark" {
			cells = append(cells, row[column])
		}
	}
	return spoken(cells)
}

// result words what a query came to, and keeps a figure in its table.
func (m *move) result(a answered, data *protocol.Data) string {
	of := fmt.Sprintf("%d of the %d records", len(a.Rows), len(a.source.Rows))
	switch op := a.asked.Op; {
	case a.Op == export:
		return fmt.Sprintf("%s, with %s, are now the user's table", of, strings.Join(data.Columns, ", "))
	case op == query.List:
		return of + some(data.Columns, data.Rows)
	case len(a.Rows) == 0 && op != query.Count:
		return "no record fits"
	case a.Groups != nil:
		data.Result = a.Text
		return fmt.Sprintf("%d groups%s. Over all of them: %s", len(a.Groups), some(data.Columns, data.Rows), a.Text)
	case op == query.Largest || op == query.Smallest:
		data.Result = a.Text
		return "it is in" + some(data.Columns, data.Rows)
	}
	data.Result = a.Text
	var values []string
	for _, test := range a.asked.Where {
		values = append(values, strings.ToLower(test.Value))
	}
	slices.Sort(values)
	return fmt.Sprintf("%s, from %s%s", a.Text, of, m.together(figure{a.asked.Op, a.source.name, a.Text, ask.Quote(values)}))
}

// together adds a count or a sum to the latest of each other list.
func (m *move) together(next figure) string {
	m.figures = append(slices.DeleteFunc(m.figures, func(old figure) bool { return old.list == next.list && old.op == next.op }), next)
	parts := protocol.Data{Columns: []string{"figure"}}
	var lists []string
	for _, f := range m.figures {
		if f.op == next.op && f.of == next.of && f.op != query.Average {
			parts.Rows, lists = append(parts.Rows, []string{f.text}), append(lists, f.list)
		}
	}
	total, err := query.Run(parts, query.Query{Op: query.Sum, Column: "figure"})
	if len(lists) < 2 || err != nil {
		return ""
	}
	return fmt.Sprintf(". %s together: %s", strings.Join(lists, " and "), total.Text)
}

// some words the first rows, and says how many it leaves out.
func some(columns []string, rows [][]string) (text string) {
	for _, row := range rows[:min(len(rows), foundRecords)] {
		text += " | " + record(columns, row)
	}
	if len(rows) > foundRecords {
		text += fmt.Sprintf(" | and %d more, not shown here", len(rows)-foundRecords)
	}
	return text
}

func record(columns, row []string) string {
	var cells []string
	for i, cell := range row {
		if cell != "" && (!query.IsAddress(cell) || len(row) < 3) {
			cells = append(cells, columns[i]+": "+ask.Line(cell))
		}
	}
	return strings.Join(cells, "; ")
}

// shown returns a table with the columns that were asked for. Otherwise it has all that have been read for its rows.
func shown(data protocol.Data, a answered) protocol.Data {
	var places []int
	for _, name := range query.Distinct(a.Show) {
		if at := slices.Index(data.Columns, name); at >= 0 {
			places = append(places, at)
		}
	}
	if len(places) == 0 {
		width := len(data.Columns)
		if s := a.source; s.labels != nil && slices.ContainsFunc(a.Places, func(place int) bool { return !s.opened[place] }) {
			width -= len(s.labels)
		}
		for at := range width {
			places = append(places, at)
		}
	}
	pick := func(cells []string) (picked []string) {
		for _, at := range places {
			picked = append(picked, cells[at])
		}
		return picked
	}
	rows := make([][]string, len(data.Rows))
	for i, row := range data.Rows {
		rows[i] = pick(row)
	}
	data.Columns, data.Rows = pick(data.Columns), rows
	// Rows can be found again only by their key.
	if home := data.Home; home != nil && home.Shown == nil && !slices.ContainsFunc(home.Key, func(at int) bool { return !slices.Contains(places, at) }) {
		data.Home = new(*home)
		data.Home.Shown = places
	} else {
		data.Home = nil
	}
	return data
}

// export makes a table the one that the run hands over. The like rows of another list are added to it.
func (m *move) export(data protocol.Data, a answered) {
	s, q := a.source, a.asked
	unnamed := m.rename(&data, s)
	data.Wanted = &protocol.Wanted{
		Subject: s.Heading, Limit: q.Top, Columns: slices.Clone(a.Show),
		Filtered: len(q.Where) > 0 || q.Sort != "" || s.labels != nil || s.Pages == nil || unnamed && len(a.Show) > 0,
	}
	switch old := m.data; {
	case old == nil:
	case !slices.Contains(m.exported, s.name) && len(old.Columns) == len(data.Columns):
		data.Columns, data.Rows, data.Query, data.Home = old.Columns, slices.Concat(old.Rows, data.Rows), old.Query+", and "+data.Query, nil
		data.Wanted.Filtered = true
	default:
		m.tables, m.exported = append(m.tables, *old), nil
	}
	m.data, m.exported = &data, append(m.exported, s.name)
}

// rename has the model name the columns that the page does not, and reports whether there are any.
// With the task in view, a small model gives the headers that the task names, whatever a column holds.
func (m *move) rename(data *protocol.Data, s *source) (unnamed bool) {
	const samples = 3
	if s.Home == nil || s.earlier || len(data.Rows) == 0 {
		return false
	}
	for at, name := range data.Columns[:min(len(data.Columns), mostShown)] {
		column := slices.Index(s.Columns, name)
		if field := s.Home.Fields[column]; field.Label == "" && slices.Contains([]string{"text", "link", "heading"}, field.Kind) {
			var reply struct{ Header string }
			values := s.values(column)
			var cells []string
			for _, value := range values[:min(len(values), samples)] {
				cells = append(cells, ask.Name(value))
			}
			m.Must(m.model.For(m.Ctx, &reply, fmt.Sprintf("A column of the list %s holds:\n%sIts header, in a word or two?", ask.Quote(ask.Name(s.name)), ask.Bullets(cells)),
				ask.Shape{"header": ask.Text(ask.NameSize / 2)}))
			data.Columns[at], unnamed = cmp.Or(strings.TrimSpace(reply.Header), name), true
		}
	}
	data.Columns = ask.Distinct(data.Columns)
	return unnamed
}
