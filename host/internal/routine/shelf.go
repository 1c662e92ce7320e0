package routine

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v3"

	"passo/host/internal/config"
	"passo/host/internal/routine/schedule"
	"passo/protocol"
)

const suffix = ".yaml"

var fileName = regexp.MustCompile(`^[\pL\pN_]([\pL\pN\pM_ -]{0,62}[\pL\pN\pM_])?$`)

// A Shelf is the folder of a home's routines.
type Shelf struct{ Home config.Home }

func (s Shelf) path(name string) (string, error) {
	if !fileName.MatchString(name) {
		return "", protocol.Errorf(protocol.CodeUsage, "Use up to 64 letters, digits, spaces, - and _", "%q cannot name a routine", name)
	}
	return s.Home.Path("routines", name+suffix), nil
}

func (s Shelf) read(name string) (path string, data []byte, err error) {
	if path, err = s.path(name); err != nil {
		return "", nil, err
	}
	if data, err = os.ReadFile(path); errors.Is(err, fs.ErrNotExist) {
		err = protocol.Errorf(protocol.CodeUsage, "See `passo routines` for those that you have", "There is no routine %q", name)
	}
	return path, data, err
}

// Load reads a routine.
func (s Shelf) Load(name string) (Routine, error) {
	path, data, err := s.read(name)
	if err != nil {
		return Routine{}, err
	}
	return parse(path, data)
}

var (
	unknownField = regexp.MustCompile(`field (\S+) not found in type \S+`)
	wrongType    = regexp.MustCompile("cannot unmarshal (!!\\w+)( `.*?`)? into \\S+")
)

func parse(path string, data []byte) (r Routine, err error) {
	var head struct{ Version int }
	_ = yaml.Unmarshal(data, &head) // A fault is met again below.
	if err := config.CheckFormat(path, head.Version, format); err != nil {
		return r, err
	}
	decoder := yaml.NewDecoder(bytes.NewReader(data))
	decoder.KnownFields(true)
	switch err = decoder.Decode(&r); {
	case errors.Is(err, io.EOF):
		err = errors.New("it is empty")
	case err == nil && r.Version < firstFormat:
		err = fmt.Errorf("it lacks the line `version: %d`", format)
	case err == nil:
		err = r.validate()
	}
	if err != nil {
		cause := strings.NewReplacer("yaml: ", "", "unmarshal errors:", "").Replace(err.Error())
		cause = wrongType.ReplaceAllString(unknownField.ReplaceAllString(cause, "there is no field $1"), "the value$2 is of the wrong kind")
		return r, protocol.Errorf(protocol.CodeUsage, "Mend the file, or save the routine again", "Cannot use %s: %s", path, strings.Join(strings.Fields(cause), " "))
	}
	return r, nil
}

// Put writes a routine. Unless replace is set, it refuses a name that is taken.
func (s Shelf) Put(name string, r Routine, replace bool) error {
	path, err := s.path(name)
	if err != nil {
		return err
	}
	if _, err := os.Stat(path); err == nil && !replace {
		return protocol.Errorf(protocol.CodeBusy, "Choose another name, or replace it", "There is already a routine %q", name)
	}
	return write(path, r)
}

// write stores a routine or its syntax tree, but never one that could not be read back.
func write(path string, content any) error {
	var text bytes.Buffer
	encoder := yaml.NewEncoder(&text)
	encoder.SetIndent(2)
	if err := errors.Join(encoder.Encode(content), encoder.Close()); err != nil {
		return err
	}
	if _, err := parse(path, text.Bytes()); err != nil {
		return err
	}
	return config.WriteFile(path, text.Bytes())
}

// Save keeps a run as a routine, or writes its repairs to the routine that it replayed.
func (s Shelf) Save(run protocol.Run, name string, replace bool) error {
	if run.Status != protocol.StatusDone {
		return protocol.Errorf(protocol.CodeUsage, "Save a run that is done", "Run %s is %s", run.ID, run.Status)
	}
	if run.Routine == name && len(run.Repairs) > 0 {
		return s.mend(name, run.Repairs)
	}
	r, err := FromRun(run)
	// Which records a job is done for, and what a query finds, is not in the steps.
	filtered := run.Data != nil && run.Data.Wanted != nil && run.Data.Wanted.Filtered
	if len(run.Ledgers) > 0 || filtered || len(run.Tables) > 0 && (run.Data == nil || run.Offer != nil) || run.Offer != nil && err != nil {
		r, err = Routine{Version: format, Task: literal(run.Task), URL: startOf(run), Plan: true}, nil
	}
	if err != nil {
		return err
	}
	return s.Put(name, r, replace)
}

// edit changes the steps in a file's syntax tree, so that the user's comments stay.
func (s Shelf) edit(name string, change func(r Routine, steps []*yaml.Node) error) error {
	path, data, err := s.read(name)
	if err != nil {
		return err
	}
	r, err := parse(path, data)
	if err != nil {
		return err
	}
	var tree yaml.Node
	if err := yaml.Unmarshal(data, &tree); err != nil || len(r.Steps) == 0 {
		return err
	}
	if err := change(r, valueOf(tree.Content[0], "steps").Content); err != nil {
		return err
	}
	return write(path, &tree)
}

func (s Shelf) mend(name string, repairs []protocol.Repair) error {
	return s.edit(name, func(r Routine, steps []*yaml.Node) error {
		for _, repair := range repairs {
			at := repair.Step - 1
			if at >= len(r.Steps) || !slices.Contains([]protocol.Target{repair.Was, repair.Now}, r.Steps[at].target()) {
				return protocol.Errorf(protocol.CodeStale, "Run it again", "Step %d of %q was edited after that run", repair.Step, name)
			}
			set(steps[at], "role", "!!str", repair.Now.Role)
			set(steps[at], "text", "!!str", repair.Now.Text)
			set(steps[at], "near", "!!str", repair.Now.NearbyText)
			if r.Version > firstFormat && repair.Unclear != r.Steps[at].Unclear {
				set(steps[at], "unclear", "!!bool", strconv.FormatBool(repair.Unclear))
			}
			if r.Steps[at].Approved { // That was for another element.
				set(steps[at], "approved", "!!bool", "false")
			}
		}
		return nil
	})
}

// Approve lets a routine's unclear steps run unasked from now on.
func (s Shelf) Approve(name string) error {
	return s.edit(name, func(r Routine, steps []*yaml.Node) error {
		for at, step := range r.Steps {
			if step.Unclear {
				set(steps[at], "approved", "!!bool", "true")
			}
		}
		return nil
	})
}

func set(mapping *yaml.Node, key, tag, value string) {
	node := valueOf(mapping, key)
	*node = yaml.Node{Kind: yaml.ScalarNode, Tag: tag, Value: value, LineComment: node.LineComment}
}

// valueOf returns the value of a key in a mapping, adding the key if need be.
func valueOf(mapping *yaml.Node, key string) *yaml.Node {
	for i := 0; i+1 < len(mapping.Content); i += 2 {
		if mapping.Content[i].Value == key {
			return mapping.Content[i+1]
		}
	}
	value := &yaml.Node{}
	mapping.Content = append(mapping.Content, &yaml.Node{Kind: yaml.ScalarNode, Value: key}, value)
	return value
}

// Delete removes a routine.
func (s Shelf) Delete(name string) error {
	path, _, err := s.read(name)
	if err != nil {
		return err
	}
	// A schedule that outlived it would run the next routine of that name.
	if err := schedule.Forget(s.Home, name); err != nil {
		return err
	}
	return os.Remove(path)
}

// List describes every routine, by name.
func (s Shelf) List() []protocol.Routine {
	list := []protocol.Routine{}
	entries, _ := os.ReadDir(s.Home.Path("routines")) // There is no folder before the first routine.
	for _, file := range entries {
		if name, ok := strings.CutSuffix(file.Name(), suffix); ok && !strings.HasPrefix(name, ".") {
			list = append(list, s.Describe(name))
		}
	}
	return list
}

// Describe words a routine for a person.
func (s Shelf) Describe(name string) protocol.Routine {
	about := protocol.Routine{Name: name, Path: s.Home.Path("routines", name+suffix)}
	r, err := s.Load(name)
	if err != nil {
		about.Error = protocol.AsError(err)
		return about
	}
	about.Task, about.URL, about.Params = r.Task.fill(nil), r.URL.fill(nil), r.Parameters()
	for _, step := range r.Steps {
		about.Steps = append(about.Steps, step.sentence())
		if step.Unclear && !step.Approved {
			about.Unclear = append(about.Unclear, step.sentence())
		}
	}
	about.Steps = append(about.Steps, r.lastSentence())
	return about
}
