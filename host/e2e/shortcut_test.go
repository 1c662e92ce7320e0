package e2e

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"passo/host/e2e/harness"
)

// Chrome leaves a command without its key when it has a use of its own for that key.
func TestTheBrowserGrantsTheShortcut(t *testing.T) {
	b, site := uiStart(t, harness.Options{}), harness.ServeHTML(t, "<h1>A page</h1>")
	b.visit(t, site)
	panel := b.openPanel(t, site)
	assert.NotEmpty(t, uiEval[string](panel, `chrome.commands.getAll().then((all) => all.find(({name}) => name == "_execute_action").shortcut)`))
}
