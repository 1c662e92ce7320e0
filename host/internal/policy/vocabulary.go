package policy

import (
	"embed"
	"io/fs"
	"slices"
	"strings"
	"unicode"

	"go.yaml.in/yaml/v3"

	"passo/host/internal/words"
)

// Each language has a file of the same lists. A list is phrases between commas,
// in which * stands for any one word, or for the ending of a word.
//
// For each Risk R:
//
//	R          labels that do it, even on a link
//	R_weak     labels that do it on a button, but are also nouns or names of pages
//	R_warning  what a page says will happen
//	R_topic    what a page about it mentions
//	R_field    fields of a form that does it
//
// For labels: harmless phrases are struck out before the others are looked for;
// look and decline begin a label that changes nothing; a noun after a risky word
// makes a title of it; confirm, submit and save say nothing by themselves.
//
// The other lists name kinds of fields and pages, and the words around a secret.
//
//go:embed words/*.yaml
var wordFiles embed.FS

// vocabulary holds every language at once, since pages mix and mislabel them.
var vocabulary = loadVocabulary()

func loadVocabulary() map[string][]text {
	lists := map[string][]text{}
	paths, _ := fs.Glob(wordFiles, "words/*.yaml")
	for _, path := range paths {
		data, _ := wordFiles.ReadFile(path)
		var file map[string]string
		if err := yaml.Unmarshal(data, &file); err != nil {
			panic(path + ": " + err.Error())
		}
		for name, list := range file {
			for phrase := range strings.SplitSeq(list, ",") {
				lists[name] = append(lists[name], split(phrase, "*"))
			}
		}
	}
	return lists
}

// A text is folded words. A pictogram is a word of its own.
type text []string

func read(s string) text { return split(s, "") }

func split(s, keep string) text {
	var spaced strings.Builder
	for _, r := range words.Fold(s) {
		switch {
		case unicode.IsLetter(r) || unicode.IsDigit(r) || strings.ContainsRune(keep, r):
			spaced.WriteRune(r)
		case unicode.Is(unicode.So, r):
			spaced.WriteString(" " + string(r) + " ")
		default:
			spaced.WriteByte(' ')
		}
	}
	return strings.Fields(spaced.String())
}

// span is the length of the longest phrase of the lists that t begins with, or 0.
func (t text) span(lists ...string) (longest int) {
	for _, list := range lists {
		for _, phrase := range vocabulary[list] {
			if len(phrase) > longest && len(phrase) <= len(t) && slices.EqualFunc(phrase, t[:len(phrase)], fits) {
				longest = len(phrase)
			}
		}
	}
	return longest
}

func fits(pattern, word string) bool {
	if stem, open := strings.CutSuffix(pattern, "*"); open {
		return strings.HasPrefix(word, stem)
	}
	return pattern == word
}

func (t text) begins(lists ...string) bool { return t.span(lists...) > 0 }

// is reports whether t is one phrase of the lists and no more.
func (t text) is(lists ...string) bool { return len(t) > 0 && t.span(lists...) == len(t) }

// ends matters in German, which puts the verb last.
func (t text) ends(lists ...string) bool {
	for i := range t {
		if t[i:].is(lists...) {
			return true
		}
	}
	return false
}

func (t text) has(lists ...string) bool {
	for i := range t {
		if t[i:].begins(lists...) {
			return true
		}
	}
	return false
}

// without returns t less the phrases of a list.
func (t text) without(list string) (rest text) {
	for len(t) > 0 {
		n := t.span(list)
		if n == 0 {
			rest, n = append(rest, t[0]), 1
		}
		t = t[n:]
	}
	return rest
}
