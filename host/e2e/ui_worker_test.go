package e2e

import (
	"fmt"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"passo/host/e2e/harness"
)

func uiSelection(t *testing.T, b *uiBrowser) {
	site := harness.ServeHTML(t, "<p>Water the ferns</p>")
	b.visit(t, site)
	panel := b.openPanel(t, site)
	panel.press("Settings")
	panel.until(`await chrome.contextMenus.update("selection", {}) ?? true`)

	// A headless browser has no context menu, so its event is raised by hand.
	ctx, cancel := chromedp.NewContext(b.ctx, chromedp.WithTargetID(b.target(t, "service_worker", uiOrigin)), chromedp.WithDetachOnCancel())
	defer cancel()
	_, err := chromedp.Run(ctx, chromedp.Evaluate[bool](`chrome.contextMenus.onClicked.dispatch({selectionText: "Water the ferns"}), true`))
	require.NoError(t, err)
	panel.until(`document.querySelector("textarea")?.value == "Water the ferns"`)
	assert.Empty(t, panel.text(".run"), "a page's text does not run by itself")
	panel.fill("textarea", "")
}

func uiContentScript(t *testing.T, b *uiBrowser) {
	site := harness.ServeHTML(t, "<h1>A page</h1>")
	b.visit(t, site)
	panel := b.openPanel(t, site)
	const ask = `() => chrome.runtime.sendMessage({ui: "call", method: "run.list"}).then((reply) => !!reply, () => false)`
	assert.True(t, uiEval[bool](panel, "("+ask+")()"), "the panel gets a reply")
	assert.False(t, uiEval[bool](panel, fmt.Sprintf(`chrome.tabs.query({url: "%s/*"})
		.then(([tab]) => chrome.scripting.executeScript({target: {tabId: tab.id}, func: %s}))
		.then(([{result}]) => result)`, site, ask)))
}
