// Package outline cuts a page's table into what a person sees: navigation, the
// page's own actions, forms, text, and lists of records. It knows no task.
package outline

import (
	"cmp"
	"slices"
	"strings"

	"passo/host/internal/policy"
	"passo/protocol"
)

// A Zone is the part of a page that an Item belongs to.
type Zone int

// The zones.
const (
	Text       Zone = iota
	Navigation      // the same on every page of the site
	Action          // a control of this page as a whole
	Field           // something to fill in, outside any record
	InRecord        // a cell or a control of a Record
)

// An Item is a row that a person can reach.
type Item struct {
	protocol.Row
	// At is its place among the Items.
	At   int
	Zone Zone
	// Section is the heading over it.
	Section string
	// In is its record and Of its form, or nil.
	In *Record
	Of *Form
	// Twins counts the other items with its role and text.
	Twins int

	// stored is set in a form that is posted by buttons of which none searches.
	stored bool
}

// A Record is a table row, a card or an item of a list.
type Record struct {
	Items []*Item
	// Text is what the record says, without its buttons.
	Text string
	// Place counts from 0 in the List.
	Place int
	List  *List
}

// A List is a run of like records.
type List struct {
	Heading string
	Records []*Record
}

// An Outline is one look at a page. What a layer covers is left out.
type Outline struct {
	Page protocol.Snapshot
	// Heading names what the page shows now: the dialog on top, if there is one.
	Heading string
	// Modal is set while a layer blocks the page.
	Modal bool
	Items []*Item
	Lists []*List
	Forms []*Form

	byID   map[int]*Item
	survey *policy.Structure
}

// Of outlines a page, in time linear in its rows.
func Of(page protocol.Snapshot) *Outline {
	o := &Outline{Page: page, byID: make(map[int]*Item, len(page.Rows))}
	o.Modal = slices.ContainsFunc(page.Layers, func(layer protocol.Layer) bool { return layer.Modal })
	type area struct {
		layer  int
		chrome bool
	}
	sections, twins := map[area]string{}, map[[2]string]int{}
	for _, row := range page.Rows {
		if row.Covered {
			continue
		}
		item := &Item{Row: row, At: len(o.Items)}
		here := area{row.Layer, item.IsChrome()}
		item.Section = sections[here]
		if row.Role == "heading" && row.Record == 0 {
			sections[here] = row.Text
			if o.Heading == "" && !here.chrome && row.Region != "aside" {
				o.Heading = row.Text
			}
		}
		twins[[2]string{row.Role, row.Text}]++
		o.Items, o.byID[row.ID] = append(o.Items, item), item
	}
	o.findRecords()
	for _, item := range o.Items {
		item.Twins, item.Zone = twins[[2]string{item.Role, item.Text}]-1, zoneOf(item)
	}
	o.findForms()
	return o
}

// Item returns the item with a row's id, or nil.
func (o *Outline) Item(id int) *Item { return o.byID[id] }

// InMenu reports whether an item lies in an open menu or picker.
func (o *Outline) InMenu(item *Item) bool {
	return slices.ContainsFunc(o.Page.Layers, func(layer protocol.Layer) bool { return layer.Menu && layer.ID == item.Layer })
}

// Name is what a person would call the page.
func (o *Outline) Name() string { return cmp.Or(o.Heading, o.Page.Title) }

// View tells one page, or one view of an application, from another.
func (o *Outline) View() string { return o.Page.URL + "\n" + o.Heading }

// LeadsHere reports whether an item is a plain link to the page in view.
func (o *Outline) LeadsHere(item *Item) bool {
	return item.Role == "link" && item.Href == o.Page.URL && item.Expanded == nil && !strings.HasSuffix(item.Href, "#")
}

func zoneOf(item *Item) Zone {
	switch {
	case item.Clickable && !item.IsInput() && !item.Submit && (item.IsChrome() || item.Role == "tab"):
		return Navigation
	case item.In != nil:
		return InRecord
	case item.IsInput():
		return Field
	case item.Clickable:
		return Action
	}
	return Text
}

func (o *Outline) findRecords() {
	records, lists := map[int]*Record{}, map[int]*List{}
	for _, item := range o.Items {
		if item.Record == 0 {
			continue
		}
		if records[item.Record] == nil {
			if lists[item.List] == nil {
				lists[item.List] = &List{Heading: item.Section}
				o.Lists = append(o.Lists, lists[item.List])
			}
			list := lists[item.List]
			records[item.Record] = &Record{List: list, Place: len(list.Records)}
			list.Records = append(list.Records, records[item.Record])
		}
		item.In = records[item.Record]
		item.In.Items = append(item.In.Items, item)
	}
	for _, record := range records {
		var texts []string
		for _, item := range record.Items {
			// What every record repeats, such as its buttons, says nothing of this one.
			if item.Text != "" && (!item.Clickable || item.Role == "link" || len(item.Text) > longLabel) {
				texts = append(texts, item.Text)
			}
			if item.Value != "" {
				texts = append(texts, item.Value)
			}
		}
		// A record that opens on a click has a row with all its text, and then one for each cell.
		if len(texts) > 2 && strings.Contains(texts[0], texts[1]) && strings.Contains(texts[0], texts[2]) {
			texts = texts[1:]
		}
		record.Text = strings.Join(texts, " · ")
	}
}

// longLabel is the length, in bytes, past which a control's text describes a thing and not a deed.
const longLabel = 24

// Nature says what structure shows an action on this page to do.
func (o *Outline) Nature(action protocol.Action) policy.Nature {
	if o.survey == nil {
		o.survey = policy.Survey(o.Page)
	}
	var row protocol.Row
	if item := o.Item(action.ID); item != nil {
		row = item.Row
	}
	return o.survey.Of(row, action)
}

// Again finds an item of an earlier look, which the page may have redrawn under a new id. It returns nil in doubt.
func (o *Outline) Again(old *Item) (found *Item) {
	if same := o.Item(old.ID); same != nil && same.Role == old.Role {
		return same
	}
	for _, item := range o.Items {
		if item.Role == old.Role && item.Text == old.Text && (item.Twins == 0 && old.Twins == 0 || item.NearbyText == old.NearbyText) {
			if found != nil {
				return nil
			}
			found = item
		}
	}
	return found
}
