package server

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestSuggest(t *testing.T) {
	tests := []struct {
		name    string
		bytes   int64
		planner string
	}{
		{"16 GB holds the default pair", 16 << 30, "qwen3:8b"},
		{"8 GB holds one model for both roles", 8 << 30, "qwen3:4b-instruct"},
		{"6 GB holds the smallest", 6 << 30, "qwen3:1.7b"},
		{"too little still gets an offer", 1 << 30, "qwen3:1.7b"},
	}
	for _, tt := range tests {
		t.Run(tt.name, func(t *testing.T) { assert.Equal(t, tt.planner, suggest(tt.bytes)[0].Planner) })
	}
}
