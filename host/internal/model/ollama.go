package model

import (
	"context"
	"errors"
	"io"
	"net"
	"net/http"
	"net/url"
	"strings"
	"sync"
	"time"

	"github.com/ollama/ollama/api"

	"passo/host/internal/config"
	"passo/protocol"
)

// contextTokens is the same in every request, since a change reloads the model.
const contextTokens = 8192

var keepLoaded = &api.Duration{Duration: 30 * time.Minute}

// Ollama is an Ollama server.
type Ollama struct {
	// Client is there for what only Ollama can do, such as pulling a model.
	Client *api.Client
	URL    *url.URL

	allowRemote bool
	// local holds the names of the models that are known to run on the server itself.
	local sync.Map
}

// NewOllama returns the server at settings.OllamaHost, without contacting it.
// It refuses what Remote reports, unless the settings allow that.
func NewOllama(settings config.Settings) (*Ollama, error) {
	base, err := ollamaURL(settings)
	if err != nil {
		return nil, err
	}
	if err := permit(settings.AllowRemote, destination(base, settings)); err != nil {
		return nil, err
	}
	return &Ollama{Client: api.NewClient(base, direct), URL: base, allowRemote: settings.AllowRemote}, nil
}

func ollamaURL(settings config.Settings) (*url.URL, error) {
	address := strings.TrimSpace(settings.OllamaHost)
	bare := !strings.Contains(address, "://")
	if bare {
		address = "http://" + address
	}
	base, err := url.Parse(address)
	if err != nil || base.Scheme != "http" && base.Scheme != "https" {
		return nil, protocol.Errorf(protocol.CodeUsage, "Write it as HOST:PORT or as an http address", "OLLAMA_HOST is %q", settings.OllamaHost)
	}
	host, port := base.Hostname(), base.Port()
	// People set 0.0.0.0 for the server to listen on; a client must call loopback.
	if host == "" || net.ParseIP(host).IsUnspecified() {
		host = "127.0.0.1"
	}
	if port == "" {
		port = map[string]string{"http": "80", "https": "443"}[base.Scheme]
		if bare {
			port = "11434"
		}
	}
	base.Host = net.JoinHostPort(host, port)
	return base, nil
}

// Chat implements Server.
func (o *Ollama) Chat(ctx context.Context, request Request) (Answer, error) {
	ctx, cancel := context.WithTimeoutCause(ctx, patience, errSlow)
	defer cancel()
	if err := o.keepLocal(ctx, request.Model); err != nil {
		return Answer{}, err
	}
	chat := &api.ChatRequest{
		Model: request.Model, Format: request.Schema, KeepAlive: keepLoaded,
		Think: &api.ThinkValue{Value: false},
		// Ollama would otherwise cut a long prompt and say nothing.
		Truncate: new(false), Shift: new(false),
		// Answers copy names and values from the prompt, which a repeat penalty would spoil.
		Options: map[string]any{"temperature": 0, "repeat_penalty": 1, "num_ctx": contextTokens, "num_predict": request.MaxTokens},
	}
	for _, message := range neutralise(request.Messages) {
		chat.Messages = append(chat.Messages, api.Message{Role: message.Role, Content: message.Content})
	}
	var answer Answer
	done := false
	err := o.Client.Chat(ctx, chat, func(part api.ChatResponse) error {
		answer.Text += part.Message.Content
		if done = part.Done; done {
			answer.Read, answer.Written = part.PromptEvalCount, part.EvalCount
			if part.PromptEvalCachedCount != nil {
				answer.Cached = *part.PromptEvalCachedCount
			}
		}
		return nil
	})
	if err == nil && !done {
		err = io.ErrUnexpectedEOF
	}
	return answer, o.explain(ctx, request.Model, err)
}

// Embed implements Server.
func (o *Ollama) Embed(ctx context.Context, model string, texts []string) ([][]float32, error) {
	ctx, cancel := context.WithTimeoutCause(ctx, patience, errSlow)
	defer cancel()
	if err := o.keepLocal(ctx, model); err != nil {
		return nil, err
	}
	response, err := o.Client.Embed(ctx, &api.EmbedRequest{Model: model, Input: texts, KeepAlive: keepLoaded})
	if err != nil {
		return nil, o.explain(ctx, model, err)
	}
	return response.Embeddings, nil
}

// Check implements Server.
func (o *Ollama) Check(ctx context.Context, model string) error {
	ctx, cancel := context.WithTimeoutCause(ctx, 30*time.Second, o.unreachable())
	defer cancel()
	if err := o.keepLocal(ctx, model); err != nil {
		return err
	}
	_, err := o.Client.Show(ctx, &api.ShowRequest{Model: model})
	return o.explain(ctx, model, err)
}

// Warm implements Server.
func (o *Ollama) Warm(ctx context.Context, model string) error {
	load := &api.ChatRequest{Model: model, KeepAlive: keepLoaded, Options: map[string]any{"num_ctx": contextTokens}}
	return o.explain(ctx, model, o.Client.Chat(ctx, load, func(api.ChatResponse) error { return nil }))
}

func (o *Ollama) unreachable() error {
	return protocol.Errorf(protocol.CodeNoServer, "Start it with `ollama serve`, or set OLLAMA_HOST", "Cannot reach Ollama at %s", o.URL.Host)
}

func (o *Ollama) explain(ctx context.Context, model string, err error) error {
	if err == nil {
		return nil
	}
	if ctx.Err() != nil {
		return context.Cause(ctx)
	}
	if status, ok := errors.AsType[api.StatusError](err); ok && status.StatusCode == http.StatusNotFound {
		return protocol.Errorf(protocol.CodeNoModel, "Get it with `ollama pull "+model+"`", "Ollama has no model %s", model)
	}
	if _, ok := errors.AsType[*url.Error](err); ok {
		return o.unreachable()
	}
	// The client reports half a line of the stream as if it were the server's complaint.
	if _, broken := errors.AsType[net.Error](err); broken || errors.Is(err, io.ErrUnexpectedEOF) || strings.HasPrefix(err.Error(), "{") {
		return errCutOff
	}
	return refusal(model, err.Error())
}
