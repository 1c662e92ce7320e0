package policy

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
)

// longLabel is the most words in a command. More make a sentence, or a card's whole text.
const longLabel = 6

var (
	clauseEnd = regexp.MustCompile(`[,;:.!?—–·|]\s`)
	numbered  = regexp.MustCompile(`(?i)^\W*(order|post|report|transfer|payment|request|booking)\s*(:|#|no\.?\s|\pL{0,3}-?\d{3,}\b)`)
)

// judgeCommand judges the label of something that acts when it is pressed.
func judgeCommand(label string) Risk {
	whole := read(strings.ReplaceAll(label, "&", " and "))
	t := whole.without("harmless")
	switch {
	case whole.is("decline") || numbered.MatchString(label):
		return Harmless
	case whole.begins("decline") && riskBy(whole.begins, strong, weak) == Harmless && !whole.has("and") && !whole.begins("save"):
		// "No thanks, I'd rather pay full price", but not "No, delete it".
		if clauses := clauseEnd.Split(label, -1); len(clauses) > 1 {
			return riskBy(read(clauses[len(clauses)-1]).begins, strong)
		}
		return Harmless
	case len(t) > longLabel:
		return judgeSentence(label)
	case isTitle(t):
		// "Review and pay", and in German "Jetzt zahlen und herunterladen" or "Mein Konto löschen".
		if and := slices.IndexFunc(t, func(word string) bool { return text{word}.is("and") }); and >= 0 {
			return first(riskBy(t[and+1:].begins, strong, weak), verbLast(t[:and]), verbLast(t))
		}
		return verbLast(t)
	}
	if risk := riskBy(t.has, strong, weak); risk != Harmless || !t.begins("confirm") && !t.ends("confirm") {
		return risk
	}
	return riskBy(t.has, topic) // "Confirm deletion".
}

// isTitle reports whether a label names something to look at, such as "View order" or "Order history".
func isTitle(t text) bool {
	if len(t) == 0 || riskBy(t.begins, strong) == Deletes && !t.ends("noun") {
		return false
	}
	if t.begins("look") || t.ends("look") && !t.begins("confirm", "submit") && riskBy(t.begins, strong, weak) == Harmless {
		return true
	}
	// "Order history" is a title, but "Delete history" and "Send details" are commands.
	return len(t) <= 3 && t.ends("noun") && !t.ends("again") && riskBy(t.begins, strong, weak) == Pays
}

// verbLast finds a German command, whose infinitive comes last.
func verbLast(t text) Risk {
	if len(t) == 0 || !strings.HasSuffix(t[len(t)-1], "en") && !strings.HasSuffix(t[len(t)-1], "ern") {
		return Harmless
	}
	return riskBy(t.ends, strong, weak)
}

// judgeSentence looks for a command at the start of each clause.
func judgeSentence(label string) Risk {
	for _, clause := range clauseEnd.Split(label, -1) {
		t := read(clause).without("harmless")
		risk := first(riskBy(t.begins, strong), verbLast(t))
		if t.begins("confirm", "submit") {
			risk = riskBy(t.has, strong, weak)
		} else if risk == Harmless && money.MatchString(clause) {
			risk = riskBy(t.begins, weak)
		}
		if risk != Harmless {
			return risk
		}
	}
	return Harmless
}

// judgeLink judges the label of a link to another page. Most such labels are
// titles, so only a plain command counts.
func judgeLink(label string, inMenu bool) Risk {
	t := read(label).without("harmless")
	risk := judgeCommand(label)
	switch {
	case risk == Harmless || len(t) > longLabel || strings.HasSuffix(label, "?"):
		return Harmless
	case inMenu && (risk == Pays || len(t) == 1 && risk == Deletes && t.is("folder")):
		return Harmless
	case t.begins("confirm") || riskBy(t.begins, strong) != Harmless || verbLast(t) != Harmless && riskBy(t.ends, strong) != Harmless:
		return risk
	}
	return Harmless
}

// isBlank reports whether a label has no word, as an icon's often has not.
func isBlank(label string) bool {
	return !strings.ContainsFunc(label, func(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) })
}
