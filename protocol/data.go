package protocol

// MethodLists is the host's call for a page's repeated records. Tab → []List.
const MethodLists = "page.lists"

// List is a run of like records on a page, such as a table's rows or a grid of cards.
type List struct {
	// Heading is the caption or the heading above the records.
	Heading string  `json:"heading,omitempty"`
	Fields  []Field `json:"fields"`
	// Records hold one text for each of Fields.
	Records [][]string `json:"records"`
	// Area is what the records cover together, in square CSS pixels.
	Area int `json:"area"`
}

// Field is a place that the records of a List have in common.
type Field struct {
	// Key is the same for this place on every page of the list.
	Key string `json:"key"`
	// Label is the page's own name for it: a column's header or a term.
	Label string `json:"label,omitempty"`
	// Hint holds words from the markup, such as class names.
	Hint string `json:"hint,omitempty"`
	// Kind is "heading", "link" or "text", or "address" for where the record's link leads.
	Kind string `json:"kind"`
}

// Data is a table that a run copied from pages.
type Data struct {
	Columns []string   `json:"columns"`
	Rows    [][]string `json:"rows"`
	// After is how many of the run's steps led to the list. The others turned its pages.
	After int `json:"after,omitempty"`
	// Cut is set unless the rows are all that was asked for.
	Cut bool `json:"cut,omitempty"`
	// Incomplete says why Cut is set, as a clause. It is empty while the list is being read,
	// and if the run ended for another reason.
	Incomplete string `json:"incomplete,omitempty"`
}
