package server

import (
	"net/url"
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

func TestRemote(t *testing.T) {
	for host, want := range map[string]string{
		"127.0.0.1:11434":        "",
		"[::1]:11434":            "",
		"localhost:8080":         "",
		"192.0.2.7:11434":        "192.0.2.7:11434",
		"localhost.example:8080": "localhost.example:8080",
	} {
		assert.Equal(t, want, remote(&url.URL{Host: host}), host)
	}
}
