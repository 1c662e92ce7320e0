package reckon

// This file holds a small model's query to the question. Such a model copies tests
// from the records that it was shown, and forgets some that it was asked for.

import (
	"fmt"
	"slices"
	"strings"

	"passo/host/internal/words"
	"passo/protocol"
)

const digits = "0123456789"

// Ground returns a query without the tests for a cell that the question does not speak of, and with one
// for each kind of record that it names and the query lacks. means says if the question has a text in other words.
// The notes name the tests that were left out.
func Ground(data protocol.Data, query Query, question string, means func(text string) bool) (grounded Query, notes []string) {
	t, asked := &table{Data: data}, words.Terms(question)
	speaksOf := func(text string) bool {
		return slices.ContainsFunc(words.Terms(text), func(term string) bool { return slices.Contains(asked, term) }) || means(text)
	}
	query.Where = slices.DeleteFunc(slices.Clone(query.Where), func(test Test) bool {
		column, err := t.column(test.Column)
		// "The biggest" is no test, but it tells the column to compare.
		if picks := query.Op == Largest || query.Op == Smallest; err == nil && picks && (query.Column == "" || query.Column == test.Column) &&
			!strings.ContainsAny(test.Value, digits) && !slices.ContainsFunc(t.cells(column), func(cell string) bool { return !strings.ContainsAny(cell, digits) && !isBlank(cell) }) && !t.isDated(column) {
			query.Column = test.Column
			return true
		}
		if err != nil || !slices.Contains(t.cells(column), test.Value) {
			return false
		}
		if speaksOf(test.Value) || t.isTicked(column) && speaksOf(test.Column) {
			return false
		}
		notes = append(notes, fmt.Sprintf("any %s counts, since the question names none", test.Column))
		return true
	})
	if words.Read(question).Has("notation.negation") {
		return query, notes
	}
	for column, name := range t.Columns {
		cells := t.cells(column)
		kinds := slices.Compact(slices.Sorted(slices.Values(cells)))
		if 2*len(kinds) > len(cells) {
			continue
		}
		named := slices.DeleteFunc(kinds, func(kind string) bool {
			return len(words.Terms(kind)) == 0 || !hasStems(question, kind) || strings.ContainsAny(kind, digits) || isYes(kind) || isNo(kind) ||
				slices.ContainsFunc(t.Columns, func(other string) bool { return hasStems(other, kind) })
		})
		if len(named) == 1 && !slices.ContainsFunc(query.Where, func(test Test) bool { return test.Column == name || hasStems(test.Value, named[0]) }) {
			query.Where = append(query.Where, Test{name, Is, named[0]})
		}
	}
	return query, notes
}
