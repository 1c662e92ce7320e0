package brief

import (
	"regexp"
	"slices"
	"strings"

	"passo/host/internal/text/words"
)

var (
	// An apostrophe inside a word neither opens nor closes a quotation.
	quotation = regexp.MustCompile(`(?:^|\s)(?:"[^"]+"|“[^”]+”|«[^»]+»|['‘](?:[^'’]|['’]\pL)+['’])`)
	// A sentence's first word has its capital for another reason, so a name follows a word.
	name = regexp.MustCompile(`[^.!?:\s]((?: (?:\S+@\S+|[^\s\pL]*\p{Lu}[^\s,;]+|\S*\d[^\s,;]*))+)`)
	// A title has a capital on its first word alone. After "called", it runs on to the next word that carries no meaning.
	title      = regexp.MustCompile(`\b(` + anyOf("planner.called") + `) (\p{Lu}[\pL\d -]*?)( (?:` + anyOf("words.stop") + `) |[,;.!?](?: |$)|$)`)
	lastClause = regexp.MustCompile(`^(.*) (?:` + anyOf("and") + `) (\S+ [^.!?]+)[.!?]?$`)
	clauseEnd  = regexp.MustCompile(`[.:!?] `)
	possessive = regexp.MustCompile(`['’]s\b.*`)
)

func anyOf(list words.List) string { return strings.Join(list.Phrases(), "|") }

// namesIn returns a task's quotations and titles, and its runs of capitalised words, figures and email addresses.
// They are a guess: a step may be doubted for lacking one, and never ruled out.
func namesIn(task string) (names []string) {
	task = title.ReplaceAllString(task, `$1 "$2"$3`)
	for _, quoted := range quotation.FindAllString(task, -1) {
		marked := []rune(strings.TrimSpace(quoted))
		names = append(names, string(marked[1:len(marked)-1]))
	}
	for _, match := range name.FindAllStringSubmatch(clauseEnd.ReplaceAllString(quotation.ReplaceAllString(task, ","), ",$0"), -1) {
		names = append(names, strings.Trim(possessive.ReplaceAllString(match[1], ""), " .,;:!?()"))
	}
	return slices.Compact(names)
}

// Tail returns the words after the last "and" of a task that is briefed as one part, or "". An "and" within a name joins nothing.
func (b *Brief) Tail() string {
	match := lastClause.FindStringSubmatch(b.Task)
	cuts := func(name string) bool { return !strings.Contains(match[1], name) && !strings.Contains(match[2], name) }
	if match == nil || len(b.Parts) > 1 || slices.ContainsFunc(b.Names, cuts) {
		return ""
	}
	return match[2]
}
