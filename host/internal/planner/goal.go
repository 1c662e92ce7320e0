package planner

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"passo/host/internal/address"
	"passo/host/internal/words"
)

// A goal is what code can tell from a task's words, before any page is seen.
type goal struct {
	text string
	// parts are the outcomes to tick off, in the user's words and order.
	parts []string
	// names are the things that the task names: quoted, capitalised or numbered.
	names []string
	// quotes are the texts between quotation marks, as they are written.
	quotes []string
	terms  set
	// question is set when the task ends by asking for something to be told.
	question bool
}

const mostParts = 6

func readGoal(task string) goal {
	g := goal{text: strings.Join(strings.Fields(task), " "), terms: termsOf(task)}
	g.parts = splitParts(g.text)
	for _, part := range g.parts {
		g.names = append(g.names, namesIn(part)...)
	}
	for _, word := range token.FindAllString(g.text, -1) {
		if isQuoted(word) && strings.ContainsFunc(word, unicode.IsLetter) {
			_, opening := utf8.DecodeRuneInString(word)
			if closing := strings.LastIndexAny(word, `"'”»“`); closing > opening {
				g.quotes = append(g.quotes, word[opening:closing])
			}
		}
	}
	last := g.parts[len(g.parts)-1]
	g.question = asking.starts(last) || strings.HasSuffix(g.text, "?") && !politeness.starts(g.text)
	return g
}

// token is a quotation, which nothing may split, or else a word.
var token = regexp.MustCompile(`"[^"]*"\S*|“[^”]*”\S*|«[^»]*»\S*|„[^“]*“\S*|'[^']+'(?:[.,;:!?]|\B)|\S+`)

// splitParts cuts a task before each command that follows a comma or a joiner.
// "Salt and pepper" stays whole, since pepper is no command.
func splitParts(task string) []string {
	tokens := token.FindAllString(task, -1)
	var parts []string
	start := 0
	for i := 1; i < len(tokens) && len(parts) < mostParts-1; i++ {
		if isQuoted(tokens[i]) {
			continue
		}
		end := i
		for end > start && !isQuoted(tokens[end-1]) && len(words.Split(tokens[end-1])) == 1 && joiners.starts(tokens[end-1]) {
			end--
		}
		if end == start {
			continue
		}
		stop, _ := utf8.DecodeLastRuneInString(tokens[end-1])
		sentence := strings.ContainsRune(".;!", stop)
		rest := strings.Join(tokens[i:], " ")
		// Within a sentence, a capital marks a name such as "Search and Rescue".
		command := (commands.starts(rest) || asking.starts(rest) && sentence) && (sentence || !isCapitalised(tokens[i]))
		// "Find and open the report" is one part.
		dangling := slices.ContainsFunc([]vocabulary{showing, searching}, func(v vocabulary) bool { return v.starts(tokens[end-1]) }) &&
			unicode.IsLetter(stop) && (end-1 == start || !isCapitalised(tokens[end-1]))
		// Nor is "On the second page, …" a part.
		dangling = dangling || !sentence && end == i && situating.starts(tokens[start])
		if command && !dangling && (end < i || sentence || stop == ',') {
			parts = append(parts, strings.Join(tokens[start:end], " "))
			start = i
		}
	}
	parts = append(parts, strings.Join(tokens[start:], " "))
	for i := range parts {
		parts[i] = strings.TrimRight(parts[i], ".,;!")
	}
	return parts
}

func isQuoted(token string) bool {
	first, _ := utf8.DecodeRuneInString(token)
	return strings.ContainsRune(`"'“«„`, first)
}

func unquoted(text string) string {
	return strings.Join(slices.DeleteFunc(token.FindAllString(text, -1), isQuoted), " ")
}

func isCapitalised(token string) bool {
	first, _ := utf8.DecodeRuneInString(token)
	return unicode.IsUpper(first)
}

func namesIn(part string) []string {
	var names, run []string
	flush := func() {
		if name := strings.Join(run, " "); len(words.Terms(name)) > 0 && strings.ContainsFunc(name, unicode.IsLetter) {
			names = append(names, name)
		}
		run = nil
	}
	opensSentence := true
	for _, word := range token.FindAllString(part, -1) {
		bare := strings.TrimFunc(word, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
		switch {
		case isQuoted(word), strings.HasPrefix(word, "@"):
			flush()
			run = []string{bare}
		case !opensSentence && isCapitalised(bare) && len(bare) > 1, len(run) > 0 && strings.ContainsAny(bare, "0123456789"):
			run = append(run, bare)
		default:
			flush()
		}
		if bare != word {
			flush()
		}
		opensSentence = strings.HasSuffix(word, ".")
	}
	flush()
	return names
}

// destination returns an address that the task says to go to. On a page that
// offers nothing else, any address in the task will do.
func (g goal) destination(anyAddress bool) string {
	tokens := strings.Fields(g.text)
	for i, word := range tokens {
		named := address.Named(word)
		if len(named) == 0 {
			continue
		}
		leadsIn := func(n int) bool {
			return i >= n && slices.ContainsFunc(visiting, func(phrase []string) bool {
				return slices.Equal(phrase, words.Split(strings.Join(tokens[i-n:i], " ")))
			})
		}
		if anyAddress || i == 0 || leadsIn(1) || leadsIn(2) {
			return named[0]
		}
	}
	return ""
}

// A set holds terms, as words.Terms makes them.
type set map[string]bool

func termsOf(texts ...string) set {
	s := set{}
	for _, term := range words.Terms(strings.Join(texts, " ")) {
		s[term] = true
	}
	return s
}

// holds reports whether text has at least the given share of a name's terms. A name
// with none, such as "No", must be there as it is.
func holds(text, name string, share float64) bool {
	if len(words.Terms(name)) == 0 {
		return words.HasPhrase(text, name)
	}
	return termsOf(text).share(name) >= share
}

// share is the part of text's terms that s holds, or 0 if text has none.
func (s set) share(text string) float64 {
	terms := words.Terms(text)
	held := 0
	for _, term := range terms {
		if s[term] {
			held++
		}
	}
	return float64(held) / float64(max(len(terms), 1))
}
