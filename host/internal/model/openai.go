package model

import (
	"bytes"
	"context"
	"encoding/json"
	"io"
	"net/http"
	"net/url"
	"strings"
	"time"

	"passo/host/internal/config"
	"passo/protocol"
)

// maxResponse bounds what is read of a server's reply.
const maxResponse = 64 << 20

// OpenAI is a server with OpenAI's API, such as llama.cpp, LM Studio or vLLM.
type OpenAI struct {
	URL *url.URL
	key string
}

// NewOpenAI returns the server at settings.OpenAIURL, without contacting it.
// It refuses what Remote reports, unless the settings allow that.
func NewOpenAI(settings config.Settings) (*OpenAI, error) {
	base, err := url.Parse(settings.OpenAIURL)
	if err != nil || base.Host == "" || base.Scheme != "http" && base.Scheme != "https" {
		return nil, protocol.Errorf(protocol.CodeUsage, "Write it like http://127.0.0.1:8080/v1", "openai_url is %q", settings.OpenAIURL)
	}
	if err := permit(settings.AllowRemote, Remote(settings)); err != nil {
		return nil, err
	}
	if strings.Trim(base.Path, "/") == "" {
		base.Path = "/v1"
	}
	return &OpenAI{URL: base, key: settings.OpenAIKey}, nil
}

// Chat implements Server.
func (o *OpenAI) Chat(ctx context.Context, request Request) (Answer, error) {
	var response struct {
		Choices []struct{ Message Message }
		Usage   struct {
			Read    int `json:"prompt_tokens"`
			Written int `json:"completion_tokens"`
			Details struct {
				Cached int `json:"cached_tokens"`
			} `json:"prompt_tokens_details"`
		}
	}
	err := o.send(ctx, "chat/completions", request.Model, map[string]any{
		"model": request.Model, "messages": neutralise(request.Messages), "temperature": 0, "max_tokens": request.MaxTokens,
		"response_format": map[string]any{
			"type": "json_schema", "json_schema": map[string]any{"name": "answer", "strict": true, "schema": request.Schema},
		},
		"chat_template_kwargs": map[string]any{"enable_thinking": false},
	}, &response)
	if err != nil {
		return Answer{}, err
	}
	if len(response.Choices) == 0 {
		return Answer{}, refusal(request.Model, "its reply holds no answer")
	}
	usage := response.Usage
	return Answer{Text: response.Choices[0].Message.Content, Read: usage.Read, Written: usage.Written, Cached: usage.Details.Cached}, nil
}

// Embed implements Server.
func (o *OpenAI) Embed(ctx context.Context, model string, texts []string) ([][]float32, error) {
	var response struct {
		Data []struct{ Embedding []float32 }
	}
	if err := o.send(ctx, "embeddings", model, map[string]any{"model": model, "input": texts}, &response); err != nil {
		return nil, err
	}
	vectors := make([][]float32, len(response.Data))
	for i, item := range response.Data {
		vectors[i] = item.Embedding
	}
	return vectors, nil
}

// Check implements Server. A server with one model answers to any name.
func (o *OpenAI) Check(ctx context.Context, model string) error {
	ctx, cancel := context.WithTimeoutCause(ctx, 30*time.Second, o.unreachable())
	defer cancel()
	var response struct{ Data []struct{ ID string } }
	if err := o.send(ctx, "models", model, nil, &response); err != nil || len(response.Data) == 1 {
		return err
	}
	var names []string
	for _, served := range response.Data {
		if served.ID == model {
			return nil
		}
		names = append(names, served.ID)
	}
	return protocol.Errorf(protocol.CodeNoModel, "Load it there, or choose among "+strings.Join(names, ", "), "%s has no model %s", o.URL.Host, model)
}

// Warm implements Server. The API has no way to load a model ahead.
func (o *OpenAI) Warm(ctx context.Context, model string) error { return o.Check(ctx, model) }

func (o *OpenAI) unreachable() error {
	return protocol.Errorf(protocol.CodeNoServer, "Start it, or correct the openai_url setting", "Cannot reach the model server at %s", o.URL.Host)
}

// send posts body, or gets the path if body is nil.
func (o *OpenAI) send(ctx context.Context, path, model string, body, result any) error {
	ctx, cancel := context.WithTimeoutCause(ctx, patience, errSlow)
	defer cancel()
	method, payload := http.MethodGet, new(bytes.Buffer)
	if body != nil {
		method = http.MethodPost
		if err := json.NewEncoder(payload).Encode(body); err != nil {
			return err
		}
	}
	request, err := http.NewRequestWithContext(ctx, method, o.URL.JoinPath(path).String(), payload)
	if err != nil {
		return err
	}
	request.Header.Set("Content-Type", "application/json")
	if o.key != "" {
		request.Header.Set("Authorization", "Bearer "+o.key)
	}
	response, err := direct.Do(request)
	if err != nil {
		return causeOr(ctx, o.unreachable())
	}
	defer func() { _ = response.Body.Close() }()
	reply := json.NewDecoder(io.LimitReader(response.Body, maxResponse))
	switch response.StatusCode {
	case http.StatusOK:
		if reply.Decode(result) != nil {
			return causeOr(ctx, errCutOff)
		}
		return nil
	case http.StatusUnauthorized, http.StatusForbidden:
		return protocol.Errorf(protocol.CodeNoServer, "Set openai_key to the server's key", "The model server at %s refused access", o.URL.Host)
	}
	failure := struct{ Error struct{ Message string } }{}
	failure.Error.Message = response.Status
	_ = reply.Decode(&failure)
	return refusal(model, failure.Error.Message)
}

func causeOr(ctx context.Context, err error) error {
	if ctx.Err() != nil {
		return context.Cause(ctx)
	}
	return err
}
