package policy

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
)

var (
	digits = regexp.MustCompile(`^\d[\d -]{1,8}\d$`)
	// token is a quotation or a word.
	token = regexp.MustCompile(`"[^"]+"|“[^”]+”|„[^“]+“|«[^»]+»|'[^']+'\B|‘[^’]+’|` + "`[^`]+`" + `|\S+`)
	// glued finds the label in "password:hunter2".
	glued = regexp.MustCompile(`^(\pL+[:=])\S`)
)

// A word is a token of a sentence, without its quotes or the punctuation after it.
type word struct {
	from, to int
	folded   text
	quoted   bool
	// ends is set when the word ends a clause, and points when it ends in a colon or an equals sign.
	ends, points bool
}

func wordsOf(sentence string) (all []word) {
	for at := 0; ; {
		span := token.FindStringIndex(sentence[at:])
		if span == nil {
			return all
		}
		w := word{from: at + span[0], to: at + span[1]}
		if label := glued.FindStringSubmatch(sentence[w.from:w.to]); label != nil && read(label[1]).Ends("password", "code") {
			w.to = w.from + len(label[1])
		}
		at = w.to
		raw := sentence[w.from:w.to]
		inner := []rune(raw)
		if w.quoted = len(inner) > 2 && isQuote(inner[0]) && isQuote(inner[len(inner)-1]); w.quoted {
			kept := string(inner[1 : len(inner)-1])
			w.from += strings.Index(raw[1:], strings.TrimSpace(kept)) + 1
			w.to = w.from + len(strings.TrimSpace(kept))
		} else {
			w.to = w.from + len(strings.TrimRight(raw, ".,;"))
			w.points = strings.HasSuffix(raw, ":") || strings.HasSuffix(raw, "=")
		}
		w.ends, w.folded = w.to < at || strings.TrimSpace(sentence[at:]) == "", read(raw)
		if w.from < w.to {
			all = append(all, w)
		}
	}
}

func isQuote(r rune) bool { return strings.ContainsRune("\"'`“”„«»‘’", r) }

// findSecrets returns the words that follow the name of a secret and look like one.
func findSecrets(sentence string) (found []word) {
	all := wordsOf(sentence)
	var before text
	for i := 0; i < len(all); i++ {
		before = append(before, all[i].folded...)
		numeric := before.Ends("code")
		if all[i].quoted || all[i].ends || !numeric && !before.Ends("password") {
			continue
		}
		// pointed is set when the next word is announced as the secret. In
		// "password for the shop is …", others come between.
		pointed, adjacent := all[i].points, true
		for j := i + 1; j < min(len(all), i+8); j++ {
			w, value := all[j], sentence[all[j].from:all[j].to]
			if !w.quoted && (w.folded.Is("is", "becomes") || len(w.folded) == 0 && w.points) {
				pointed = true
				continue
			}
			last := w.ends || j+1 < len(all) && all[j+1].folded.Is("and")
			announced := all[j-1].points || all[j-1].folded.Is("is") || last && (pointed || before.Has("user"))
			plausible := w.quoted || !isWord(value) && !isAddress(value) || announced && adjacent && !w.folded.Is("ordinary") && !isAddress(value)
			if numeric {
				plausible = digits.MatchString(value)
			}
			if (pointed || adjacent) && plausible && !w.points {
				found, i = append(found, w), j
				if j+1 == len(all) || !all[j+1].folded.Is("becomes") || w.ends && !w.quoted {
					break
				}
			} else if w.ends && !w.quoted || w.folded.Is("and") {
				break
			}
			pointed, adjacent = w.points, false
		}
	}
	return found
}

// isWord reports whether a value could be an ordinary word: letters, with no capital after the first.
func isWord(value string) bool {
	for i, r := range strings.TrimRight(value, `?!:"')`) {
		if !unicode.IsLower(r) && r != '\'' && (i > 0 || !unicode.IsLetter(r)) {
			return false
		}
	}
	return true
}

var webOrMail = regexp.MustCompile(`^(https?://\S+|([\w.+-]+@)?([a-z0-9-]+\.)+[a-z]{2,}(/\S*)?)$`)

func isAddress(value string) bool { return webOrMail.MatchString(value) }

// maskAnnounced masks what looks like a secret soon after the name of one, as in "key Hx4455ab".
func maskAnnounced(said string) string {
	const reach = 4
	if !slices.ContainsFunc(strings.Fields(said), looksSecret) {
		return said
	}
	all := wordsOf(said)
	for i, w := range slices.Backward(all) {
		var before text
		for _, earlier := range all[max(0, i-reach):i] {
			before = append(before, earlier.folded...)
		}
		if value := said[w.from:w.to]; w.quoted && strings.Contains(value, " ") {
			said = said[:w.from] + maskAnnounced(value) + said[w.to:]
		} else if looksSecret(value) && before.Has("password", "key") {
			said = said[:w.from] + Masked + said[w.to:]
		}
	}
	return said
}

// looksSecret reports whether a value is one long word that mixes letters with digits.
func looksSecret(value string) bool {
	const leastLength = 8
	return len(value) >= leastLength && !strings.ContainsFunc(value, unicode.IsSpace) && strings.ContainsFunc(value, unicode.IsDigit) &&
		strings.ContainsFunc(value, unicode.IsLetter) && !isAddress(value) && !HasPlaceholder(value)
}
