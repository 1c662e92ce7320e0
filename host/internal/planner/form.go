package planner

// This file finds the forms of a page, whether or not the page marks them.

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"passo/host/internal/words"
	"passo/protocol"
)

// mostFields is how many fields one question may hold.
const mostFields = 12

// A form is the fields that one answer fills in.
type form struct {
	// key stays the same while the page shows the same fields.
	key       string
	id, layer int
	fields    []input
}

// An input is one field, or a whole group of radio buttons.
type input []protocol.Row

func isTextField(row protocol.Row) bool {
	return row.Input != "" && row.Checked == nil && !slices.Contains([]string{"select", "file", "submit", "button", "reset", "image"}, row.Input)
}

func isField(row protocol.Row) bool {
	return isTextField(row) || row.Input == "select" || row.Checked != nil && (row.Role == "checkbox" || row.Role == "radio" || row.Role == "switch")
}

func (in input) isRadio() bool { return in[0].Role == "radio" }

func (in input) name() string {
	row := in[0]
	name := row.Text
	if in.isRadio() || name == "" {
		name = row.NearbyText
	}
	if name == "" {
		name = row.Name
	}
	if name == "" {
		name = row.Role
	}
	return label(strings.TrimRight(name, " :*"), nameSize)
}

func (f *form) holds(row protocol.Row) bool {
	return slices.ContainsFunc(f.fields, func(in input) bool {
		return slices.ContainsFunc(in, func(field protocol.Row) bool { return field.ID == row.ID })
	})
}

// summary names a form by a few fields. Of many, those that the task speaks of come first.
func (t *turn) summary(f *form) string {
	const shown = 4
	fields := slices.Clone(f.fields)
	if len(fields) > shown {
		slices.SortStableFunc(fields, func(a, b input) int { return boolInt(t.concerns(b)) - boolInt(t.concerns(a)) })
	}
	var names []string
	for _, in := range fields[:min(len(fields), shown)] {
		names = append(names, label(in.name(), nameSize/2))
	}
	if len(f.fields) > shown {
		names = append(names, "…")
	}
	return strings.Join(names, ", ")
}

// forms groups the reachable fields by their form element, and those outside
// any by their layer.
func (t *turn) forms() []*form {
	fields := slices.DeleteFunc(slices.Clone(t.reachable), func(row protocol.Row) bool {
		return !isField(row) || row.Disabled || row.ReadOnly || t.isSearchBox(row)
	})
	var forms []*form
	for _, row := range t.withoutStrayTwins(fields) {
		i := slices.IndexFunc(forms, func(f *form) bool { return f.id == row.Form && f.layer == row.Layer })
		if i < 0 {
			i, forms = len(forms), append(forms, &form{id: row.Form, layer: row.Layer})
		}
		f := forms[i]
		if n := len(f.fields) - 1; n >= 0 && row.Role == "radio" && f.fields[n].isRadio() && f.fields[n][0].NearbyText == row.NearbyText {
			f.fields[n] = append(f.fields[n], row)
		} else {
			f.fields = append(f.fields, input{row})
		}
	}
	for _, f := range forms {
		// Of too many fields, those that the task speaks of or the page requires stay.
		for i := len(f.fields) - 1; i >= 0 && len(f.fields) > mostFields; i-- {
			if !f.fields[i][0].Required && !t.concerns(f.fields[i]) {
				f.fields = slices.Delete(f.fields, i, i+1)
			}
		}
		f.fields = f.fields[:min(len(f.fields), mostFields)]
		f.key = fmt.Sprint(t.Page.Document, f.id, f.fields[0][0].ID, t.summary(f), len(f.fields))
	}
	return forms
}

// withoutStrayTwins keeps, of fields with one name, those whose context fits the task.
func (t *turn) withoutStrayTwins(fields []protocol.Row) []protocol.Row {
	twins := map[string][]protocol.Row{}
	for _, row := range fields {
		twins[twinKey(row)] = append(twins[twinKey(row)], row)
	}
	kept := map[int]bool{}
	for _, rows := range twins {
		for _, row := range t.bestFitting(rows) {
			kept[row.ID] = true
		}
	}
	return slices.DeleteFunc(fields, func(row protocol.Row) bool {
		// A bare number beside a field is its value, and no reason to drop it.
		numeric := row.Input == "range" && !strings.ContainsFunc(row.NearbyText, unicode.IsLetter)
		return !kept[row.ID] && row.Role != "radio" && row.Text != "" && !numeric
	})
}

// concerns reports whether the user has used a word of a field or of its choices.
func (t *turn) concerns(in input) bool {
	said := termsOf(t.said())
	return said.share(in.name()) > 0 || slices.ContainsFunc(in, func(row protocol.Row) bool {
		return said.share(row.Text) > 0 || slices.ContainsFunc(row.Options, func(option string) bool { return words.HasPhrase(t.said(), option) })
	})
}

// formSentBy returns the form that a button would send, if it is still to be filled in.
func (s *survey) formSentBy(button protocol.Row) *form {
	for _, f := range s.forms {
		marked := f.id != 0 && button.Submit && button.Form == f.id
		unmarked := f.id == 0 && button.Form == 0 && button.Role == "button" && slices.ContainsFunc(f.fields, func(in input) bool {
			return belongsWith(button, in[0]) && (s.concerns(in) || in[0].Required || s.wantsEntry() && isTextField(in[0]) || f.layer != 0)
		})
		if (marked || unmarked) && !s.memory.filled[f.key] {
			return f
		}
	}
	return nil
}

// belongsWith reports whether a control is near enough to a field to send it.
func belongsWith(control, field protocol.Row) bool {
	const reach = 320 // CSS pixels
	if field.Form != 0 || control.Form != 0 {
		return control.Form == field.Form
	}
	below := control.Box[1] - field.Box[1]
	return control.Layer == field.Layer && control.Origin == field.Origin && below > -field.Box[3] && below < field.Box[3]+reach
}

// commit returns the control that would make the latest edit count, or nil if
// there is no edit or the page has taken it as it is. For a lone text field it
// is the field itself, which takes Enter.
func (t *turn) commit() *protocol.Row {
	edited := t.memory.edited
	if edited == nil {
		return nil
	}
	at := t.indexOf(edited.ID)
	cannotSend := func(row protocol.Row) bool {
		if row.Disabled || isField(row) || row.Role == "link" || row.Role == "heading" || len(words.Split(row.Text)) > mostTextWords {
			return true
		}
		if edited.Form != 0 && at >= 0 {
			return row.Form != edited.Form || !row.Submit && !committing.starts(row.Text)
		}
		named := t.goal.terms.share(row.Text) > 0 || searching.starts(row.Text)
		return row.Form != 0 && at >= 0 || !committing.starts(row.Text) && (row.Role != "button" || !belongsWith(row, *edited) || !named)
	}
	candidates := slices.DeleteFunc(slices.Clone(t.reachable[at+1:]), cannotSend)
	if len(candidates) == 0 && at >= 0 { // A form may have its buttons above its last field, and an editor in its toolbar.
		candidates = slices.DeleteFunc(slices.Clone(t.reachable[:at]), func(row protocol.Row) bool {
			return cannotSend(row) || !committing.starts(row.Text) || edited.Form == 0 && (!isProse(*edited) || !belongsWith(*edited, row))
		})
	}
	if len(candidates) > 0 {
		// Of several, the one that the task names; or else the first.
		best := slices.MaxFunc(candidates, func(a, b protocol.Row) int {
			return int(100 * (t.goal.terms.share(a.Text) - t.goal.terms.share(b.Text)))
		})
		return &best
	}
	if at >= 0 && isTextField(*edited) && !isProse(*edited) && edited.Input != "range" && len(t.change.Appeared) == 0 {
		return &t.reachable[at]
	}
	return nil
}
