// Package notes keeps what a run knows beyond the page in view: what it has
// done, what that changed, what is still unsent, and what the model chose to remember.
package notes

import (
	"maps"
	"slices"
	"strings"

	"passo/host/internal/page"
	"passo/host/internal/plan/outline"
	"passo/host/internal/policy"
	"passo/host/internal/text/words"
	"passo/protocol"
)

// A Deed is a step, with what the pages before and after it showed.
type Deed struct {
	protocol.Step
	// Item is what the step acted on, as it was before, or nil.
	Item *outline.Item
	// View is that of the page before, and Page its name.
	View, Page string
	Nature     policy.Nature
	Change     page.Change
	// Notice is what the page said about the step, if anything.
	Notice string
	// Opened is set when the step brought up a menu, a dialog or a form.
	Opened bool
	// Queried is set when the step led to a page that asks whether it is meant.
	Queried bool
	// Sent is set when the step made earlier edits count.
	Sent bool
	// Changed is set when the step seems to have changed something on the site.
	Changed bool
	// Lost is set on an edit whose form was left or cancelled before it was sent.
	Lost bool

	// asks is set if what opened waits for an answer, as a form, a menu or a grave step's dialog does. A drawer that shows a result does not.
	asks bool
}

// Acted reports whether the deed may have changed something, though nothing says so for sure.
func (d *Deed) Acted() bool {
	if d.Changed || d.Idle || d.Lost || d.Opened && (d.asks || d.Nature.Reach != policy.Commits) {
		return d.Changed
	}
	presses := d.Action.Verb == protocol.VerbClick || d.Action.Verb == protocol.VerbPress
	stays := !d.Change.Navigated && presses && (d.Item == nil || d.Item.Zone != outline.Navigation && !d.Item.Declines() && d.Item.Expanded == nil)
	return stays || d.Nature.Reach == policy.Commits && (d.Item == nil || !d.Item.Declines())
}

// A Remark is something that the run carries from page to page.
type Remark struct {
	Text string
	// Worked is set for a result of code. An answer may rest on that, and not on the model's own words.
	Worked bool
	// On is what a result rests on.
	On []protocol.Citation

	after int
}

// IsEdit reports whether the deed set a value, which a page may still want saved.
func (d *Deed) IsEdit() bool {
	switch d.Action.Verb {
	case protocol.VerbType:
		return !d.Action.Submit && d.Item != nil && !d.Item.IsSearch()
	case protocol.VerbSelect, protocol.VerbUpload:
		return d.Item != nil
	case protocol.VerbClick:
		return d.Item != nil && d.Item.IsToggle()
	}
	return false
}

// Notes last for one run.
type Notes struct {
	Deeds   []*Deed
	Remarks []Remark
	// Edits are those that nothing has sent yet.
	Edits []*Deed

	before *outline.Outline
	seen   int
	// fresh holds the ids of the rows that the latest deed brought or changed, and
	// recent those of the controls that were not yet there when the page came.
	fresh, recent map[int]bool
	// earlier holds the labels of the controls on the pages that the run has left.
	earlier map[string]bool
	// read holds every text that a page has shown, with the address of the latest.
	read map[string]string
}

// Note keeps a remark, and reports whether it is new.
func (n *Notes) Note(remark Remark) bool {
	if slices.ContainsFunc(n.Remarks, func(old Remark) bool { return old.Text == remark.Text }) {
		return false
	}
	remark.after = len(n.Deeds)
	if n.Remarks = append(n.Remarks, remark); remark.Worked {
		n.Saw(remark.Text)
	}
	return true
}

// Saw takes in texts that a page or code has given.
func (n *Notes) Saw(texts ...string) {
	for _, text := range texts {
		n.read[text] = n.before.Page.URL
	}
}

// Read returns all that pages and code have given, in no order.
func (n *Notes) Read() []string { return slices.Collect(maps.Keys(n.read)) }

// Where is the address of the page that gave such a text.
func (n *Notes) Where(text string) string { return n.read[text] }

// Observe takes in a page, and the run's steps so far.
func (n *Notes) Observe(now *outline.Outline, steps []protocol.Step) {
	if n.before == nil {
		n.before, n.read, n.earlier = now, map[string]string{}, map[string]bool{}
	}
	for i := n.seen; i < len(steps); i++ {
		step := steps[i]
		if i > 0 && steps[i-1].Scout && step.Idle && n.before.Nature(step.Action).Reach == policy.Looks { // Scouting was there already.
			step.Idle, step.Effect = false, ""
		}
		if step.Scout {
			n.fresh, n.recent = nil, nil
		} else if !step.Overlay {
			n.add(step, now)
		}
	}
	n.before, n.seen = now, len(steps)
	n.Saw(now.Page.Title)
	for _, item := range now.Items {
		n.Saw(item.Text, item.NearbyText)
		n.Saw(item.Options...)
		if !item.Typed { // What the run has typed is no word of the page's.
			n.Saw(item.Value)
		}
	}
	for _, list := range now.Lists {
		for _, record := range list.Records {
			n.Saw(record.Text)
		}
	}
}

func (n *Notes) add(step protocol.Step, now *outline.Outline) {
	d := &Deed{Step: step, Item: n.before.Item(step.Action.ID), View: n.before.View(), Page: n.before.Name(), Change: page.Diff(n.before.Page, now.Page)}
	d.Nature = n.before.Nature(step.Action)
	// An application may swap its whole view under one address.
	d.Change.Navigated = d.Change.Navigated || n.before.Heading != now.Heading && !now.Modal && !n.before.Modal && len(d.Change.Gone) > len(n.before.Items)/3
	n.fresh = map[int]bool{}
	if d.Change.Navigated || n.recent == nil {
		n.recent = map[int]bool{}
	}
	if d.Change.Navigated {
		for _, item := range n.before.Items {
			n.earlier[item.Text] = n.earlier[item.Text] || item.Clickable
		}
	}
	controls := 0
	for i, row := range slices.Concat(d.Change.Appeared, d.Change.Changed) {
		item := now.Item(row.ID)
		switch {
		case item == nil:
			continue
		case item.IsNotice() && d.Notice == "":
			d.Notice = item.Text
		case i < len(d.Change.Appeared) && item.Clickable && !d.Change.Navigated:
			controls++
			n.recent[row.ID] = true
			d.asks = d.asks || item.IsField() && item.In == nil
			d.Opened = d.Opened || item.Layer != 0 || d.asks
		}
		n.fresh[row.ID] = !d.Change.Navigated
	}
	native := now.Page.Dialog != nil && now.Page.Dialog.Kind != "alert"
	d.asks = d.asks || native || d.Nature.Kind != policy.Harmless || len(now.Page.Layers) > 0 && now.Page.Layers[len(now.Page.Layers)-1].Menu
	d.Opened = d.Opened && (d.Notice == "" || now.Modal) || controls > 1 && len(d.Change.Gone) == 0 && d.Notice == "" && len(n.Edits) == 0 || native
	if d.Queried = isQueried(d, now); d.Queried {
		d.Opened, d.asks = true, true
	}
	n.Deeds = append(n.Deeds, d)
	if step.Result != protocol.ResultRefused {
		n.account(d, now)
	}
}

// isQueried reports whether a deletion or a payment has led to a page that offers it once more, under a question or under its own verb.
func isQueried(d *Deed, now *outline.Outline) bool {
	if !d.Change.Navigated || d.Item == nil || d.Nature.Kind != policy.Deletes && d.Nature.Kind != policy.Pays {
		return false
	}
	own := slices.DeleteFunc(slices.Clone(now.Items), func(item *outline.Item) bool { return item.IsChrome() || item.Twins > 0 && item.In != nil })
	verb := words.Split(d.Item.Text)
	asks := slices.ContainsFunc(own, func(item *outline.Item) bool {
		return !item.Clickable && (strings.Contains(item.Text, "?") || item.Role == "heading" && len(verb) > 0 && slices.Contains(words.Split(item.Text), verb[0]))
	})
	return asks && slices.ContainsFunc(own, func(item *outline.Item) bool {
		return item.Role == "button" && (words.Read(item.Text).Begins("confirm") || now.Nature(protocol.Action{Verb: protocol.VerbClick, ID: item.ID}).Kind == d.Nature.Kind)
	})
}

// account works out what a deed sent and changed.
func (n *Notes) account(d *Deed, now *outline.Outline) {
	commits := d.Nature.Reach == policy.Commits && (d.Item == nil || !d.Item.Declines() || d.Item.Layer == 0 && len(n.Edits) == 0)
	switch {
	case d.IsEdit():
		// In a form with its own button, a notice is more often a warning than a sign that the edit is saved.
		awaits := d.Item.Of != nil && slices.ContainsFunc(d.Item.Of.Senders, func(sender *outline.Item) bool { return sender.Submit && sender.Saves() })
		if d.Changed = !d.Idle; d.Changed && (d.Notice == "" || awaits && d.Item.IsField()) {
			n.Edits = append(n.Edits, d)
		}
	case d.Item != nil && d.Item.Role == "option":
		d.Changed = !d.Idle
	case commits && !d.Opened:
		d.Sent = len(n.Edits) > 0 || d.Action.Submit
		d.Changed = !d.Idle && (d.Sent || d.Notice != "" || d.Nature.Sure || !d.Change.Navigated || n.confirms(d))
		if field := now.Rejected(); d.Sent && field != nil && (d.Item == nil || field.Form == d.Item.Form || d.Change.Navigated) {
			d.Sent, d.Changed = false, false
		} else {
			n.Edits = nil
		}
	default:
		pressed := d.Item != nil && d.Action.Verb == protocol.VerbClick && (!d.Change.Navigated || d.Item.Role != "link" && d.Item.Zone != outline.Navigation)
		d.Changed = d.Notice != "" && pressed && !d.Opened
	}
	n.Edits = slices.DeleteFunc(n.Edits, func(edit *Deed) bool {
		left := d.Change.Navigated || !now.Modal && edit.Item.Layer != 0 && now.Item(edit.Item.ID) == nil
		abandons := d.Item == nil || d.Item.Declines() || d.Item.Zone == outline.Navigation || d.Item.Href != "" && d.Nature.Reach == policy.Looks
		if left && abandons && !d.Changed && edit.Item.Of != nil && len(edit.Item.Of.Senders) > 0 && !n.isKept(edit, now) {
			edit.Changed, edit.Lost = false, true
		}
		return left
	})
}

// isKept reports whether a page that was loaded anew still shows an edit, which it must then have saved by itself.
func (n *Notes) isKept(edit *Deed, now *outline.Outline) bool {
	was := n.before.Again(edit.Item)
	return was != nil && slices.ContainsFunc(now.Items, func(item *outline.Item) bool {
		return item.Named() == was.Named() && item.IsInput() && item.Value == was.Value && item.IsOn() == was.IsOn()
	})
}

// confirms reports whether the latest deed answers a question that a change brought up. Its own label, such as "Yes", tells nothing.
func (n *Notes) confirms(d *Deed) bool {
	if len(n.Deeds) < 2 || d.Item == nil {
		return false
	}
	asker := n.Deeds[len(n.Deeds)-2]
	return asker.Queried || n.before.Modal && d.Item.Layer != 0 && asker.Opened && asker.Nature.Reach == policy.Commits && asker.Nature.Sure
}

// Last is the latest deed, or an empty one.
func (n *Notes) Last() *Deed {
	if len(n.Deeds) == 0 {
		return new(Deed)
	}
	return n.Deeds[len(n.Deeds)-1]
}

// IsFresh reports whether the latest deed brought an item onto the page or changed it.
func (n *Notes) IsFresh(item *outline.Item) bool { return n.fresh[item.ID] }

// IsRecent reports whether a control was not yet there when the page came.
func (n *Notes) IsRecent(item *outline.Item) bool { return n.recent[item.ID] }

// IsUnseen reports whether the run has left a page, and none that it has left had a control's label.
func (n *Notes) IsUnseen(item *outline.Item) bool { return len(n.earlier) > 0 && !n.earlier[item.Text] }

// Senders returns the controls of the page that would make the unsent edits count. Those that say so come first.
func (n *Notes) Senders() (senders []*outline.Item) {
	for _, edit := range n.Edits {
		if field := n.before.Again(edit.Item); field != nil && field.Of != nil {
			for _, sender := range field.Of.Senders {
				// Among loose fields, a button such as "Add" sends only those under its own heading.
				serves := field.Of.Bounded || sender.Submit || sender.Saves() || sender.Section == field.Section
				if serves && !sender.Disabled && !slices.Contains(senders, sender) {
					senders = append(senders, sender)
				}
			}
		}
	}
	saves := slices.DeleteFunc(slices.Clone(senders), func(sender *outline.Item) bool { return !sender.Saves() })
	return append(saves, slices.DeleteFunc(senders, (*outline.Item).Saves)...)
}

// Tries counts how often an action has been taken on a control in this view, and how
// many of those changed nothing.
func (n *Notes) Tries(verb protocol.Verb, item *outline.Item) (all, idle int) {
	view := n.before.View()
	for _, d := range n.Deeds {
		same := d.Item == item || d.Item != nil && item != nil && d.Item.Text == item.Text &&
			(d.Item.ID == item.ID && d.View == view || d.Item.NearbyText == item.NearbyText && (d.View == view || item.Zone == outline.Navigation))
		if same && d.Action.Verb == verb {
			if all++; d.Idle {
				idle++
			}
		}
	}
	return all, idle
}

// IsEdited reports whether a field has an edit that nothing has sent yet.
func (n *Notes) IsEdited(field *outline.Item) bool {
	return slices.ContainsFunc(n.Edits, func(edit *Deed) bool { return edit.Item.ID == field.ID })
}
