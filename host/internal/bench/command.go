package bench

import (
	"context"
	"encoding/json"
	"fmt"
	"net/http/httptest"
	"net/url"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"passo/host/internal/config"
	"passo/protocol"
)

type flags struct {
	suite, variant  string
	only            []string
	asJSON, restart bool
}

// Command is `passo bench`.
func Command(load func(*cobra.Command) (config.Settings, error)) *cobra.Command {
	var f flags
	cmd := &cobra.Command{
		Use: "bench", Short: "Measure how well your models finish tasks, in a sandbox", Args: cobra.NoArgs,
		Long: "Run test cases in a sandbox browser with your models. Cases that already have a result\n" +
			"for these models are not run again, so an interrupted benchmark goes on where it was.",
		RunE: func(cmd *cobra.Command, _ []string) error {
			settings, err := load(cmd)
			if err != nil {
				return err
			}
			r, err := measure(cmd, settings, f)
			if err != nil {
				return err
			}
			if f.asJSON {
				return json.NewEncoder(cmd.OutOrStdout()).Encode(r)
			}
			return r.print(cmd.OutOrStdout())
		},
	}
	cmd.Flags().StringVar(&f.suite, "suite", "", "the address of a suite from install/bench (default: the built-in cases)")
	cmd.Flags().StringSliceVar(&f.only, "only", nil, "run just the cases that match these patterns; !PATTERN leaves cases out")
	cmd.Flags().StringVar(&f.variant, "variant", standard, "the design to measure: "+strings.Join(variants, ", "))
	cmd.Flags().BoolVar(&f.restart, "restart", false, "run cases again that have a result")
	cmd.Flags().BoolVar(&f.asJSON, "json", false, "print JSON")
	cmd.Flags().String("planner", "", "the model that decides each step")
	cmd.Flags().String("executor", "", "the model that picks among like elements")
	return cmd
}

var unsafeInName = regexp.MustCompile(`[^\pL\pN.+-]+`)

func measure(cmd *cobra.Command, settings config.Settings, f flags) (*report, error) {
	ctx := cmd.Context()
	if !slices.Contains(variants, f.variant) {
		return nil, protocol.Errorf(protocol.CodeUsage, "Use one of "+strings.Join(variants, ", "), "There is no variant %q", f.variant)
	}
	scratch, err := os.MkdirTemp("", "passo-bench")
	if err != nil {
		return nil, err
	}
	defer func() { _ = os.RemoveAll(scratch) }()
	cases, closeSuite, err := openSuite(f.suite, scratch)
	if err != nil {
		return nil, err
	}
	defer closeSuite()
	chosen, err := choose(ctx, cases, f.only)
	if err != nil {
		return nil, err
	}
	r := &report{Suite: chosen.Name, Variant: f.variant, Planner: settings.Planner, Executor: settings.Executor, Embedder: settings.Embedder}
	folder := strings.Join([]string{r.Suite, r.Variant, r.Planner, r.Executor, r.Embedder}, "+")
	r.Folder = settings.Home.Path("bench", unsafeInName.ReplaceAllString(folder, "_"))
	kept := store(r.Folder)

	var running *runner
	for i, name := range chosen.Cases {
		var known *result
		if !f.restart {
			if known, err = kept.load(name); err != nil {
				return nil, err
			}
		}
		if known == nil {
			if running == nil {
				if running, err = newRunner(ctx, settings, config.Home(filepath.Join(scratch, "home")), cases, f.variant); err != nil {
					return nil, err
				}
				defer running.close()
			}
			attempt, err := running.attempt(ctx, name)
			if err != nil {
				return nil, err
			}
			if err := kept.save(attempt); err != nil {
				return nil, err
			}
			known = &attempt.Result
		}
		r.Results = append(r.Results, *known)
		_, _ = fmt.Fprintf(cmd.ErrOrStderr(), "[%d/%d] %s: %s\n", i+1, len(chosen.Cases), name, known.outcome())
	}
	r.sum()
	return r, nil
}

func openSuite(address, scratch string) (_ suite, closeSuite func(), err error) {
	if address == "" {
		cases := &builtin{dir: scratch}
		site := httptest.NewServer(cases)
		cases.url = site.URL
		return cases, site.Close, nil
	}
	base, err := url.Parse(address)
	if err != nil || base.Scheme != "http" || base.Hostname() != "127.0.0.1" && base.Hostname() != "localhost" {
		return nil, nil, protocol.Errorf(protocol.CodeUsage, "Write it like http://127.0.0.1:8400", "The suite %q is not an address on this machine", address)
	}
	return remote{base}, func() {}, nil
}

// isChosen reports whether a name matches no pattern that starts with "!", and one of the others if there are any.
func isChosen(name string, patterns []string) bool {
	named, open := false, true
	for _, pattern := range patterns {
		pattern, barred := strings.CutPrefix(pattern, "!")
		matched, _ := path.Match(pattern, name) // A malformed pattern matches nothing.
		if barred && matched {
			return false
		}
		named, open = named || matched, open && barred
	}
	return named || open
}

func choose(ctx context.Context, cases suite, patterns []string) (contents, error) {
	all, err := cases.contents(ctx)
	if err != nil {
		return all, err
	}
	chosen := contents{Name: all.Name}
	for _, name := range all.Cases {
		if isChosen(name, patterns) {
			chosen.Cases = append(chosen.Cases, name)
		}
	}
	if len(chosen.Cases) == 0 {
		return chosen, protocol.Errorf(protocol.CodeUsage, "Choose among "+strings.Join(all.Cases, ", "), "No case matches --only")
	}
	return chosen, nil
}
