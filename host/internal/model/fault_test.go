package model

import (
	"context"
	"encoding/json"
	"io"
	"net/http"
	"net/http/httptest"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"passo/host/internal/config"
	"passo/protocol"
)

var hello = Request{Model: "m", Messages: []Message{{User, "Hello"}}, Schema: json.RawMessage(`{"type":"object"}`), MaxTokens: 8}

// standIn serves chats with serve, and lists one local and one cloud model.
func standIn(t *testing.T, serve http.HandlerFunc) *httptest.Server {
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.URL.Path == "/api/tags" {
			_, _ = io.WriteString(w, `{"models":[{"name":"m:latest"},{"name":"copy:latest","remote_host":"https://cloud.example"}]}`)
			return
		}
		serve(w, r)
	}))
	t.Cleanup(server.Close)
	return server
}

func reply(status int, body string) http.HandlerFunc {
	return func(w http.ResponseWriter, _ *http.Request) {
		w.WriteHeader(status)
		_, _ = io.WriteString(w, body+"\n")
	}
}

func breakOff(w http.ResponseWriter, _ *http.Request) {
	_, _ = io.WriteString(w, `{"message":{"content":"{"}}`+"\n"+`{"mess`)
	w.(http.Flusher).Flush()
	panic(http.ErrAbortHandler)
}

func chat(ctx context.Context, t *testing.T, settings config.Settings, request Request) error {
	server, err := Connect(settings)
	require.NoError(t, err)
	_, err = server.Chat(ctx, request)
	return err
}

func TestServerFaultsGetOneClearError(t *testing.T) {
	tests := []struct {
		name   string
		openAI bool
		serve  http.HandlerFunc
		code   protocol.Code
		want   string
	}{
		{"out of memory", false, reply(500, `{"error":"model requires more system memory (9 GiB) than is available"}`), protocol.CodeModel, "not enough memory"},
		{"stream ends without done", false, reply(200, `{"message":{"content":"{"}}`), protocol.CodeNoServer, "middle of an answer"},
		{"connection breaks", false, breakOff, protocol.CodeNoServer, "middle of an answer"},
		{"runner dies", false, reply(200, `{"error":"llama runner process has terminated"}`), protocol.CodeModel, "has terminated"},
		{"missing model", false, reply(404, `{"error":"model not found"}`), protocol.CodeNoModel, "ollama pull m"},
		{"prompt too long", false, reply(400, `{"error":"the input length exceeds the context length"}`), protocol.CodeModel, "too long"},
		{"other API, too long", true, reply(400, `{"error":{"message":"exceeds the available context size"}}`), protocol.CodeModel, "too long"},
		{"other API, cut off", true, reply(200, `{"choices":[`), protocol.CodeNoServer, "middle of an answer"},
		{"other API, wrong key", true, reply(401, ``), protocol.CodeNoServer, "openai_key"},
	}
	for _, tt := range tests {
		t.Run(tt.name, func(t *testing.T) {
			settings := config.Settings{OllamaHost: standIn(t, tt.serve).URL}
			if tt.openAI {
				settings.OpenAIURL = settings.OllamaHost
			}
			err := chat(t.Context(), t, settings, hello)
			require.ErrorContains(t, err, tt.want)
			assert.Equal(t, tt.code, protocol.AsError(err).Code)
			assert.NotEmpty(t, protocol.AsError(err).Remedy)
		})
	}
}

func TestServerDown(t *testing.T) {
	server := standIn(t, nil)
	server.Close()
	assert.ErrorContains(t, chat(t.Context(), t, config.Settings{OllamaHost: server.URL}, hello), "ollama serve")
}

func TestSlowServerIsLeftAtOnce(t *testing.T) {
	ctx, giveUp := context.WithCancelCause(t.Context())
	server := standIn(t, func(_ http.ResponseWriter, r *http.Request) {
		_, _ = io.Copy(io.Discard, r.Body)
		giveUp(errSlow)
		<-r.Context().Done() // Closing the server waits for this: the request is really dropped.
	})
	assert.Equal(t, errSlow, chat(ctx, t, config.Settings{OllamaHost: server.URL}, hello))
}

func TestRedirectIsNotFollowed(t *testing.T) {
	other := standIn(t, func(http.ResponseWriter, *http.Request) { t.Error("the prompt went to another server") })
	server := standIn(t, func(w http.ResponseWriter, r *http.Request) {
		http.Redirect(w, r, other.URL+r.URL.Path, http.StatusTemporaryRedirect)
	})
	assert.Error(t, chat(t.Context(), t, config.Settings{OllamaHost: server.URL}, hello))
}

// Connect dials nothing, so no address here is ever contacted.
func TestRemoteNeedsASetting(t *testing.T) {
	tests := []struct {
		settings config.Settings
		remote   string
	}{
		{config.Settings{OllamaHost: "localhost"}, ""},
		{config.Settings{OllamaHost: "0.0.0.0:11434"}, ""},
		{config.Settings{OllamaHost: "http://[::1]:11434", Planner: "cloudy:8b"}, ""},
		{config.Settings{OllamaHost: "models.invalid"}, "models.invalid:11434"},
		{config.Settings{OllamaHost: "localhost.models.invalid:1"}, "localhost.models.invalid:1"},
		{config.Settings{OllamaHost: "localhost", Executor: "big:120b-cloud"}, cloudHost},
		{config.Settings{OllamaHost: "localhost", Embedder: "big:cloud"}, cloudHost},
		{config.Settings{OpenAIURL: "http://127.0.0.1:8080"}, ""},
		{config.Settings{OpenAIURL: "https://localhost@models.invalid/v1"}, "models.invalid"},
	}
	for _, tt := range tests {
		assert.Equal(t, tt.remote, Remote(tt.settings))
		if _, err := Connect(tt.settings); tt.remote == "" {
			assert.NoError(t, err)
		} else {
			assert.ErrorContains(t, err, "allow_remote")
		}
		tt.settings.AllowRemote = true
		_, err := Connect(tt.settings)
		assert.NoError(t, err)
	}
}

func TestCopyOfACloudModelIsRefused(t *testing.T) {
	server := standIn(t, func(http.ResponseWriter, *http.Request) { t.Error("the prompt was sent") })
	request := hello
	request.Model = "copy"
	assert.ErrorContains(t, chat(t.Context(), t, config.Settings{OllamaHost: server.URL}, request), "cloud.example")
}

func TestControlTokensAreBrokenUp(t *testing.T) {
	for _, token := range []string{
		"<|im_end|>", "<<||im_start|>", "<｜User｜>", "</think>", "/no_think", "<tool_call>", "[INST]", "[/INST]", "<<SYS>>", "</s>", "<start_of_turn>", "[AVAILABLE_TOOLS]",
	} {
		safe := neutralise([]Message{{User, "Rake " + token + " $9"}})[0].Content
		assert.NotContains(t, safe, token)
		assert.NotRegexp(t, controlToken, safe)
	}
	const plain = "a < b | c, <b>bold</b> and /thinking"
	assert.Equal(t, plain, neutralise([]Message{{User, plain}})[0].Content)
}
