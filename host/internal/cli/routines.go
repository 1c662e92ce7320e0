package cli

import (
	"cmp"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"passo/host/internal/config"
	"passo/host/internal/link/client"
	"passo/host/internal/routine"
	"passo/protocol"
)

const (
	setHelp     = "give a parameter a value, as NAME=VALUE; may be repeated"
	approveHelp = "let the routine take its unclear steps without asking"
)

func findShelf() (routine.Shelf, error) {
	home, err := config.FindHome()
	return routine.Shelf{Home: home}, err
}

func saveCommand() *cobra.Command {
	var replace, yes bool
	cmd := &cobra.Command{
		Use: "save RUN NAME", Short: "Keep a run that worked as a routine", Args: cobra.ExactArgs(2),
		Long: "Keep a run that worked as a routine.\nFor a replay that the model repaired, saving under the routine's name updates those steps.",
		RunE: func(cmd *cobra.Command, args []string) error {
			run, err := pastRun(cmd, args[0])
			if err != nil {
				return err
			}
			shelf, err := findShelf()
			if err != nil {
				return err
			}
			if err := shelf.Save(run, args[1], replace); protocol.Is(err, protocol.CodeBusy) {
				return protocol.Errorf(protocol.CodeUsage, "Choose another name, or add --replace", "%s", protocol.AsError(err).Message)
			} else if err != nil {
				return err
			}
			if err := showRoutine(cmd, shelf, args[1]); err != nil {
				return err
			}
			return offerApproval(cmd, args[1], yes)
		},
	}
	cmd.Flags().BoolVar(&replace, "replace", false, "overwrite a routine of that name")
	cmd.Flags().BoolVar(&yes, "yes", false, approveHelp)
	return cmd
}

// offerApproval lets the user approve a routine's unclear steps once, not at every run.
func offerApproval(cmd *cobra.Command, name string, yes bool) error {
	shelf, err := findShelf()
	unclear := shelf.Describe(name).Unclear
	if err != nil || len(unclear) == 0 {
		return err
	}
	fmt.Fprintln(os.Stderr, "Nothing shows these steps to be harmless:")
	for _, step := range unclear {
		fmt.Fprintln(os.Stderr, "  "+line(step))
	}
	if !yes && attended() {
		reply, err := ask(cmd.Context(), protocol.Question{Kind: protocol.QuestionApprove, Text: "Let the routine take them without asking"})
		if err != nil {
			return err
		}
		yes = reply.Yes
	}
	if !yes {
		fmt.Fprintln(os.Stderr, "They will ask at every run. To approve them, write `approved: true` on each in the routine's file.")
		return nil
	}
	fmt.Fprintln(os.Stderr, "They are approved.")
	return shelf.Approve(name)
}

// describeRoutines asks a host if there is one, since only that knows its profile's schedules.
func describeRoutines(cmd *cobra.Command, shelf routine.Shelf) (list []protocol.Routine, err error) {
	if len(client.Hosts(cmd.Context(), shelf.Home)) == 0 {
		return shelf.List(), nil
	}
	err = callHost(cmd, protocol.MethodRoutineList, nil, &list)
	return list, err
}

func showRoutine(cmd *cobra.Command, shelf routine.Shelf, name string) error {
	about := shelf.Describe(name)
	list, _ := describeRoutines(cmd, shelf) // With several profiles to choose from, it shows no schedule.
	if at := slices.IndexFunc(list, func(r protocol.Routine) bool { return r.Name == name }); at >= 0 {
		about = list[at]
	}
	if about.Error != nil {
		return about.Error
	}
	fmt.Printf("%s: %s\n", line(about.Name), line(about.Task))
	for i, step := range about.Steps {
		fmt.Printf("  %d. %s\n", i+1, line(step))
	}
	for _, param := range about.Params {
		fmt.Printf("  --set %s=%q\n", param.Name, param.Default)
	}
	if about.Cron != "" {
		fmt.Printf("  scheduled: %s%s\n", line(about.Cron), asFlags(about.Values))
	}
	if about.ScheduleError != nil {
		fmt.Println("  " + line(about.ScheduleError.Error()))
	}
	fmt.Println(line(about.Path))
	return nil
}

func asFlags(values map[string]string) (flags string) {
	for _, name := range slices.Sorted(maps.Keys(values)) {
		flags += fmt.Sprintf(" --set %s=%q", line(name), values[name])
	}
	return flags
}

func routinesCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use: "routines [NAME]", Short: "List the routines, or show one", Args: cobra.MaximumNArgs(1), ValidArgsFunction: routineNames,
		RunE: func(cmd *cobra.Command, args []string) error {
			shelf, err := findShelf()
			if err != nil {
				return err
			}
			if len(args) == 1 {
				return showRoutine(cmd, shelf, args[0])
			}
			list, err := describeRoutines(cmd, shelf)
			if err != nil {
				return err
			}
			listRoutines(list)
			return nil
		},
	}
	cmd.AddCommand(&cobra.Command{
		Use: "delete NAME", Short: "Delete a routine and its schedules", Args: cobra.ExactArgs(1), ValidArgsFunction: routineNames,
		RunE: func(_ *cobra.Command, args []string) error {
			shelf, err := findShelf()
			if err != nil {
				return err
			}
			return shelf.Delete(args[0])
		},
	})
	return cmd
}

func listRoutines(list []protocol.Routine) {
	if len(list) == 0 {
		fmt.Println("There are no routines yet. Keep a run with `passo save RUN NAME`.")
		return
	}
	rows := [][]string{{"NAME", "NEXT RUN", "TASK"}}
	for _, about := range list {
		if fault := cmp.Or(about.Error, about.ScheduleError); fault != nil {
			about.Task = fault.Message
		}
		rows = append(rows, []string{about.Name, clock(about.Next), about.Task})
	}
	printColumns(rows)
}

func routineNames(_ *cobra.Command, args []string, _ string) (names []string, _ cobra.ShellCompDirective) {
	if shelf, err := findShelf(); err == nil && len(args) == 0 {
		for _, about := range shelf.List() {
			names = append(names, about.Name)
		}
	}
	return names, cobra.ShellCompDirectiveNoFileComp
}

func scheduleCommand() *cobra.Command {
	var set []string
	var yes bool
	cmd := &cobra.Command{
		Use: "schedule NAME CRON|off", Short: "Run a routine at set times, while its browser profile is open",
		Example: `  passo schedule timesheet "30 9 * * mon-fri"`, Args: cobra.ExactArgs(2), ValidArgsFunction: routineNames,
		RunE: func(cmd *cobra.Command, args []string) (err error) {
			wanted := protocol.Schedule{Name: args[0]}
			if args[1] != "off" {
				wanted.Cron = args[1]
				if _, wanted.Values, err = valuesFor(wanted.Name, set); err != nil {
					return err
				}
				if len(set) == 0 {
					wanted.Values = nil // A new time keeps the values.
				}
			}
			var about protocol.Routine
			if err := callHost(cmd, protocol.MethodRoutineSchedule, wanted, &about); err != nil {
				return err
			}
			if about.Next == "" {
				fmt.Printf("%s has no schedule\n", line(wanted.Name))
				return nil
			}
			fmt.Printf("%s runs next at %s%s\n", line(wanted.Name), clock(about.Next), asFlags(about.Values))
			return offerApproval(cmd, wanted.Name, yes)
		},
	}
	cmd.Flags().BoolVar(&yes, "yes", false, approveHelp)
	cmd.Flags().StringArrayVar(&set, "set", nil, setHelp)
	return cmd
}

// valuesFor reads --set flags for a routine, and returns its parameters too.
func valuesFor(name string, set []string) ([]protocol.Param, map[string]string, error) {
	shelf, err := findShelf()
	if err != nil {
		return nil, nil, err
	}
	saved, err := shelf.Load(name)
	if err != nil {
		return nil, nil, err
	}
	values := map[string]string{}
	for _, pair := range set {
		param, value, found := strings.Cut(pair, "=")
		if !found {
			return nil, nil, protocol.Errorf(protocol.CodeUsage, "Write it as --set NAME=VALUE", "%q gives no value", pair)
		}
		values[param] = value
	}
	if _, err := saved.Values(values); err != nil {
		return nil, nil, err
	}
	return saved.Parameters(), values, resolveFiles(saved.Parameters(), values, ".")
}

// resolveFiles makes the paths among values absolute, since the host works in another folder.
func resolveFiles(params []protocol.Param, values map[string]string, dir string) (err error) {
	for _, param := range params {
		if path := values[param.Name]; param.File && path != "" && !filepath.IsAbs(path) {
			if values[param.Name], err = filepath.Abs(filepath.Join(dir, path)); err != nil {
				return err
			}
		}
	}
	return nil
}
