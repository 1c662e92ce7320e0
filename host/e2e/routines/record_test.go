package routines

import (
	"context"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/target"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/remote"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"passo/host/e2e/harness"
	"passo/protocol"
)

// show records a person's hands on a page, and saves the routine once it has
// so many steps and the page shows its result.
func show(t *testing.T, b *harness.Browser, url, name, result string, steps int, hands ...chromedp.Action[chromedp.Void]) protocol.Routine {
	t.Helper()
	b.Decide(t, harness.Script(harness.Done("", "")))
	tab := b.Run(t, protocol.MethodRunStart, protocol.Task{Text: "Open the page", URL: url}, nil).Tab

	ctx, cancel := context.WithTimeout(t.Context(), harness.Patience)
	defer cancel()
	ctx, cancel = remote.NewAllocator(ctx, b.DevTools(t), remote.NoModifyURL)
	defer cancel()
	ctx, cancel = chromedp.NewContext(ctx)
	defer cancel()
	require.NoError(t, chromedp.Do(ctx))
	found, err := chromedp.CallBrowser(ctx, target.GetTargets, target.GetTargetsParams{})
	require.NoError(t, err)
	page := found.TargetInfos[slices.IndexFunc(found.TargetInfos, func(info *target.Info) bool { return strings.HasPrefix(info.URL, url) })].TargetID
	_, err = chromedp.CallBrowser(ctx, target.ActivateTarget, target.ActivateTargetParams{TargetID: page})
	require.NoError(t, err)
	ctx, cancel = chromedp.NewContext(ctx, chromedp.WithTargetID(page), chromedp.WithDetachOnCancel())
	defer cancel()

	require.NoError(t, b.Call(t, protocol.MethodRecordStart, protocol.Tab{ID: tab}, nil))
	t.Cleanup(func() { _ = b.Call(t, protocol.MethodRecordDrop, nil, nil) })
	require.NoError(t, chromedp.Do(ctx, hands...))
	var recording protocol.Recording
	require.Eventually(t, func() bool {
		return b.Call(t, protocol.MethodRecordState, nil, &recording) == nil && len(recording.Steps) >= steps && strings.Contains(b.Read(t), result)
	}, harness.Patience, harness.Poll)
	var saved protocol.Routine
	require.NoError(t, b.Call(t, protocol.MethodRecordStop, protocol.RoutineRef{Name: name}, &saved))
	return saved
}

func TestTeachByShowing(t *testing.T) {
	b, s := harness.Shared(t), openShop(t)
	saved := show(t, b, s.url, "shown", "is in your cart", 3,
		chromedp.Click("h1"), chromedp.SendKeys("#for-a", "Robin"), chromedp.Click("#a2 button"))
	assert.Len(t, saved.Steps, 3, "typing, a click and the check: %q", saved.Steps)

	s.redesign(func(d *design) { slices.Reverse(d.Products) })
	run := passo(t, b, "run", "shown", "--set", "gift_for=Kim")
	assert.Equal(t, "done", run.Status, run.Error.Message)
	assert.Equal(t, []string{"Steel Spade for Kim"}, s.added())
}

func TestRecordingCrossesPagesAndKeepsNoSecret(t *testing.T) {
	b := harness.Shared(t)
	url := harness.ServeHTML(t, `<body><script>document.body.innerHTML = location.search
		? '<h1>Details</h1><form onsubmit="this.outerHTML = \'<p role=status>Saved</p>\'; return false">' +
		  '<label>Size <select><option>Small<option>Large</select></label> <label><input type=checkbox> Wrap it</label>' +
		  '<label>Note <input id=note></label> <label>Card number <input id=card></label> <button>Keep</button></form>'
		: '<form><input name=q type=search aria-label=Find></form>'</script>`)
	saved := show(t, b, url, "secretive", "Saved", 6,
		chromedp.SendKeys("[name=q]", "rake\r"), chromedp.WaitVisible("h1"), chromedp.Click("h1"),
		chromedp.SendKeys("select", "L"), chromedp.Click("[type=checkbox]"),
		chromedp.SendKeys("#note", "4111111111111111"), chromedp.SendKeys("#card", "90210555\r"))
	assert.Equal(t, []string{
		`type "{item}" in searchbox "Find" and press Enter`,
		`select "{size}" in combobox "Size" near "Details"`,
		`click checkbox "Wrap it" near "Details"`,
		`type textbox "Note" near "Details" (left to you)`,
		`type textbox "Card number" near "Details" and press Enter (left to you)`,
		`check for status "Saved"`,
	}, saved.Steps)
	file, err := os.ReadFile(saved.Path)
	require.NoError(t, err)
	assert.NotRegexp(t, "41111111|90210555", string(file))
}
