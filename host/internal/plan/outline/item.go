package outline

import (
	"cmp"
	"slices"
	"strings"

	"passo/host/internal/model/ask"
	"passo/host/internal/text/words"
)

// IsChrome reports whether the item is in what every page of a site repeats.
func (i *Item) IsChrome() bool {
	return i.Region == "nav" || i.Region == "header" || i.Region == "footer"
}

// IsInput reports whether the item holds a value that a step can set.
func (i *Item) IsInput() bool {
	return i.IsField() || i.IsSelect() || i.IsToggle() || i.Input == "file"
}

// IsSelect reports whether the item is a list to choose from in one step.
func (i *Item) IsSelect() bool { return i.Input == "select" }

// IsToggle reports whether a click flips the item, or chooses it among its group.
func (i *Item) IsToggle() bool { return i.Checked != nil }

// IsOn reports whether a toggle is set.
func (i *Item) IsOn() bool { return i.Checked != nil && *i.Checked }

// IsOpen reports whether the item shows its menu or section.
func (i *Item) IsOpen() bool { return i.Expanded != nil && *i.Expanded }

// IsClosed reports whether the item has a menu or a section to show.
func (i *Item) IsClosed() bool { return i.Expanded != nil && !*i.Expanded && !i.IsInput() }

// IsColoured reports whether the page makes the item stand out with a colour.
func (i *Item) IsColoured() bool {
	return !slices.Contains([]string{"", "none", "white", "grey", "gray"}, i.BG)
}

// IsNotice reports whether the item is a message about what has happened.
func (i *Item) IsNotice() bool { return i.Role == "alert" || i.Role == "status" }

// IsSearch reports whether the item is a box to search or filter with.
func (i *Item) IsSearch() bool {
	if !i.IsField() || i.IsProse() {
		return false
	}
	if form := i.Of; form != nil && len(form.Fields) == 1 && len(form.Senders) == 1 && words.Read(form.Senders[0].Text).Is("search") {
		return true
	}
	return i.Role == "searchbox" || i.Input == "search" || i.Name == "q" || !i.stored && words.Read(i.Text).Begins("search")
}

// Declines reports whether the item says no to what its page or dialog offers.
func (i *Item) Declines() bool {
	return i.Clickable && !i.IsInput() && words.Read(i.Text).Is("decline", "cross")
}

// Saves reports whether the item's label says that it makes edits count.
func (i *Item) Saves() bool { return !i.IsInput() && words.Read(i.Text).Begins("planner.saves") }

// IsNoPlace reports whether the item starts something new or hides something.
func (i *Item) IsNoPlace() bool {
	return strings.HasPrefix(i.Text, "+") || words.Read(i.Text).Begins("planner.no_place")
}

// Label is what a person would call the item.
func (i *Item) Label() string {
	return cmp.Or(strings.TrimRight(i.Text, " :*"), strings.TrimRight(i.Name, " :*"), i.Role)
}

// Context says what the item belongs to. It leaves out what the label says already.
func (i *Item) Context() string {
	context := i.NearbyText
	if context == "" && i.In != nil {
		context = i.In.Text
	}
	return strings.Join(slices.DeleteFunc(strings.Split(context, " · "), func(part string) bool { return strings.Contains(i.Text, part) }), " · ")
}

// Named words the item so that it can be told from its like: its label, and its context where that matters.
func (i *Item) Named() string {
	name := `"` + ask.Name(i.Label()) + `"`
	if i.Column != "" && i.Column != i.Label() && i.Role != "button" && i.Role != "link" {
		name += " under " + ask.Name(i.Column)
	}
	if group, _, _ := strings.Cut(i.Context(), " · "); group != "" && i.Zone == Navigation && i.Twins > 0 {
		return name + " (" + ask.Name(group) + ")"
	}
	// The rows of a form that is laid out as a table are no records.
	recorded := i.In != nil && (i.Form == 0 || !i.IsInput() && !i.Submit)
	if context := i.Context(); context != "" && i.Zone != Navigation && (i.Twins > 0 || recorded || i.Role == "radio" || i.Text == "") {
		return name + " (" + ask.Fit(context, contextSize) + ")"
	}
	return name
}

const contextSize = 80

// The values of a switch or a checkbox.
const (
	On  = "on"
	Off = "off"
)

// Current is the value of an input.
func (i *Item) Current() string {
	switch {
	case i.IsOn():
		return On
	case i.IsToggle():
		return Off
	}
	return i.Value
}
