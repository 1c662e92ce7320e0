package model

import (
	"context"
	"io"
	"slices"

	"github.com/ollama/ollama/api"

	"passo/host/internal/config"
	"passo/protocol"
)

// Named lists the models that the settings name, each once.
func Named(settings config.Settings) []string {
	names := slices.Compact([]string{settings.Planner, settings.Executor})
	if settings.Embedder != config.NoEmbedder && settings.Embedder != "" {
		names = append(names, settings.Embedder)
	}
	return names
}

// Installed lists the server's models.
func (o *Ollama) Installed(ctx context.Context) ([]string, error) {
	list, err := o.Client.List(ctx)
	if err != nil {
		return nil, o.explain(ctx, "", err)
	}
	names := make([]string, len(list.Models))
	for i, model := range list.Models {
		names[i] = model.Name
	}
	return names, nil
}

// Pull downloads a model, and reports how many bytes of its weights have come.
func (o *Ollama) Pull(ctx context.Context, model string, report func(done, total int64)) error {
	var status string
	var weights int64
	err := o.Client.Pull(ctx, &api.PullRequest{Model: model}, func(progress api.ProgressResponse) error {
		status = progress.Status
		// The largest layer is nearly all of a model. Following the others would send a bar backwards.
		if progress.Total > 0 && progress.Total >= weights {
			weights = progress.Total
			report(progress.Completed, weights)
		}
		return nil
	})
	if ctx.Err() != nil {
		return context.Cause(ctx)
	}
	if err == nil && status != "success" {
		err = io.ErrUnexpectedEOF
	}
	if err != nil {
		return protocol.Errorf(protocol.CodeNoModel, "Check the name and the network, then try again: it goes on where it stopped",
			"Cannot download %s: %v", model, err)
	}
	return nil
}
