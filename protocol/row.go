package protocol

// IsField reports whether a row takes typed text. A select, a checkbox and a file input do not.
func (r Row) IsField() bool {
	switch r.Input {
	case "select", "checkbox", "radio", "submit", "button", "image", "reset", "file":
		return false
	case "":
		return r.Role == "textbox" || r.Role == "searchbox" || r.Role == "spinbutton" || r.Role == "slider"
	}
	return true
}

// IsChoice reports whether a row is set by choosing: a select, an option, a checkbox, a radio or a switch.
func (r Row) IsChoice() bool {
	switch r.Role {
	case "checkbox", "radio", "switch", "option", "combobox", "listbox", "menuitemcheckbox", "menuitemradio":
		return !r.IsField()
	}
	return r.Input == "select"
}

// IsProse reports whether a row is a field of many lines.
func (r Row) IsProse() bool { return r.Input == "textarea" || r.Input == "editor" }
