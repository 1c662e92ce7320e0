package routine

import (
	"regexp"
	"strings"

	"go.yaml.in/yaml/v3"
)

// A Template is text in which {name} stands for a parameter and {{ for a brace.
type Template string

var placeholder = regexp.MustCompile(`\{\{|\{[\pL\pN_]+\}`)

// literal returns the Template that yields text as it is.
func literal(text string) Template { return Template(strings.ReplaceAll(text, "{", "{{")) }

// fill puts values in. A parameter that has none stays as it is written.
func (t Template) fill(values map[string]string) string {
	return placeholder.ReplaceAllStringFunc(string(t), func(found string) string {
		if found == "{{" {
			return "{"
		}
		if value, known := values[strings.Trim(found, "{}")]; known {
			return value
		}
		return found
	})
}

func (t Template) names() []string {
	var names []string
	for _, found := range placeholder.FindAllString(string(t), -1) {
		if found != "{{" {
			names = append(names, strings.Trim(found, "{}"))
		}
	}
	return names
}

// only returns the parameter that is the whole template, if one is.
func (t Template) only() string {
	if names := t.names(); len(names) == 1 && string(t) == "{"+names[0]+"}" {
		return names[0]
	}
	return ""
}

// UnmarshalYAML also takes {name} without quotes, which YAML reads as a mapping.
func (t *Template) UnmarshalYAML(node *yaml.Node) error {
	if node.Kind == yaml.MappingNode && len(node.Content) == 2 && node.Content[1].Value == "" {
		*t = Template("{" + node.Content[0].Value + "}")
		return nil
	}
	return node.Decode((*string)(t))
}
