package agent

import (
	"maps"
	"slices"
	"strings"
	"unicode/utf8"

	"passo/protocol"
)

type need int

const (
	never need = iota
	optional
	required
)

// mostValue is the most characters in a value, which must fit a message to the browser.
const mostValue = 100_000

var directions = []string{"", "up", "down", "left", "right", "top", "bottom"}

// grammar says what each verb takes.
var grammar = map[protocol.Verb]struct {
	id, value need
	usage     string
	values    []string
}{
	protocol.VerbClick:   {id: required, value: optional, usage: "click ID [--value double|right]", values: []string{"", protocol.ClickDouble, protocol.ClickRight}},
	protocol.VerbType:    {id: required, value: optional, usage: "type ID --value TEXT [--append | --replace PASSAGE] [--submit]"},
	protocol.VerbSelect:  {id: required, value: required, usage: "select ID --value LABEL"},
	protocol.VerbHover:   {id: required, usage: "hover ID"},
	protocol.VerbPress:   {id: optional, value: required, usage: "press [ID] --value KEY"},
	protocol.VerbScroll:  {id: optional, value: optional, usage: "scroll [ID] --value up|down|left|right|top|bottom", values: directions},
	protocol.VerbDrag:    {id: required, value: required, usage: "drag ID --value ID|TEXT"},
	protocol.VerbUpload:  {id: required, value: required, usage: "upload ID --value PATH"},
	protocol.VerbBack:    {usage: "back"},
	protocol.VerbOpen:    {value: required, usage: "open --value URL"},
	protocol.VerbTab:     {value: required, usage: "tab --value NUMBER|TITLE"},
	protocol.VerbWait:    {value: optional, usage: "wait [--value TEXT]"},
	protocol.VerbDialog:  {value: required, usage: "dialog --value accept|accept:TEXT|dismiss", values: []string{"accept", "dismiss"}},
	protocol.VerbDismiss: {usage: "dismiss"},
}

// Verbs lists every verb, sorted.
func Verbs() []string {
	var names []string
	for _, verb := range slices.Sorted(maps.Keys(grammar)) {
		names = append(names, string(verb))
	}
	return names
}

// Validate checks an action's form, without a page.
func Validate(action protocol.Action) error {
	rule, known := grammar[action.Verb]
	if !known {
		return protocol.Errorf(protocol.CodeUsage, "Use one of "+strings.Join(Verbs(), ", "), "There is no verb %q", action.Verb)
	}
	if length := utf8.RuneCountInString(action.Value + action.Replace); length > mostValue {
		return protocol.Errorf(protocol.CodeUsage, "Enter it by hand", "The value has %d characters, and the limit is %d", length, mostValue)
	}
	keyword := action.Value
	if action.Verb == protocol.VerbDialog {
		keyword, _, _ = strings.Cut(keyword, ":")
	}
	var fault string
	switch {
	case rule.id == required && action.ID == 0:
		fault = "needs a row's id"
	case rule.id == never && action.ID != 0:
		fault = "takes no id"
	case rule.value == required && action.Value == "":
		fault = "needs a value"
	case rule.value == never && action.Value != "":
		fault = "takes no value"
	case rule.values != nil && !slices.Contains(rule.values, keyword):
		fault = "does not take that value"
	case action.Submit && action.Verb != protocol.VerbType:
		fault = "cannot submit"
	case action.Append && action.Verb != protocol.VerbType:
		fault = "cannot append"
	case action.Replace != "" && action.Verb != protocol.VerbType:
		fault = "cannot replace"
	case action.Replace != "" && action.Append:
		fault = "cannot both append and replace"
	default:
		return nil
	}
	return protocol.Errorf(protocol.CodeUsage, "Write it as `"+rule.usage+"`", "The verb %s %s", action.Verb, fault)
}

// ValidateTask checks a task's text.
func ValidateTask(text string) error {
	if strings.TrimSpace(text) == "" {
		return protocol.Errorf(protocol.CodeUsage, `Say what to do, such as "search for a rake and open the first result"`, "The task is empty")
	}
	if length := utf8.RuneCountInString(text); length > protocol.MaxTask {
		return protocol.Errorf(protocol.CodeUsage, "Split it into smaller tasks", "The task has %d characters, and the limit is %d", length, protocol.MaxTask)
	}
	return nil
}
