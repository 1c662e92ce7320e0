package model

import (
	"bufio"
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"maps"
	"strings"

	"github.com/ollama/ollama/api"
)

// Chat implements Server.
func (o *OpenAI) Chat(ctx context.Context, request Request) (Answer, error) {
	for {
		body, extras := chatBody(request)
		maps.DeleteFunc(extras, func(name string, _ map[string]any) bool {
			_, refused := o.refused.Load(name)
			return refused
		})
		for _, fields := range extras {
			maps.Copy(body, fields)
		}
		reply := completion{draft: draft{request: request}}
		err := o.send(ctx, "chat/completions", request.Model, body, reply.read)
		if err == nil {
			return reply.answer()
		}
		if !o.learn(err, extras) {
			return Answer{}, err
		}
	}
}

// chatBody returns what every server takes, and the extras that some refuse,
// each under the word by which a complaint would name it.
func chatBody(request Request) (body map[string]any, extras map[string]map[string]any) {
	messages := neutralise(request.Messages)
	body = map[string]any{"model": request.Model, "messages": messages, "temperature": 0, "max_tokens": request.MaxTokens}
	if request.Schema != nil {
		body["response_format"] = map[string]any{
			"type": "json_schema", "json_schema": map[string]any{"name": "answer", "strict": true, "schema": request.Schema},
		}
	}
	// Each server has its own way to stop a model thinking. This one is llama.cpp's and vLLM's,
	extras = map[string]map[string]any{"chat_template_kwargs": {"chat_template_kwargs": map[string]any{"enable_thinking": request.Think}}}
	if !request.Think {
		// this is Ollama's, and under LM Studio only the model's own switch is left.
		extras["reasoning"] = map[string]any{"reasoning_effort": "none"}
		if last := len(messages) - 1; last >= 0 && hasSwitch(request.Model) {
			messages[last].Content += "\n" + noThink
		}
	}
	if request.Odds {
		extras["logprobs"] = map[string]any{"logprobs": true, "top_logprobs": oddsKept}
	}
	if request.Stream != nil {
		body["stream"] = true
		extras["stream_options"] = map[string]any{"stream_options": map[string]any{"include_usage": true}}
	}
	return body, extras
}

// learn notes the extras that an error names, and says whether there was one.
func (o *OpenAI) learn(err error, extras map[string]map[string]any) (learnt bool) {
	for name := range extras {
		if strings.Contains(strings.ToLower(err.Error()), name) {
			o.refused.Store(name, true)
			learnt = true
		}
	}
	return learnt
}

// chunk is a whole reply, or one event of a stream.
type chunk struct {
	Error   complaint
	Choices []struct {
		Message, Delta struct {
			Content string
			// Ollama and vLLM call the thought Reasoning, the others ReasoningContent.
			Reasoning        string
			ReasoningContent string `json:"reasoning_content"`
		}
		Logprobs struct{ Content []api.Logprob }
		Finish   string `json:"finish_reason"`
	}
	Usage *usage
}

type usage struct {
	Read    int `json:"prompt_tokens"`
	Written int `json:"completion_tokens"`
	Details struct {
		Cached int `json:"cached_tokens"`
	} `json:"prompt_tokens_details"`
}

// A completion is a chat's reply while it is read.
type completion struct {
	draft
	usage           usage
	begun, finished bool
}

func (c *completion) read(response received) error {
	if !strings.HasPrefix(response.Header.Get("Content-Type"), "text/event-stream") {
		var whole chunk
		if err := into(&whole)(response); err != nil {
			return err
		}
		return c.take(whole)
	}
	lines := bufio.NewScanner(response.Body)
	lines.Buffer(nil, maxResponse)
	for lines.Scan() {
		data, isData := bytes.CutPrefix(lines.Bytes(), []byte("data:"))
		if !isData {
			continue
		}
		if string(bytes.TrimSpace(data)) == "[DONE]" {
			return nil
		}
		var event chunk
		if json.Unmarshal(data, &event) != nil {
			return errCutOff
		}
		if err := c.take(event); err != nil {
			return err
		}
	}
	if !c.finished {
		return errCutOff
	}
	return nil
}

func (c *completion) take(part chunk) error {
	if part.Error != "" {
		return refusal(c.request.Model, string(part.Error))
	}
	if part.Usage != nil {
		c.usage = *part.Usage
	}
	if len(part.Choices) > 0 {
		choice := part.Choices[0]
		piece := cmp.Or(choice.Message, choice.Delta)
		c.add(piece.Content, cmp.Or(piece.ReasoningContent, piece.Reasoning), choice.Logprobs.Content)
		c.begun, c.finished = true, c.finished || choice.Finish != ""
	}
	return nil
}

func (c *completion) answer() (Answer, error) {
	if !c.begun {
		return Answer{}, refusal(c.request.Model, "its reply holds no answer")
	}
	answer := c.finish()
	answer.Read, answer.Written, answer.Cached = c.usage.Read, c.usage.Written, c.usage.Details.Cached
	return answer, nil
}
