package query

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"passo/host/internal/text/notation"
	"passo/host/internal/text/words"
)

// A Comparison is how a Test's cell must stand to its value.
type Comparison string

// The comparisons. Those of order take numbers and dates alike; a date may be a day, a month or a year.
const (
	Is      Comparison = "is"
	IsNot   Comparison = "is not"
	Has     Comparison = "has"
	HasNot  Comparison = "has not"
	Above   Comparison = "above"
	Below   Comparison = "below"
	AtLeast Comparison = "at least"
	AtMost  Comparison = "at most"
	Before  Comparison = "before"
	After   Comparison = "after"
)

// Comparisons lists every Comparison.
var Comparisons = []Comparison{Is, IsNot, Has, HasNot, Above, Below, AtLeast, AtMost, Before, After}

// passing are the outcomes of comparing a cell with a value that each Comparison lets through.
var passing = map[Comparison][]int{
	Is: {0}, Has: {0}, IsNot: {-1, 1}, HasNot: {-1, 1},
	Above: {1}, After: {1}, Below: {-1}, Before: {-1}, AtLeast: {0, 1}, AtMost: {-1, 0},
}

// A Test is a condition on a row. With no Column, any cell may meet it.
type Test struct {
	Column string     `json:"column,omitempty"`
	Is     Comparison `json:"is"`
	// Value may be several, with Or between them. A test that denies then denies them all.
	Value string `json:"value"`
}

// Or stands between the values of a Test.
const Or = " | "

func (test Test) orders() bool {
	return !slices.Contains([]Comparison{Is, IsNot, Has, HasNot}, test.Is)
}

func (test Test) isWhole() bool { return test.Is == Is || test.Is == IsNot }

// filter returns the rows that pass every test.
func (t *table) filter(tests []Test) (rows []int, err error) {
	rows = t.all()
	// Tests of text go first, so that a cell which cannot be read matters only in a row that counts.
	for _, orders := range []bool{false, true} {
		for _, test := range tests {
			if passing[test.Is] == nil {
				return nil, fmt.Errorf("%q is not one of %q", test.Is, Comparisons)
			}
			if test.orders() != orders {
				continue
			}
			if rows, err = t.pass(test, rows); err != nil {
				return nil, err
			}
		}
	}
	return rows, nil
}

func (t *table) pass(test Test, rows []int) ([]int, error) {
	values, passed := t.valuesOf(test), make([]int, len(t.Rows))
	for _, value := range values {
		tried, signs, err := t.compare(Test{test.Column, test.Is, value}, rows)
		if err != nil {
			return nil, err
		}
		for i, row := range tried {
			if slices.Contains(passing[test.Is], signs[i]) {
				passed[row]++
			}
		}
	}
	denies := test.Is == IsNot || test.Is == HasNot
	return slices.DeleteFunc(slices.Clone(rows), func(row int) bool { return passed[row] == 0 || denies && passed[row] < len(values) }), nil
}

// valuesOf parts a test's value, unless a cell is written just so.
func (t *table) valuesOf(test Test) []string {
	if column, err := t.column(test.Column); err == nil && slices.Contains(t.cells(column), test.Value) {
		return []string{test.Value}
	}
	return strings.Split(test.Value, Or)
}

// compare returns the rows that a test can be put to, and how each one's cell stands to the value.
func (t *table) compare(test Test, rows []int) (tried, signs []int, err error) {
	if test.Column == "" && test.orders() {
		return nil, nil, fmt.Errorf("%q needs one of the columns %q", test.Is, t.Columns)
	}
	matches := t.anywhere(test)
	if test.Column != "" {
		column, err := t.column(test.Column)
		if err != nil {
			return nil, nil, err
		}
		figure := notation.IsFigure(test.Value)
		_, relative := Relative(test.Value, t.now)
		switch {
		case t.isDated(column) && (test.orders() || figure || relative || len(notation.DateReadings(test.Value)) > 0):
			if test.Is != IsNot && test.Is != HasNot {
				rows = t.valued(column, rows)
			}
			return t.unlessBlank(column, rows, func(rows []int) ([]int, error) { return t.againstPeriod(column, rows, test.Value) })
		case test.orders():
			return t.againstAmount(column, t.valued(column, rows), test.Value)
		// A code such as 007 is no number.
		case figure && test.isWhole() && !slices.Contains(t.cells(column), test.Value):
			if tried, signs, err := t.againstAmount(column, rows, test.Value); err == nil {
				return tried, signs, nil
			}
		}
		matches = t.matcher(column, test)
	}
	if test.Value != "" && !slices.ContainsFunc(t.Rows, matches) {
		t.missed = append(t.missed, t.miss(test))
	}
	for _, row := range rows {
		signs = append(signs, map[bool]int{false: 1}[matches(t.Rows[row])])
	}
	return rows, signs, nil
}

// unlessBlank compares the rows that have a value. The others are unlike anything.
func (t *table) unlessBlank(column int, rows []int, compare func([]int) ([]int, error)) (tried, signs []int, err error) {
	filled := slices.DeleteFunc(slices.Clone(rows), func(row int) bool { return isBlank(t.Rows[row][column]) })
	blank := slices.DeleteFunc(slices.Clone(rows), func(row int) bool { return !isBlank(t.Rows[row][column]) })
	signs, err = compare(filled)
	return append(filled, blank...), append(signs, slices.Repeat([]int{1}, len(blank))...), err
}

func (t *table) againstAmount(column int, rows []int, value string) (tried, signs []int, err error) {
	values, like, err := t.amounts(column, rows)
	if err != nil {
		return nil, nil, err
	}
	limit, err := bound(value, like, t.decimalOf(column))
	if err != nil {
		return nil, nil, err
	}
	for _, value := range values {
		signs = append(signs, value.Cmp(limit))
	}
	return rows, signs, nil
}

// fewValues is how many of a column's values a message may name.
const fewValues = 8

// miss words that no row has a test's value, and what comes closest.
func (t *table) miss(test Test) string {
	column, err := t.column(test.Column)
	if err != nil {
		return fmt.Sprintf("no row has %q", test.Value)
	}
	said, values := fmt.Sprintf("no %s %s %q", t.Columns[column], map[bool]Comparison{true: Is, false: Has}[test.isWhole()], test.Value), Distinct(t.cells(column))
	if near := slices.DeleteFunc(slices.Clone(values), func(cell string) bool { return !holds(cell, test.Value) }); len(near) > 0 {
		return fmt.Sprintf("%s, though it is a part of %q", said, near[:min(len(near), fewValues)])
	}
	for other, name := range t.Columns {
		if slices.ContainsFunc(t.cells(other), func(cell string) bool { return !IsAddress(cell) && holds(cell, test.Value) }) {
			return fmt.Sprintf("%s, but the column %q has it", said, name)
		}
	}
	if len(values) <= fewValues {
		return fmt.Sprintf("%s; the column holds %q", said, values)
	}
	return said
}

// Distinct returns each text once, in the order in which they first come.
func Distinct(texts []string) (found []string) {
	seen := map[string]bool{}
	for _, text := range texts {
		if !seen[text] {
			seen[text], found = true, append(found, text)
		}
	}
	return found
}

// IsAddress reports whether a cell holds a web address.
func IsAddress(cell string) bool {
	return strings.HasPrefix(cell, "http://") || strings.HasPrefix(cell, "https://")
}

// anywhere matches a row with the value in any cell, or with a tick in a column of that name.
func (t *table) anywhere(test Test) func([]string) bool {
	column, err := t.column(test.Value)
	ticked, fits := err == nil && t.isTicked(column), test.fits()
	return func(row []string) bool {
		return ticked && isYes(row[column]) || slices.ContainsFunc(row, func(cell string) bool { return !IsAddress(cell) && fits(cell) })
	}
}

// fits returns the test of a cell's text, without its denial.
func (test Test) fits() func(cell string) bool {
	value := words.Fold(strings.TrimSpace(test.Value))
	return func(cell string) bool { return words.Fold(cell) == value || !test.isWhole() && holds(cell, value) }
}

// holds reports whether a cell has a value in it: words in any form, and anything with a sign as it is written.
func holds(cell, value string) bool {
	if strings.ContainsFunc(value, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) && r != ' ' }) {
		return strings.Contains(words.Fold(cell), words.Fold(value))
	}
	return hasStems(cell, value)
}

func isYes(cell string) bool { return words.Read(cell).Is("notation.yes") }

func isNo(cell string) bool { return isBlank(cell) || words.Read(cell).Is("notation.no") }

func (t *table) isTicked(column int) bool {
	cells := t.cells(column)
	return !slices.ContainsFunc(cells, func(cell string) bool { return !isYes(cell) && !isNo(cell) })
}

// matcher returns the test of text for a column.
func (t *table) matcher(column int, test Test) func([]string) bool {
	match := test.fits()
	switch ticked := t.isTicked(column); {
	case strings.TrimSpace(test.Value) == "":
		match = isBlank
	case ticked && (isYes(test.Value) || hasStems(t.Columns[column], test.Value)):
		match = isYes
	case ticked && isNo(test.Value):
		match = isNo
	}
	return func(row []string) bool { return match(row[column]) }
}

// hasStems reports whether text holds the words of phrase in any form, and does not deny them.
func hasStems(text, phrase string) bool {
	have, want, said := words.Stems(text), words.Stems(phrase), words.Split(text)
	for i := 0; len(want) > 0 && i+len(want) <= len(have); i++ {
		denied := len(said) == len(have) && words.Text(said[:i]).Ends("notation.negation")
		if slices.Equal(have[i:i+len(want)], want) && !denied {
			return true
		}
	}
	return false
}
