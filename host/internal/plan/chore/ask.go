package chore

// This file has the model state a query.

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"passo/host/internal/list/query"
	"passo/host/internal/model/ask"
)

const guide = `Code runs your query on a whole list, all its pages. "only" has a test for each condition of the task, and no other. ` +
	`"is" means the whole value, and "has" a part; write "a | b" for either. A date is 2030-03-25, 2030-03, today, 30 days ago, last month or next friday. ` +
	`"export" gives the user the rows, and "find" shows them to you; "show" are their columns, [] for all. "top" is "all" unless the task wants only so many. "-" is none. ` +
	`"task" is what to do to one record, with every value that it needs. If a column that you need is missing, give "open" with its name: code then reads each record's own page. ` +
	`If no list has the right records, or nothing can tell a condition, give a "refusal".
`

const askTable, askEach = "The query?", `It is for each record, so give "task" too. The query?`

// Examples belong in the primer of a model that states queries. A small model follows them where it overlooks a guide.
var Examples = ask.Dialogue(
	guide+`List 1, Parcels, 90 records:
- No: "P-1", "P-2" …
- From: "Lima", "Quito", "Oslo"
- Sent: "2030-03-02", "2030-03-09" …
- Price: "$4", "$12" …
Task: how much did parcels cost last month, leaving Oslo aside?
`+askTable, `{"list":"1","only":[{"column":"Sent","is":"is","value":"last month"},{"column":"From","is":"is not","value":"Oslo"}],"op":"sum","over":"Price","per":"-"}`,
	"Task: export all parcels with their number and price\n"+askTable, `{"list":"1","only":[],"op":"export","show":["No","Price"],"sort":"-","top":"all"}`,
	"Task: list the Lima parcels with number and weight\n"+askTable, `{"list":"1","only":[{"column":"From","is":"is","value":"Lima"}],"open":"weight"}`,
	"Task: send all parcels older than a week back to Quito, but not P-7\n"+askEach,
	`{"list":"1","only":[{"column":"Sent","is":"before","value":"7 days ago"},{"column":"No","is":"is not","value":"P-7"}],"sort":"-","task":"Send this parcel back to Quito","top":"all"}`,
	"Task: cancel every parcel that is insured\n"+askEach, `{"list":"1","only":[],"open":"insured"}`,
)

const thenGuide = `"then" is what is left of the whole task after the last record, mostly "".
`

const (
	mostTests   = 5
	mostShown   = 16
	none        = "-"
	export      = "export"
	find        = "find"
	rising      = ", lowest first"
	falling     = ", highest first"
	taskSize    = 400
	shownValues = 6
)

// A reply is the model's query. It has Open if a column must first be read from the records' own pages, and Refusal if no list will do.
type reply struct {
	List, Op, Over, Per string
	Only                []query.Test
	Show                []string
	Sort, Top           string
	Task, Then          string
	Open, Refusal       string
}

func (r reply) query() query.Query {
	named := func(column string) string { return map[bool]string{true: column}[column != none] }
	q := query.Query{Op: query.Op(r.Op), Column: named(r.Over), Per: named(r.Per), Where: r.Only}
	if !slices.Contains(query.Ops, q.Op) {
		q.Op = query.List
	}
	q.Sort, q.Descending = strings.CutSuffix(strings.TrimSuffix(named(r.Sort), rising), falling)
	q.Top, _ = strconv.Atoi(r.Top) // Anything else is all.
	return q
}

// ask returns the model's query, and its source. That is nil for a refusal.
func (m *move) ask() (r reply, s *source) {
	var prompt strings.Builder
	if m.forEach && !m.Whole {
		prompt.WriteString(thenGuide)
	}
	shapes := []ask.Shape{{"refusal": ask.Text(ask.LineSize)}}
	for i, s := range m.sources {
		prompt.WriteString(s.describe(i + 1))
		shapes = append(shapes, m.shapesFor(s, i+1)...)
	}
	prompt.WriteString(m.Request)
	if m.Text != m.Task {
		prompt.WriteString("Wanted now: " + ask.Fit(m.Text, taskSize) + "\n")
	}
	prompt.WriteString(ask.Bullets(m.told) + map[bool]string{false: askTable, true: askEach}[m.forEach])
	m.Must(m.model.For(m.Ctx, &r, prompt.String(), shapes...))
	n, err := strconv.Atoi(r.List)
	if err != nil {
		return r, nil
	}
	s = m.sources[n-1]
	for _, name := range []*string{&r.Over, &r.Per} {
		*name = s.column(*name)
	}
	for i := range r.Only {
		r.Only[i].Column = s.column(r.Only[i].Column)
	}
	for i := range r.Show {
		r.Show[i] = s.column(r.Show[i])
	}
	for _, way := range []string{rising, falling} {
		if name, sorts := strings.CutSuffix(r.Sort, way); sorts {
			r.Sort = s.column(name) + way
		}
	}
	return r, s
}

// names returns the columns as a prompt can hold them.
func (s *source) names() []string {
	names := make([]string, len(s.Columns))
	for i, column := range s.Columns {
		if names[i] = ask.Name(column); names[i] == "" || names[i] == none {
			names[i] = "column " + strconv.Itoa(i+1)
		}
	}
	return ask.Distinct(names)
}

// figured returns the names of the columns that a figure could be of: all but those whose values have no number of their own.
func (s *source) figured() (names []string) {
	hasNumber := func(value string) bool {
		return !query.IsAddress(value) && strings.ContainsFunc(value, unicode.IsDigit)
	}
	for column, name := range s.names() {
		if values := s.values(column); len(values) == 0 || slices.ContainsFunc(values, hasNumber) {
			names = append(names, name)
		}
	}
	return names
}

func (s *source) column(name string) string {
	if at := slices.Index(s.names(), name); at >= 0 {
		return s.Columns[at]
	}
	return name
}

func (s *source) canOpen() bool { return s.Home != nil && !s.earlier && s.opened == nil }

func (m *move) shapesFor(s *source, n int) []ask.Shape {
	names, orders := s.names(), []string{none}
	for _, name := range names {
		orders = append(orders, name+rising, name+falling)
	}
	var comparisons []string
	for _, comparison := range query.Comparisons {
		comparisons = append(comparisons, string(comparison))
	}
	column, optional := ask.OneOf(names...), ask.OneOf(append([]string{none}, names...)...)
	list, top := ask.OneOf(strconv.Itoa(n)), ask.Text(len("10000"))
	only := ask.ListOf(ask.Object(ask.Shape{"column": column, "is": ask.OneOf(comparisons...), "value": ask.Text(ask.LineSize)}), mostTests)
	shapes := []ask.Shape{{"list": list, "only": only, "sort": ask.OneOf(orders...), "task": ask.Text(taskSize), "then": ask.Text(taskSize), "top": top}}
	if m.Whole {
		delete(shapes[0], "then")
	}
	if !m.forEach {
		figures := ask.OneOf(string(query.Count), string(query.Sum), string(query.Average), string(query.Largest), string(query.Smallest))
		shapes = []ask.Shape{
			{"list": list, "only": only, "op": figures, "over": ask.OneOf(append([]string{none}, s.figured()...)...), "per": optional},
			{"list": list, "only": only, "op": ask.OneOf(export, find), "show": ask.ListOf(column, mostShown), "sort": ask.OneOf(orders...), "top": top},
		}
	}
	if s.canOpen() && !s.suffices {
		shapes = append(shapes, ask.Shape{"list": list, "only": only, "open": ask.Text(ask.NameSize)})
	}
	return shapes
}

// describe words a source in a line for each column: all its values if they are few, and else two of them.
func (s *source) describe(n int) string {
	const sampleSize = 40
	size := fmt.Sprintf("%d records", max(s.Total, len(s.Rows)))
	if !s.whole && s.Cut && s.Total == 0 {
		size = "on several pages"
	}
	text, own := fmt.Sprintf("List %d, %s, %s:\n", n, ask.Line(s.name), size), len(s.Columns)-len(s.labels)
	for column, name := range s.names() {
		values := s.values(column)
		if column >= own && len(values) == 0 {
			values = s.sample[column-own : column-own+1]
		}
		more := len(values) > shownValues || !s.whole && s.Cut || column >= own
		if len(values) > shownValues {
			values = values[:2]
		}
		quoted := make([]string, len(values))
		for i, value := range values {
			quoted[i] = ask.Quote(ask.Fit(value, sampleSize))
		}
		if len(values) > 0 && query.IsAddress(values[0]) {
			quoted, more = []string{"an address"}, false
		}
		text += "- " + name + ": " + strings.Join(quoted, ", ") + map[bool]string{true: " …"}[more] + "\n"
	}
	return text
}

// values returns what a column holds, each once.
func (s *source) values(column int) []string {
	var cells []string
	for _, row := range s.Rows {
		if row[column] != "" {
			cells = append(cells, row[column])
		}
	}
	return query.Distinct(cells)
}
