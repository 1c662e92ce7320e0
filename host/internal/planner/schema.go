package planner

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"passo/host/internal/words"
)

// A field is one key of an answer: free text, or one of a few choices.
type field struct {
	key     string
	choices []string
	// longest bounds free text, in characters.
	longest int
}

// A shape is the keys of an answer, in the order in which the model must write
// them: it does better when its reason comes before its choice.
type shape []field

func quoted(value any) string {
	var out strings.Builder
	encoder := json.NewEncoder(&out)
	encoder.SetEscapeHTML(false)
	_ = encoder.Encode(value) // Strings always encode.
	return strings.TrimSpace(out.String())
}

func (s shape) schema() string {
	keys, properties := make([]string, len(s)), make([]string, len(s))
	for i, f := range s {
		rule := fmt.Sprintf(`{"type":"string","maxLength":%d}`, f.longest)
		if len(f.choices) > 0 {
			rule = `{"type":"string","enum":` + quoted(f.choices) + `}`
		}
		keys[i], properties[i] = f.key, quoted(f.key)+":"+rule
	}
	return `{"type":"object","properties":{` + strings.Join(properties, ",") + `},"required":` + quoted(keys) + `,"additionalProperties":false}`
}

// schemaOf admits an answer of any of the shapes.
func schemaOf(shapes []shape) json.RawMessage {
	if len(shapes) == 1 {
		return json.RawMessage(shapes[0].schema())
	}
	schemas := make([]string, len(shapes))
	for i, s := range shapes {
		schemas[i] = s.schema()
	}
	return json.RawMessage(`{"anyOf":[` + strings.Join(schemas, ",") + `]}`)
}

// room is enough tokens for the longest answer of any of the shapes.
func room(shapes []shape) int {
	most := 0
	for _, s := range shapes {
		size := 16
		for _, f := range s {
			longest := f.longest
			for _, choice := range f.choices {
				longest = max(longest, len(choice))
			}
			size += len(f.key) + longest + 8
		}
		most = max(most, size)
	}
	return most
}

// parse returns an answer's values by key, if it has one of the shapes. Not
// every server enforces a schema, so nothing about the text is taken on trust.
func parse(text string, shapes []shape) (map[string]string, bool) {
	var values map[string]string
	start := strings.Index(text, "{")
	if start < 0 || json.NewDecoder(strings.NewReader(text[start:])).Decode(&values) != nil {
		return nil, false
	}
	fits := func(s shape) bool {
		return !slices.ContainsFunc(s, func(f field) bool {
			value, present := values[f.key]
			return !present || len(f.choices) > 0 && !slices.Contains(f.choices, value)
		})
	}
	return values, slices.ContainsFunc(shapes, fits)
}

// label makes text fit to be a key, a choice or a line of a prompt: one line, of
// about the given length at most, with nothing that JSON would escape.
func label(text string, longest int) string {
	text = strings.Map(func(r rune) rune {
		if r < ' ' || strings.ContainsRune(`"\`, r) {
			return ' '
		}
		return r
	}, text)
	runes := []rune(strings.Join(strings.Fields(text), " "))
	if len(runes) <= longest {
		return string(runes)
	}
	cut := string(runes[:longest])
	if space := strings.LastIndex(cut, " "); space > len(cut)/2 {
		cut = cut[:space]
	}
	return cut + "…"
}

// distinct numbers the labels that would otherwise be equal.
func distinct(labels []string) []string {
	taken := map[string]bool{}
	out := make([]string, len(labels))
	for i, text := range labels {
		out[i] = text
		for n := 2; taken[words.Fold(out[i])]; n++ {
			out[i] = fmt.Sprintf("%s #%d", text, n)
		}
		taken[words.Fold(out[i])] = true
	}
	return out
}
