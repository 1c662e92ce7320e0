package page

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"passo/protocol"
)

// How many characters of page text a sentence quotes.
const (
	maxName   = 32
	maxNotice = 80
)

// String says in one short sentence what a person would notice first.
func (c Change) String() string {
	notice, hasNotice := c.notice()
	switch {
	case c.Navigated && hasNotice:
		return fmt.Sprintf("opened %s, which says %s", quote(c.destination, maxName), quote(notice.Text, maxNotice))
	case c.Navigated:
		return "opened " + quote(c.destination, maxNotice)
	case hasNotice:
		return "the page says " + quote(notice.Text, maxNotice)
	case c.None():
		return "nothing happened"
	}
	var parts []string
	if row, ok := c.mainChange(); ok {
		parts = append(parts, describe(c.was[row.ID], row))
	}
	switch {
	case len(c.Appeared) == 1 && !c.Appeared[0].Clickable:
		parts = append(parts, "the page says "+quote(c.Appeared[0].Text, maxNotice))
	case len(c.Appeared) > 0:
		parts = append(parts, list(c.Appeared, 2-len(parts))+" appeared")
	case len(c.Gone) > 0 && c.uncovered:
		parts = append(parts, quote(leading(c.Gone)[0].Text, maxName)+" closed")
	case len(c.Gone) > 0:
		parts = append(parts, list(c.Gone, 2-len(parts))+" went away")
	}
	return strings.Join(parts, "; ")
}

// notice returns a new alert, or failing that a new status message.
func (c Change) notice() (protocol.Row, bool) {
	for _, role := range []string{"alert", "status"} {
		for _, row := range slices.Concat(c.Appeared, c.Changed) {
			if row.Role == role {
				return row, true
			}
		}
	}
	return protocol.Row{}, false
}

// mainChange prefers what an action sets to what follows from it: the radio that
// is now checked to the one that no longer is.
func (c Change) mainChange() (protocol.Row, bool) {
	if len(c.Changed) == 0 {
		return protocol.Row{}, false
	}
	weight := func(row protocol.Row) int {
		old := c.was[row.ID]
		switch {
		case old.Value != row.Value || old.Filled != row.Filled:
			return 4
		case checkedWord(old) != checkedWord(row) && checkedWord(row) == "checked", row.Selected && !old.Selected:
			return 3
		case checkedWord(old) != checkedWord(row):
			return 2
		case reworded(old, row), recoloured(old, row) && row.BG != "none" && row.BG != "white":
			return 1
		}
		return 0
	}
	return slices.MaxFunc(c.Changed, func(a, b protocol.Row) int { return weight(a) - weight(b) }), true
}

func describe(old, row protocol.Row) string {
	var state string
	switch {
	case reworded(old, row) && !row.Clickable && len([]rune(row.Text)) > maxName/2:
		return "the page says " + quote(row.Text, maxNotice)
	case reworded(old, row):
		return quote(old.Text, maxName) + " is now " + quote(row.Text, maxName)
	case old.Filled != row.Filled:
		state = either(row.Filled, "filled", "empty")
	case old.Value != row.Value:
		state = either(row.Value != "", quote(row.Value, maxName), "empty")
	case checkedWord(old) != checkedWord(row):
		state = checkedWord(row)
	case old.Selected != row.Selected:
		state = either(row.Selected, "selected", "not selected")
	case expandedWord(old) != expandedWord(row):
		state = expandedWord(row)
	case old.Invalid != row.Invalid:
		state = either(row.Invalid, "invalid", "valid")
	case old.Disabled != row.Disabled:
		state = either(row.Disabled, "disabled", "enabled")
	case recoloured(old, row) && row.BG != "none":
		state = row.BG
	default:
		return quote(row.Text, maxName) + " changed"
	}
	return quote(row.Text, maxName) + " is now " + state
}

// list names the leading rows and counts the others.
func list(rows []protocol.Row, most int) string {
	var names []string
	for _, row := range leading(rows)[:min(most, len(rows))] {
		names = append(names, quote(row.Text, maxName))
	}
	if rest := len(rows) - len(names); rest > 0 {
		return fmt.Sprintf("%s and %d more", strings.Join(names, ", "), rest)
	}
	return strings.Join(names, " and ")
}

// leading returns rows with the first heading ahead and nameless ones last.
func leading(rows []protocol.Row) []protocol.Row {
	title := slices.IndexFunc(rows, func(row protocol.Row) bool { return row.Role == "heading" })
	order := func(row protocol.Row) int {
		switch {
		case title >= 0 && row.ID == rows[title].ID:
			return 0
		case row.Text != "":
			return 1
		}
		return 2
	}
	return slices.SortedStableFunc(slices.Values(rows), func(a, b protocol.Row) int { return cmp.Compare(order(a), order(b)) })
}

// quote keeps page text from closing its own quotation.
func quote(text string, limit int) string {
	return `"` + strings.ReplaceAll(shorten(text, limit), `"`, "'") + `"`
}

func either(condition bool, yes, no string) string {
	if condition {
		return yes
	}
	return no
}
