package overlay

import (
	"regexp"
	"slices"
	"strings"

	"passo/host/internal/words"
	"passo/protocol"
)

// A layer is something over the page, with its rows.
type layer struct {
	protocol.Layer
	Opener   string
	Unbidden bool
	rows     []protocol.Row
	// says is all its text, that of its controls included.
	says sentence
}

// layersOf returns the layers of a page, the last drawn first.
func layersOf(page protocol.Snapshot) []layer {
	var layers []layer
	for _, found := range slices.Backward(page.Layers) {
		layers = append(layers, newLayer(found, filter(page.Rows, func(row protocol.Row) bool { return row.Layer == found.ID })))
	}
	return layers
}

func newLayer(facts protocol.Layer, rows []protocol.Row) layer {
	texts := []string{facts.Text}
	for _, row := range rows {
		texts = append(texts, row.Text)
	}
	return layer{Layer: facts, rows: rows, says: sentenceOf(strings.Join(texts, " "))}
}

func filter(rows []protocol.Row, keep func(protocol.Row) bool) []protocol.Row {
	var kept []protocol.Row
	for _, row := range rows {
		if keep(row) {
			kept = append(kept, row)
		}
	}
	return kept
}

func (l layer) has(test func(protocol.Row) bool) bool {
	return slices.ContainsFunc(l.rows, test)
}

// reachable reports whether no other layer lies over the whole of this one.
func (l layer) reachable() bool {
	return l.has(func(row protocol.Row) bool { return !row.Covered })
}

func (l layer) title() string {
	const limit = 60
	title := l.Text
	if at := slices.IndexFunc(l.rows, func(row protocol.Row) bool { return row.Role == "heading" }); at >= 0 {
		title = l.rows[at].Text
	}
	if letters := []rune(title); len(letters) > limit {
		return string(letters[:limit-1]) + "…"
	}
	return title
}

type kind int

const (
	needed kind = iota
	consent
	promotion
)

// kindOf judges a layer. Whatever is not surely a nuisance is left to the planner.
func kindOf(l layer, page protocol.Snapshot, task string) kind {
	asked := []sentence{sentenceOf(task), sentenceOf(l.Opener)}
	switch {
	case l.Typed || l.has(isSecret) || l.has(isMenuItem):
		return needed
	case l.asksConsent():
		if consentWords.wantedIn(asked[0]) || (cookieWords.in(asked[1]) && manageWords.in(asked[1])) {
			return needed
		}
		return consent
	case l.isAskedFor(asked):
		return needed
	case l.promotes(), l.confirmsAdding(page), l.intrudes(task):
		return promotion
	default:
		return needed
	}
}

func (l layer) asksConsent() bool {
	if l.has(isTextField) {
		return false
	}
	accepts := l.has(labelled(acceptWords))
	answers := l.has(rejects) || l.has(labelled(manageWords))
	if consentWords.in(l.says) {
		return accepts || answers || l.has(labelled(saveWords)) && l.has(isToggle) || l.Unbidden
	}
	// "Oat cookies" is a product, and a privacy policy comes with terms that may not be declined lightly.
	return cookieWords.in(l.says) && accepts && answers && (l.has(isToggle) || !needWords.in(l.prose()))
}

// prose is the layer's text without that of its controls.
func (l layer) prose() sentence {
	return newLayer(protocol.Layer{}, filter(l.rows, func(row protocol.Row) bool { return !row.Clickable })).says
}

// isAskedFor reports whether the task, or the control that opened the layer, names what it promotes.
func (l layer) isAskedFor(asked []sentence) bool {
	for _, topic := range topicsIn(l.says) {
		if slices.ContainsFunc(asked, topic.wantedIn) {
			return true
		}
	}
	opener := asked[1]
	if l.Opener == "" || l.followsRefusal() || addWords.in(opener) {
		return false
	}
	// "View cart" opens the cart, and "Offers" the offers.
	terms := words.Terms(l.Opener)
	return cartWords.in(opener) || (pitchWords.in(opener) && pitchWords.in(l.says)) ||
		(len(terms) > 0 && shared(terms, l.title()) == len(terms))
}

// followsRefusal reports whether the layer came up when another was sent away.
func (l layer) followsRefusal() bool {
	opener := protocol.Row{Text: l.Opener}
	return declines(opener) || closes(opener) || rejects(opener)
}

var percent = regexp.MustCompile(`\d\s?%`)

func (l layer) promotes() bool {
	const maxSignUpFields = 3
	fields := filter(l.rows, isTextField)
	topical := len(topicsIn(l.says)) > 0 || upsellWords.in(l.says)
	pitching := pitchWords.in(l.says) || percent.MatchString(l.Text)
	unasked := l.Unbidden || l.followsRefusal()
	decides := needWords.in(l.says) || l.offersChoices()
	switch {
	case len(fields) > maxSignUpFields:
		return false
	case len(fields) > 0:
		signUp := slices.ContainsFunc(fields, isEmail) && !l.offersChoices()
		return (signUp && (unasked || !decides) && (pitching || lists["topic newsletter"].in(l.says) || l.has(declines))) ||
			(l.Unbidden && topical && !decides)
	case decides:
		// A size picker may boast of a discount too, but is not headed by one and has no "No thanks".
		headed := len(topicsIn(sentenceOf(l.title()))) > 0 || upsellWords.in(sentenceOf(l.title()))
		return (l.has(declines) && (headed || (unasked && (topical || pitching)))) || (headed && l.Unbidden)
	case l.has(declines):
		return true
	case l.has(postpones):
		return pitching || unasked || upsellWords.in(l.says) || (topical && (l.Opener == "" || addWords.in(sentenceOf(l.Opener))))
	case l.Modal:
		return upsellWords.in(l.says) || ((topical || pitching) && (unasked || l.Opener == "" || addedWords.in(l.says) || (topical && pitching)))
	default:
		// A notice in a corner may be the only evidence that a step worked.
		return (topical || pitching) && unasked
	}
}

// offersChoices reports whether the layer has something to pick, beyond a box to tick.
func (l layer) offersChoices() bool {
	return l.has(func(row protocol.Row) bool {
		return slices.Contains([]string{"radio", "combobox", "listbox", "slider", "spinbutton"}, row.Role) ||
			slices.Contains([]string{"select", "file", "date", "time"}, row.Input)
	})
}

// confirmsAdding recognises the drawer that follows "Add to cart". It stays if it is the only way to the cart.
func (l layer) confirmsAdding(page protocol.Snapshot) bool {
	opener := sentenceOf(l.Opener)
	added := addedWords.in(l.says) || (addWords.in(opener) && cartWords.in(sentenceOf(l.title())))
	leadsToCart := func(row protocol.Row) bool {
		label := sentenceOf(row.Text)
		return row.Clickable && cartWords.in(label) && !addWords.in(label)
	}
	asksMore := l.has(func(row protocol.Row) bool { return row.Role == "radio" || row.Required }) ||
		(needWords.in(l.prose()) && !l.has(leadsToCart) && !l.has(declines))
	outside := slices.ContainsFunc(page.Rows, func(row protocol.Row) bool { return row.Layer != l.ID && leadsToCart(row) })
	return l.Modal && added && cartWords.in(l.says) && !asksMore && (outside || l.has(declines))
}

// intrudes recognises an announcement that nobody opened, that asks nothing and that the task does not mention.
func (l layer) intrudes(task string) bool {
	const maxControls, enoughShared = 4, 2
	controls := filter(l.rows, func(row protocol.Row) bool { return row.Clickable })
	return l.Modal && l.Unbidden && len(controls) <= maxControls && len(l.exits()) > 0 &&
		!l.has(isTextField) && !l.offersChoices() && !needWords.in(l.says) && shared(words.Terms(task), l.Text) < enoughShared
}

// shared counts the terms that text has too.
func shared(terms []string, text string) int {
	have := words.Terms(text)
	return len(slices.DeleteFunc(slices.Clone(terms), func(term string) bool { return !slices.Contains(have, term) }))
}
