package routine

import (
	"net/url"
	"strings"

	"passo/protocol"
)

// address fills a template that is a web address. Each value stays within the part that it stands in.
func (t Template) address(values, defaults map[string]string) (string, error) {
	var out strings.Builder
	from := 0
	for _, at := range placeholder.FindAllStringIndex(string(t), -1) {
		out.WriteString(string(t[from:at[0]]))
		from = at[1]
		name := t[at[0]:at[1]].only()
		if name == "" {
			out.WriteString("{")
			continue
		}
		escaped, ok := escape(out.String(), values[name], defaults[name])
		if !ok {
			return "", protocol.Errorf(protocol.CodeUsage, "Give another value", "%q cannot stand for %s in the address %s", values[name], name, t)
		}
		out.WriteString(escaped)
	}
	return out.String() + string(t[from:]), nil
}

// escape returns a value as it must be written after the start of an address. The parameter's default
// shows whether it stands for several parts of a path.
func escape(start, value, example string) (string, bool) {
	_, afterScheme, hasScheme := strings.Cut(start, "://")
	if !hasScheme {
		afterScheme = start
	}
	inQuery := strings.Contains(start, "?")
	_, err := url.PathUnescape(value)
	switch {
	case start == "", value == example && err == nil && (strings.Contains(value, "%") || !inQuery && strings.Contains(value, "/")):
		return value, true // A whole address, or a default that is written as part of one.
	case !strings.ContainsAny(afterScheme, "/?#") && !strings.HasPrefix(example, "/"):
		return value, !strings.ContainsAny(value, `/\?#@ `)
	}
	pieces := []string{value}
	if !inQuery && strings.Contains(example, "/") {
		pieces = strings.Split(value, "/")
	}
	for i, piece := range pieces {
		if !inQuery && (piece == "." || piece == "..") {
			return "", false // A browser resolves these however they are escaped.
		}
		pieces[i] = strings.ReplaceAll(url.QueryEscape(piece), "+", "%20")
	}
	return strings.Join(pieces, "/"), strings.ContainsAny(afterScheme, "/?#") || strings.HasPrefix(value, "/")
}
