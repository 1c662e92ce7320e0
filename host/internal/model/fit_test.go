package model

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestSuggest(t *testing.T) {
	const big, small = "qwen3:8b", "qwen3:4b-instruct"
	tests := []struct {
		name              string
		machine           Machine
		planner, executor string
	}{
		{"16 GB holds the default pair", Machine{Memory: 16 << 30}, big, small},
		{"8 GB holds one model for both roles", Machine{Memory: 8 << 30}, small, small},
		{"too little gets nothing smaller", Machine{Memory: 1 << 30}, small, small},
		{"a 12 GB card holds the pair", Machine{Memory: 16 << 30, Graphics: 12 << 30}, big, small},
		{"an 8 GB card would swap the pair", Machine{Memory: 64 << 30, Graphics: 8 << 30}, big, big},
		{"a 6 GB card", Machine{Memory: 64 << 30, Graphics: 6 << 30}, small, small},
		{"a 16 GB Mac", Machine{16 << 30, 16 << 30 * 2 / 3, true}, big, big},
		{"15 GB would hold the pair, but not its cached prompts", Machine{Memory: 15e9}, big, big},
		{"cached prompts need main memory beside a card", Machine{Memory: 4 << 30, Graphics: 12 << 30}, big, big},
		{"built-in graphics do not count", Machine{Memory: 16 << 30, Graphics: 512 << 20}, big, small},
	}
	for _, tt := range tests {
		best := tt.machine.Suggest()[0]
		assert.Equal(t, []string{tt.planner, tt.executor}, []string{best.Planner, best.Executor}, tt.name)
	}
}

func TestNoSuggestionIsBelowTheLeastSize(t *testing.T) {
	for _, pair := range suggestions {
		assert.GreaterOrEqual(t, billionsIn(pair.Planner), float64(Least), pair.Planner)
	}
}

func TestSizeInAName(t *testing.T) {
	for name, want := range map[string]float64{
		"qwen3:8b": 8, "qwen3:1.7b-q4_K_M": 1.7, "qwen3:30b-a3b": 30, "Qwen2.5-7B-Instruct": 7, "gemma3n:e4b": 4,
		"mixtral:8x7b": 56, "smollm2:135m": 0.135, "llama3.2": 0, "phi-4-8bit": 0, "": 0,
	} {
		assert.InDelta(t, want, billionsIn(name), 1e-9, name)
	}
}
