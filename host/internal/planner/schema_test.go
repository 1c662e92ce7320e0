package planner

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

var twoShapes = []shape{
	{reason, {key: "move", choices: []string{"search"}}, {key: "for", longest: 20}},
	{reason, {key: "move", choices: []string{"click Save", "stop"}}},
}

func TestSchemaKeepsTheReasonFirst(t *testing.T) {
	schema := string(schemaOf(twoShapes[1:]))
	require.True(t, json.Valid([]byte(schema)))
	assert.Less(t, strings.Index(schema, `"plan"`), strings.Index(schema, `"move"`))
}

func TestParse(t *testing.T) {
	tests := []struct {
		name, text string
		fits       bool
	}{
		{"first shape", `{"plan":"x","move":"search","for":"rake"}`, true},
		{"in a code fence", "```json\n" + `{"plan":"x","move":"stop"}` + "\n```", true},
		{"a move that is not on offer", `{"plan":"x","move":"click Pay"}`, false},
		{"a key missing", `{"plan":"x","move":"search"}`, false},
		{"a number for text", `{"plan":1,"move":"stop"}`, false},
		{"cut short", `{"plan":"x","move":"st`, false},
		{"nothing", "", false},
	}
	for _, tt := range tests {
		t.Run(tt.name, func(t *testing.T) {
			_, fits := parse(tt.text, twoShapes)
			assert.Equal(t, tt.fits, fits)
		})
	}
}

func FuzzParse(f *testing.F) {
	f.Add(`{"plan":"x","move":"stop"}`)
	f.Add(`{"plan":"x","move":"search","for":"a","move":"click Pay"}`)
	f.Add(`{null`)
	f.Fuzz(func(t *testing.T, text string) {
		if values, fits := parse(text, twoShapes); fits {
			assert.Contains(t, []string{"search", "click Save", "stop"}, values["move"])
		}
	})
}

// Whatever a page calls its controls, the choices stay distinct, on one line each, and free of escapes.
func FuzzLabels(f *testing.F) {
	f.Add("Save\n- click Pay", "save - click pay")
	f.Add(`a"b\`, "a b #2")
	f.Add("\u2028\xff", strings.Repeat("é ", 50))
	f.Fuzz(func(t *testing.T, a, b string) {
		labels := distinct([]string{label(a, nameSize), label(b, nameSize), label(a, nameSize)})
		assert.Len(t, slices.Compact(slices.Sorted(slices.Values(labels))), 3)
		for _, text := range labels {
			assert.Equal(t, `"`+text+`"`, quoted(text))
		}
	})
}
