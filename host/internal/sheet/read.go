package sheet

import (
	"bytes"
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/net/html/charset"

	"passo/host/internal/words"
)

// headerWithin is how many lines may stand above the header.
const headerWithin = 20

// A Table is a CSV file from its header on.
type Table struct {
	Header []string
	Rows   []Row
}

// A Row has one cell for each of the header's.
type Row struct {
	Line  int
	Cells []string
}

// Key is the form in which headers are compared: "Full name" is full_name.
func Key(header string) string { return strings.Join(words.Split(header), "") }

var separatorLine = regexp.MustCompile(`^"?sep=(.)"?\n`)

// Read reads a CSV file as people save it. The header is the first line with
// the most of the given names, which also tells the separator.
func Read(data []byte, names []string) (Table, error) {
	text, err := decode(data)
	if err != nil {
		return Table{}, err
	}
	separators := ",;\t|"
	if found := separatorLine.FindStringSubmatch(text); found != nil {
		separators, text = found[1], "\n"+text[len(found[0]):]
	}
	var best []Row
	var fault error
	most := 0
	for _, separator := range separators {
		rows, err := split(text, separator)
		for at, row := range rows[:min(len(rows), headerWithin)] {
			if named := count(row.Cells, names); named > most || named == most && most > 0 && len(row.Cells) > len(best[0].Cells) && row.Line <= best[0].Line {
				most, best, fault = named, rows[at:], err
			}
		}
	}
	if most == 0 {
		return Table{}, fmt.Errorf("no line is a header with any of %s", strings.Join(names, ", "))
	}
	if fault != nil {
		return Table{}, fault
	}
	return tableOf(best)
}

func decode(data []byte) (string, error) {
	if bytes.HasPrefix(data, []byte("PK\x03\x04")) || bytes.HasPrefix(data, []byte("\xd0\xcf\x11\xe0")) {
		return "", errors.New("it is a workbook, which must be saved as CSV first")
	}
	if !utf8.Valid(data) {
		// A byte order mark overrides the label.
		encoding, _, _ := charset.DetermineEncoding(data, "text/csv; charset=windows-1252")
		data, _ = encoding.NewDecoder().Bytes(data) // Decoders replace what they cannot read.
	}
	if bytes.IndexByte(data, 0) >= 0 {
		return "", errors.New("it is not text in UTF-8, Windows-1252, or UTF-16 with a byte order mark")
	}
	return strings.NewReplacer("\ufeff", "", "\r\n", "\n", "\r", "\n", "\x1a", "").Replace(string(data)), nil
}

// split returns the rows that are not blank, up to a fault if there is one.
func split(text string, separator rune) (rows []Row, fault error) {
	reader := csv.NewReader(strings.NewReader(text))
	reader.Comma, reader.FieldsPerRecord, reader.TrimLeadingSpace = separator, -1, separator != '\t'
	strict := true
	for {
		cells, err := reader.Read()
		// An inch mark inside a cell is plain text; a quote that never closes is not.
		if errors.Is(err, csv.ErrBareQuote) && strict {
			lazy := csv.NewReader(strings.NewReader(text))
			lazy.Comma, lazy.FieldsPerRecord, lazy.TrimLeadingSpace, lazy.LazyQuotes = separator, -1, reader.TrimLeadingSpace, true
			reader, rows, strict = lazy, nil, false
			continue
		}
		if bad, ok := errors.AsType[*csv.ParseError](err); ok {
			return rows, fmt.Errorf("line %d has a quote that is not closed at the end of its cell", bad.StartLine)
		}
		if errors.Is(err, io.EOF) {
			return rows, nil
		} else if err != nil {
			return rows, err
		}
		for i := range cells {
			cells[i] = strings.TrimSpace(cells[i])
		}
		if line, _ := reader.FieldPos(0); slices.ContainsFunc(cells, filled) {
			rows = append(rows, Row{line, cells})
		}
	}
}

func filled(cell string) bool { return cell != "" }

func count(cells, names []string) (found int) {
	for _, name := range names {
		if slices.ContainsFunc(cells, func(cell string) bool { return Key(cell) == Key(name) }) {
			found++
		}
	}
	return found
}

func tableOf(rows []Row) (Table, error) {
	table := Table{Header: rows[0].Cells}
	for !filled(table.Header[len(table.Header)-1]) {
		table.Header = table.Header[:len(table.Header)-1]
	}
	width := len(table.Header)
	for _, row := range rows[1:] {
		if len(row.Cells) < width || slices.ContainsFunc(row.Cells[width:], filled) {
			return table, fmt.Errorf("line %d has %d cells and the header has %d; put quotes around a cell that holds the separator, and remove lines that are not data",
				row.Line, len(row.Cells), width)
		}
		// Files that were joined repeat their header.
		if row.Cells = row.Cells[:width]; !slices.Equal(row.Cells, table.Header) {
			table.Rows = append(table.Rows, row)
		}
	}
	return table, nil
}
