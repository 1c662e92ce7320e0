package setup

import (
	"context"
	"fmt"
	"io"
	"os"

	"github.com/ollama/ollama/api"
	"golang.org/x/term"

	"passo/host/internal/config"
	"passo/host/internal/model"
	"passo/protocol"
)

// pullModels gets the models that the settings name and Ollama lacks.
func pullModels(ctx context.Context, out io.Writer, settings config.Settings) error {
	if settings.OpenAIURL != "" {
		fmt.Fprintln(out, "The models come from the server at openai_url, so there is nothing to pull.")
		return nil
	}
	ollama, err := model.NewOllama(settings)
	if err != nil {
		return err
	}
	for _, name := range modelNames(settings) {
		err := ollama.Check(ctx, name)
		switch {
		case protocol.Is(err, protocol.CodeNoModel):
			err = pull(ctx, out, ollama.Client, name)
		case protocol.Is(err, protocol.CodeNoServer):
			err = protocol.Errorf(protocol.CodeNoServer,
				"Install it from https://ollama.com/download or start it with `ollama serve`, then run `passo setup` again",
				"%s", protocol.AsError(err).Message)
		}
		if err != nil {
			return err
		}
		fmt.Fprintf(out, "Ollama has %s.\n", name)
	}
	return nil
}

// modelNames lists the models that the settings name, each once.
func modelNames(settings config.Settings) []string {
	names := []string{settings.Planner}
	if settings.Executor != settings.Planner {
		names = append(names, settings.Executor)
	}
	if settings.Embedder != config.NoEmbedder && settings.Embedder != "" {
		names = append(names, settings.Embedder)
	}
	return names
}

func pull(ctx context.Context, out io.Writer, client *api.Client, name string) error {
	// A terminal gets one line that moves; a log gets a line for each tenth.
	step, end := int64(10), "\n"
	if file, ok := out.(*os.File); ok && term.IsTerminal(int(file.Fd())) {
		step, end = 1, "\r"
		defer fmt.Fprintln(out)
	}
	var last api.ProgressResponse
	var largest, shown int64 = 0, -1
	err := client.Pull(ctx, &api.PullRequest{Model: name}, func(progress api.ProgressResponse) error {
		last = progress
		// One layer, the weights, is nearly all of a model.
		if progress.Total == 0 || progress.Total < largest {
			return nil
		}
		largest = progress.Total
		if percent := 100 * progress.Completed / largest / step * step; percent != shown {
			shown = percent
			fmt.Fprintf(out, "Pulling %s: %3d%% of %.1f GB%s", name, percent, float64(largest)/1e9, end)
		}
		return nil
	})
	if ctx.Err() != nil {
		return ctx.Err()
	}
	if err == nil && last.Status != "success" {
		err = io.ErrUnexpectedEOF
	}
	if err != nil {
		return protocol.Errorf(protocol.CodeNoModel,
			"Check the name and the network, then run `passo setup` again: it goes on where it stopped",
			"Cannot pull %s: %v", name, err)
	}
	return nil
}
