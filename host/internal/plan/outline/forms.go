package outline

import "passo/host/internal/text/words"

// A Form is fields that belong together, whether or not the page marks them.
type Form struct {
	Fields []*Item
	// Senders are the controls that would make its edits count. A page that saves
	// each edit at once has none.
	Senders []*Item
	// Bounded is set when the page itself draws the limits: a form element or a dialog.
	Bounded bool
}

// A formKey is what the fields of one form have in common.
type formKey struct {
	form, layer     int
	origin, section string
	record          *Record
}

func keyOf(item *Item) formKey {
	key := formKey{form: item.Form, layer: item.Layer, origin: item.Origin}
	if item.Form != 0 {
		return key
	}
	if item.Twins > 0 { // Each record has such a control of its own.
		key.record = item.In
	}
	if item.Layer == 0 {
		key.section = item.Section
	}
	return key
}

// markStored keeps a field such as "Keyword" or "Filter name" from passing for a search, in a form that saves it.
func (o *Outline) markStored() {
	posted, saves := map[int]bool{}, map[int]bool{}
	for _, form := range o.Page.Forms {
		posted[form.ID] = form.Method == "post" && !form.Search
	}
	for _, item := range o.Items {
		if item.Submit {
			saves[item.Form] = true
			posted[item.Form] = posted[item.Form] && (item.Saves() || !words.Read(item.Text).Has("search"))
		}
	}
	for _, item := range o.Items {
		item.stored = posted[item.Form] && saves[item.Form]
	}
}

func (o *Outline) findForms() {
	o.markStored()
	forms := map[formKey]*Form{}
	for _, item := range o.Items {
		if !item.IsInput() || item.IsSearch() {
			continue
		}
		key := keyOf(item)
		if forms[key] == nil {
			forms[key] = &Form{Bounded: key.form != 0 || key.layer != 0}
			o.Forms = append(o.Forms, forms[key])
		}
		item.Of = forms[key]
		item.Of.Fields = append(item.Of.Fields, item)
	}
	// A Save button outside any form or record serves all the loose fields of its page.
	var shared []*Item
	for _, item := range o.Items {
		if !item.Clickable || item.IsInput() || item.Zone == Navigation && item.Role != "button" || item.Role == "link" && item.Href != "" {
			continue
		}
		text, form := words.Read(item.Text), forms[keyOf(item)]
		if form == nil && item.Submit && item.Form != 0 { // It may float over its form, in a bar.
			form = forms[formKey{form: item.Form, origin: item.Origin}]
		}
		saves := item.Saves()
		// A dialog's own button may say anything, in any language, but it stands out.
		sends := item.Submit || saves || item.Role == "button" && !o.InMenu(item) && item.In == nil &&
			(item.Layer != 0 && item.IsColoured() || text.Begins("save", "confirm", "send_weak"))
		if form != nil && sends && !item.Declines() && (item.Submit || saves || item.At > form.Fields[0].At) {
			item.Of, form.Senders = form, append(form.Senders, item)
		}
		if saves && item.Form == 0 && item.Twins == 0 && len(shared) < mostShared {
			shared = append(shared, item)
		}
	}
	for _, form := range o.Forms {
		if len(form.Senders) == 0 && form.Fields[0].Layer == 0 {
			form.Senders = shared
		}
	}
}

const mostShared = 4

// Rejected returns the first field that the page marks as wrong, or nil.
func (o *Outline) Rejected() *Item {
	for _, item := range o.Items {
		if item.Invalid && item.IsInput() {
			return item
		}
	}
	return nil
}
