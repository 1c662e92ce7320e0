package setup

import (
	"context"
	"fmt"
	"io"
	"math"
	"os"

	"golang.org/x/term"

	"passo/host/internal/config"
	"passo/host/internal/model"
	"passo/host/internal/plan/probe"
	"passo/protocol"
)

// fitModels chooses and saves smaller models where the default pair would not stay loaded, and says how
// far its choice has been measured. Models that the user has named, or has downloaded already, are left as they are,
// with a warning if the planner is below the least size.
func fitModels(ctx context.Context, out io.Writer, settings config.Settings, machine model.Machine) (config.Settings, error) {
	if settings.OpenAIURL != "" || model.Remote(settings) != "" {
		return settings, nil
	}
	ollama, err := model.NewOllama(settings)
	if err != nil {
		return settings, err
	}
	if config.Chosen(settings.Home, "planner", "executor") {
		if billions := ollama.Size(ctx, settings.Planner); billions > 0 && math.Round(billions) < model.Least {
			fmt.Fprintf(out, "%s is too small to plan for Passo: the least size is %d billion parameters. Expect most tasks to fail.\n",
				settings.Planner, model.Least)
		}
		return settings, nil
	}
	lacks := func(name string) bool { return protocol.Is(ollama.Check(ctx, name), protocol.CodeNoModel) }
	if best := machine.Suggest()[0]; best.Executor != settings.Executor || best.Planner != settings.Planner {
		if lacks(settings.Planner) || lacks(settings.Executor) {
			if err := config.Save(settings.Home, map[string]any{"planner": best.Planner, "executor": best.Executor}); err != nil {
				return settings, err
			}
			fmt.Fprintf(out, "%s and %s would not stay loaded together on this machine, so %s will do the work of both. That is saved in %s.\n",
				settings.Planner, settings.Executor, best.Planner, settings.Home.SettingsFile())
			settings.Planner, settings.Executor = best.Planner, best.Executor
		}
	}
	if !machine.HoldsAny() {
		fmt.Fprintf(out, "The least size that Passo offers is %d billion parameters, and this machine is short of memory for that. "+
			"Close other programs, or use a larger machine's models with the openai_url setting.\n", model.Least)
	}
	fmt.Fprint(out, unmeasured(settings.Planner, ollama.Size(ctx, settings.Planner)))
	return settings, nil
}

// unmeasured is a line about a model that Passo has not been measured with.
func unmeasured(name string, billions float64) string {
	const advice = " `passo doctor` tells how well it decides.\n"
	nearest, same := probe.Nearest(billions)
	if same {
		return fmt.Sprintf("Passo has not been measured with %s, but with %s, which is of its size.", name, nearest.Name) + advice
	}
	return fmt.Sprintf("Passo has not been measured with %s, nor with any model of its size. The nearest is %s.", name, nearest.Name) + advice
}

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
	for _, name := range model.Named(settings) {
		err := ollama.Check(ctx, name)
		switch {
		case protocol.Is(err, protocol.CodeNoModel):
			err = pull(ctx, out, ollama, name)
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

func pull(ctx context.Context, out io.Writer, ollama *model.Ollama, name string) error {
	// A terminal gets one line that moves; a log gets a line for each tenth.
	step, end := int64(10), "\n"
	if file, ok := out.(*os.File); ok && term.IsTerminal(int(file.Fd())) {
		step, end = 1, "\r"
		defer fmt.Fprintln(out)
	}
	shown := int64(-1)
	return ollama.Pull(ctx, name, func(done, total int64) {
		if percent := 100 * done / total / step * step; percent != shown {
			shown = percent
			fmt.Fprintf(out, "Pulling %s: %3d%% of %.1f GB%s", name, percent, float64(total)/1e9, end)
		}
	})
}
