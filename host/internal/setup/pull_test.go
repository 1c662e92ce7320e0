package setup

import (
	"encoding/json"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"passo/host/internal/config"
	"passo/host/internal/model"
	"passo/protocol"
)

// ollamaWith has the model "here", and answers a pull with the given lines.
func ollamaWith(t *testing.T, pull string) *httptest.Server {
	t.Helper()
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.URL.Path == "/api/tags" {
			_, _ = io.WriteString(w, "{}")
			return
		}
		var request struct{ Model string }
		assert.NoError(t, json.NewDecoder(r.Body).Decode(&request))
		switch {
		case r.URL.Path == "/api/pull":
			assert.NotEqual(t, "here", request.Model)
			_, _ = io.WriteString(w, pull)
		case request.Model == "here":
			_, _ = io.WriteString(w, "{}")
		default:
			http.Error(w, `{"error":"not found"}`, http.StatusNotFound)
		}
	}))
	t.Cleanup(server.Close)
	return server
}

func TestPullModels(t *testing.T) {
	const progress = `{"status":"pulling manifest"}
{"total":2000000000,"completed":1000000000}
{"total":2000000000,"completed":1020000000}
{"total":400,"completed":400}
`
	const half = "Ollama has here.\nPulling new:  50% of 2.0 GB\n"
	tests := []struct{ name, pull, said, fault string }{
		{"only what is missing", progress + `{"status":"success"}`, half + "Ollama has new.\n", ""},
		{"cut off", progress, half, "Cannot download new"},
		{"no such model", `{"error":"file does not exist"}`, "Ollama has here.\n", "file does not exist"},
	}
	for _, tt := range tests {
		t.Run(tt.name, func(t *testing.T) {
			var out strings.Builder
			err := pullModels(t.Context(), &out, config.Settings{
				OllamaHost: ollamaWith(t, tt.pull).URL, Planner: "here", Executor: "new", Embedder: config.NoEmbedder,
			})
			assert.Equal(t, tt.said, out.String())
			if tt.fault == "" {
				assert.NoError(t, err)
			} else {
				assert.ErrorContains(t, err, tt.fault)
			}
		})
	}
}

func TestSetupChoosesModelsThatFit(t *testing.T) {
	t.Setenv("PASSO_PLANNER", "")
	t.Setenv("PASSO_EXECUTOR", "")
	smallCard := model.Machine{Memory: 32 << 30, Graphics: 8 << 30}
	tests := []struct {
		name     string
		machine  model.Machine
		saved    map[string]any
		executor string
		says     string
	}{
		{"room for both", model.Machine{Memory: 32 << 30}, nil, "qwen3:4b-instruct", "not been measured with qwen3:8b, but with granite3.3:8b"},
		{"room for one", smallCard, nil, "qwen3:8b", "will do the work of both"},
		{"a size between the measured ones", model.Machine{Memory: 8 << 30}, nil, "qwen3:4b-instruct", "nor with any model of its size. The nearest is smollm3:3b"},
		{"too little memory gets nothing smaller", model.Machine{Memory: 4 << 30}, nil, "qwen3:4b-instruct", "least size .* 4 billion .* short of memory"},
		{"a choice below the least size", smallCard, map[string]any{"planner": "smollm3:3b"}, "qwen3:4b-instruct", "smollm3:3b is too small .* 4 billion"},
		{"a choice that is nearly the least size", smallCard, map[string]any{"planner": "phi4-mini:3.8b"}, "qwen3:4b-instruct", "^$"},
		{"a choice of unknown size", smallCard, map[string]any{"planner": "mine"}, "qwen3:4b-instruct", "^$"},
		{"the user's choice stands", smallCard, map[string]any{"planner": "qwen3:8b"}, "qwen3:4b-instruct", "^$"},
	}
	for _, tt := range tests {
		home := config.Home(t.TempDir())
		require.NoError(t, config.Save(home, tt.saved))
		overrides := map[string]string{"ollama_host": ollamaWith(t, "").URL}
		settings, err := config.Load(home, overrides)
		require.NoError(t, err)
		var out strings.Builder
		fitted, err := fitModels(t.Context(), &out, settings, tt.machine)
		require.NoError(t, err)
		assert.Regexp(t, tt.says, out.String(), tt.name)
		assert.Equal(t, tt.executor, fitted.Executor, tt.name)
		later, err := config.Load(home, overrides)
		require.NoError(t, err)
		assert.Equal(t, fitted, later, tt.name)
	}
}

func TestPullWithoutOllama(t *testing.T) {
	server := ollamaWith(t, "")
	server.Close()
	err := pullModels(t.Context(), io.Discard, config.Settings{OllamaHost: server.URL, Planner: "here"})
	assert.True(t, protocol.Is(err, protocol.CodeNoServer), err)
	assert.ErrorContains(t, err, "ollama.com/download")
}
