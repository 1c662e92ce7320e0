package policy

import (
	"cmp"
	"fmt"
	"net/url"
	"regexp"
	"slices"
	"strings"

	"passo/host/internal/text/mask"
	"passo/protocol"
)

// Masked stands for a value in a secret field.
const Masked = mask.Dots

var (
	placeholder = regexp.MustCompile(`SECRET_\d+`)
	webAddress  = regexp.MustCompile(`https?://[^\s"<>]*[^\s"<>.,;)]`)
)

// Secrets are those that the user wrote during one run. Each has a placeholder,
// which is all that a model or a record sees of it.
type Secrets struct {
	values []string
	// entered is set once a password has been in a field, where Passo cannot read it.
	entered bool
	// addresses are those that hold a credential, by their masked form.
	addresses map[string]string
}

// Hide returns a text of the user's with placeholders for its secrets.
func Hide(written string) string { return new(Secrets).Hide(written) }

// Hide keeps the secrets in a text of the user's, and returns it with their placeholders.
func (s *Secrets) Hide(written string) string {
	written = mask.Cards(s.maskAddresses(written), s.Keep)
	var hidden strings.Builder
	at := 0
	for _, secret := range findSecrets(written) {
		hidden.WriteString(written[at:secret.from] + s.Keep(written[secret.from:secret.to]))
		at = secret.to
	}
	return s.Scrub(hidden.String() + written[at:])
}

func (s *Secrets) maskAddresses(said string) string {
	masked := mask.Addresses(said)
	if masked == said {
		return said
	}
	if s.addresses == nil {
		s.addresses = map[string]string{}
	}
	for _, whole := range webAddress.FindAllString(said, -1) {
		s.addresses[mask.Addresses(whole)] = whole
	}
	return masked
}

// Address returns a masked address as it was. A credential goes to no other address than the one that it came in.
func (s *Secrets) Address(masked string) string {
	return cmp.Or(s.addresses[strings.ReplaceAll(masked, url.PathEscape(Masked), Masked)], masked)
}

// AsksSecret reports whether the answer to a question is a secret.
func AsksSecret(question string) bool { return read(question).Has("password", "code") }

// Keep returns the placeholder for a secret.
func (s *Secrets) Keep(value string) string {
	if placeholder.FindString(value) == value {
		return value
	}
	if !slices.Contains(s.values, value) {
		s.values = append(s.values, value)
	}
	return placeholderAt(slices.Index(s.values, value))
}

func placeholderAt(index int) string { return fmt.Sprintf("SECRET_%d", index+1) }

// Reveal returns the secret that a value is or stands for.
func (s *Secrets) Reveal(value string) (secret string, known bool) {
	for i, secret := range s.values {
		if value == secret || strings.EqualFold(strings.Trim(value, ` ."'`), placeholderAt(i)) {
			return secret, true
		}
	}
	return "", false
}

// HasPlaceholder reports whether a value stands for a secret, of this run or of an earlier one.
func HasPlaceholder(value string) bool { return value == Masked || placeholder.MatchString(value) }

// Entered notes that the user has typed a password by hand. From then on, Scrub also
// masks whatever a text announces as one.
func (s *Secrets) Entered() { s.entered = true }

// Scrub replaces the secrets in any text. It leaves one that is short or a
// plain word, whose every occurrence would give it away.
func (s *Secrets) Scrub(said string) string {
	return mask.Cards(s.maskRepeated(s.maskAddresses(said)), func(string) string { return Masked })
}

func (s *Secrets) maskRepeated(said string) string {
	if s.entered {
		said = maskAnnounced(said)
	}
	for i, secret := range s.values {
		if len(secret) < 8 && (len(secret) < 5 || isWord(secret)) {
			continue
		}
		for _, form := range []string{secret, url.QueryEscape(secret), strings.NewReplacer(" ", "", "-", "").Replace(secret)} {
			if len(form) >= 5 && !strings.Contains(placeholderAt(i), form) {
				said = strings.ReplaceAll(said, form, placeholderAt(i))
			}
		}
	}
	return said
}

// isLabelled reports whether a text is a password that only its label, in a cell of its own, announces.
func (s *Secrets) isLabelled(text, label string) bool {
	return s.entered && looksSecret(text) && read(label).Ends("password", "key")
}

// ScrubLists masks, in place, the run's secrets where a page's lists repeat them. All else stays as an export needs it.
func (s *Secrets) ScrubLists(lists []protocol.List) {
	valued := func(text, label string) string {
		if s.isLabelled(text, label) {
			return Masked
		}
		return s.maskRepeated(text)
	}
	for i := range lists {
		list := &lists[i]
		list.Heading = s.maskRepeated(list.Heading)
		for at, field := range list.Fields {
			list.Fields[at].Label = s.maskRepeated(field.Label)
			for _, record := range list.Records {
				if at < len(record) {
					record[at] = valued(record[at], field.Label)
				}
			}
		}
		for at, fact := range list.Facts {
			list.Facts[at] = protocol.Fact{Label: s.maskRepeated(fact.Label), Value: valued(fact.Value, fact.Label)}
		}
	}
}

// ScrubPage is Scrub for all that a page shows.
func (s *Secrets) ScrubPage(now protocol.Snapshot) protocol.Snapshot {
	s.entered = s.entered || slices.ContainsFunc(now.Rows, func(row protocol.Row) bool { return row.Secret == "password" && row.Filled })
	now.URL, now.Title = s.Scrub(now.URL), s.Scrub(now.Title)
	now.Rows, now.Layers, now.Forms = slices.Clone(now.Rows), slices.Clone(now.Layers), slices.Clone(now.Forms)
	for i := range now.Rows {
		row := &now.Rows[i]
		row.Text, row.NearbyText, row.Value, row.Href = s.Scrub(row.Text), s.Scrub(row.NearbyText), s.Scrub(row.Value), s.Scrub(row.Href)
		row.Whole, row.Column, row.Options = s.Scrub(row.Whole), s.Scrub(row.Column), slices.Clone(row.Options)
		for at, option := range row.Options {
			row.Options[at] = s.Scrub(option)
		}
		if i > 0 && (s.isLabelled(row.Text, now.Rows[i-1].Text) || s.isLabelled(row.Text, row.Column)) {
			row.Text = Masked
		}
	}
	for i := range now.Layers {
		now.Layers[i].Text = s.Scrub(now.Layers[i].Text)
	}
	for i := range now.Forms {
		now.Forms[i].Action = s.Scrub(now.Forms[i].Action)
	}
	if now.Dialog != nil {
		now.Dialog = &protocol.Dialog{Kind: now.Dialog.Kind, Message: s.Scrub(now.Dialog.Message)}
	}
	return now
}

// Shown returns an action as it may be recorded: without a value for a secret field, a card number or a credential.
func Shown(now protocol.Snapshot, action protocol.Action) protocol.Action {
	row, _ := Subject(now, action)
	types := action.Verb == protocol.VerbType || action.Verb == protocol.VerbPress && len([]rune(action.Value)) == 1
	if types && row.Secret != "" && action.Value != "" && placeholder.FindString(action.Value) != action.Value {
		action.Value = Masked
	}
	action.Value = mask.Text(action.Value)
	return action
}
