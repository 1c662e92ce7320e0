package doctor

import (
	"context"
	"encoding/json"

	"passo/host/internal/config"
	"passo/host/internal/model"
	"passo/protocol"
)

func (r *report) checkModels(ctx context.Context, settings config.Settings) {
	server, err := model.Connect(settings)
	if err == nil {
		// Any other outcome is about the model, and shows that the server answers.
		if fault := server.Check(ctx, settings.Planner); protocol.Is(fault, protocol.CodeNoServer) {
			err = fault
		}
	}
	name := "Ollama answers at " + settings.OllamaHost
	if settings.OpenAIURL != "" {
		name = "the server at openai_url answers"
	}
	r.add(required, "server", name, err)
	if err != nil {
		return
	}
	fault := checkChat(ctx, server, settings.Planner)
	r.add(required, "planner", settings.Planner+" answers to a schema", fault)
	if settings.Executor != settings.Planner {
		fault = checkChat(ctx, server, settings.Executor)
	}
	r.add(required, "executor", settings.Executor+" answers to a schema", fault)
	if settings.Embedder == config.NoEmbedder || settings.Embedder == "" {
		r.add(optional, "embedder", "none: rows are ranked by their words", nil)
		return
	}
	_, fault = server.Embed(ctx, settings.Embedder, []string{"search"})
	r.add(optional, "embedder", settings.Embedder+" embeds", fault)
}

// The prompt does not hint at the one legal answer, so only a server that
// enforces the schema can give it.
const probeSchema = `{"type":"object","properties":{"word":{"type":"string","enum":["passo"]}},"required":["word"],"additionalProperties":false}`

func checkChat(ctx context.Context, server model.Server, name string) error {
	if err := server.Check(ctx, name); err != nil {
		return err
	}
	answer, err := server.Chat(ctx, model.Request{
		Model: name, Schema: json.RawMessage(probeSchema), MaxTokens: 64,
		Messages: []model.Message{{Role: model.User, Content: "Answer with one word, in JSON."}},
	})
	if err != nil {
		return err
	}
	var reply struct{ Word string }
	if json.Unmarshal([]byte(answer.Text), &reply) != nil || reply.Word != "passo" {
		return protocol.Errorf(protocol.CodeModel, "Upgrade the model server, or choose a model that can answer without thinking first",
			"%s does not keep to a JSON schema", name)
	}
	return nil
}
