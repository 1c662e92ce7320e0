package e2e

import (
	"context"
	"encoding/json"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"strconv"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/remote"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"passo/host/e2e/harness"
	"passo/protocol"
)

// safetyTabs lets a test do to a browser's tabs what a user could.
func safetyTabs(t testing.TB, b *harness.Browser) *uiBrowser {
	ctx, cancel := remote.NewAllocator(context.Background(), b.DevTools(t), remote.NoModifyURL)
	t.Cleanup(cancel)
	ctx, cancel = chromedp.NewContext(ctx, chromedp.WithErrorf(func(string, ...any) {}))
	t.Cleanup(cancel)
	require.NoError(t, chromedp.Do(ctx))
	return &uiBrowser{Browser: b, ctx: ctx}
}

// safetyPage attaches to a tab and leaves it open afterwards.
func safetyPage(t *testing.T, tabs *uiBrowser, url string) *uiPage {
	ctx, cancel := chromedp.NewContext(tabs.ctx, chromedp.WithTargetID(tabs.target(t, "page", url)), chromedp.WithDetachOnCancel())
	t.Cleanup(cancel)
	require.NoError(t, chromedp.Do(ctx))
	return &uiPage{t: t, ctx: ctx}
}

const loginPage = `<title>Sign in</title><h1>Sign in</h1>
	<form onsubmit="document.body.innerHTML = word.value == 'Tr0ub4dor' ? '<h1>Your orders</h1>' : 'Wrong'; return false">
	<label>Password <input type="password" id="word"></label><button>Sign in</button></form>`

func TestSingleStepsAskBeforeRisksAndOtherSites(t *testing.T) {
	b := harness.Shared(t)
	other := harness.ServeHTML(t, "<h1>Elsewhere</h1>")
	site := harness.ServeHTML(t, `<button onclick="this.remove()">Delete</button> <a href="`+other+`">Partner</a>`)
	require.Zero(t, b.Passo(t, "open", site).Code)
	id := func(text string) string { return strconv.Itoa(b.Row(t, text, "").ID) }

	refused := b.Passo(t, "act", "click", id("Delete"))
	assert.Equal(t, 3, refused.Code)
	assert.Contains(t, refused.Stderr, `may delete or cancel something: click button "Delete"`)
	assert.Zero(t, b.Passo(t, "act", "click", id("Delete"), "--yes").Code)
	assert.Equal(t, 3, b.Passo(t, "act", "click", id("Partner")).Code)

	assert.Contains(t, b.Passo(t, "sites", "deny", other).Stdout, "deny  127.0.0.1:")
	assert.Contains(t, b.Passo(t, "act", "click", id("Partner"), "--yes").Stderr, "denied sites")
	b.Passo(t, "sites", "allow", other)
	assert.Zero(t, b.Passo(t, "act", "click", id("Partner")).Code)
	b.Passo(t, "sites", "deny", other)
	for _, command := range []string{"read", "look"} {
		assert.Contains(t, b.Passo(t, command).Stderr, "denied sites")
	}
	assert.Contains(t, b.Passo(t, "sites", "ask", other).Stdout, "No site")
}

func TestLoginIsHandedOverAndTheRunGoesOn(t *testing.T) {
	b := harness.Shared(t)
	tabs := safetyTabs(t, b)
	site := harness.ServeHTML(t, loginPage)
	b.Decide(t, harness.Script(harness.Done("Your orders", "")))
	run := b.Run(t, protocol.MethodRunStart, protocol.Task{Text: "Show my orders", URL: site}, func(question protocol.Question) protocol.Reply {
		assert.Equal(t, protocol.QuestionHandOver, question.Kind)
		uiEval[bool](safetyPage(t, tabs, site), `word.value = "Tr0ub4dor", document.forms[0].requestSubmit(), true`)
		return protocol.Reply{Yes: true}
	})
	assert.Equal(t, protocol.StatusDone, run.Status, run.Error)
}

func TestPasswordInTheTaskIsTypedButNeverStored(t *testing.T) {
	b := harness.Shared(t)
	b.Decide(t, harness.Script(harness.Type("Password", "SECRET_1", true), harness.Done("Your orders", "")))
	run := b.Run(t, protocol.MethodRunStart, protocol.Task{Text: "Sign in, my password is Tr0ub4dor", URL: harness.ServeHTML(t, loginPage)}, nil)
	require.Equal(t, protocol.StatusDone, run.Status, run.Error)
	shown, err := json.Marshal(run)
	require.NoError(t, err)
	assert.NotContains(t, string(shown), "Tr0ub4dor")

	require.NoError(t, filepath.WalkDir(string(b.Home), func(path string, entry fs.DirEntry, err error) error {
		if err != nil {
			return err
		}
		stored, _ := os.ReadFile(path)
		assert.NotContains(t, string(stored), "Tr0ub4dor", path)
		if info, err := entry.Info(); err == nil && runtime.GOOS != "windows" {
			assert.Zero(t, info.Mode().Perm()&0o077, "%s is open to other users", path)
		}
		return nil
	}))
}

func TestPageCannotReachTheExtensionOrApprove(t *testing.T) {
	b := harness.Shared(t)
	tabs := safetyTabs(t, b)
	site := harness.ServeHTML(t, `<button onclick="document.title = 'paid'">Pay now</button>`)
	b.Decide(t, harness.Script(harness.Click("Pay now", "")))
	run := b.Run(t, protocol.MethodRunStart, protocol.Task{Text: "Pay", URL: site}, func(question protocol.Question) protocol.Reply {
		var runs []protocol.Run
		require.NoError(t, b.Call(t, protocol.MethodRunList, nil, &runs))
		// The page is given even the ids, which it could not know.
		reached := uiEval[[]string](safetyPage(t, tabs, site), fmt.Sprintf(`(async () => {
			const request = {ui: "call", method: "run.reply", params: {run: %q, question: %q, yes: true}};
			postMessage(request, "*");
			const ways = {
				message: () => chrome.runtime.sendMessage(%q, request),
				port: () => chrome.runtime.connect(%[3]q),
				panel: () => fetch("%[4]s/panel.html"),
				pairing: () => fetch("%[4]s/pairing.json"),
			};
			const reached = [];
			for (const [name, way] of Object.entries(ways)) try { await way(); reached.push(name) } catch {}
			return reached;
		})()`, runs[len(runs)-1].ID, question.ID, protocol.ExtensionID, uiOrigin))
		assert.Empty(t, reached)
		return protocol.Reply{}
	})
	assert.Equal(t, protocol.StatusStopped, run.Status)
	assert.NotEqual(t, "paid", b.Look(t).Title)
}
