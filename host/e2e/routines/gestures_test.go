package routines

import (
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/stretchr/testify/assert"

	"passo/host/e2e/harness"
)

// mouse sends one event of a real mouse, at the middle of a row of the page below.
func mouse(kind input.DispatchMouseEventType, button input.MouseButton, row, count int) chromedp.Action[chromedp.Void] {
	return chromedp.MouseEvent(kind, 20, float64(row*40+20), chromedp.ButtonType(button), chromedp.ClickCount(count))
}

func TestRecordingKeepsGestures(t *testing.T) {
	b := harness.Shared(t)
	url := harness.ServeHTML(t, `<style>body, p { margin: 0; line-height: 40px; user-select: none }</style>
		<p ondblclick="out.append('Opened ')">Oak shelf<p oncontextmenu="out.append('Menu '); return false">Budget
		<p onpointerdown="held = true">Paint fence<p onpointerup="held && out.append('Moved')">Done<p id=out role=status>`)
	const down, up, move = input.DispatchMouseEventTypeMousePressed, input.DispatchMouseEventTypeMouseReleased, input.DispatchMouseEventTypeMouseMoved
	const left, right = input.MouseButtonLeft, input.MouseButtonRight
	saved := show(t, b, url, "gestures", "Opened Menu Moved", 3,
		mouse(down, left, 0, 1), mouse(up, left, 0, 1), mouse(down, left, 0, 2), mouse(up, left, 0, 2),
		mouse(down, right, 1, 1), mouse(up, right, 1, 1),
		mouse(down, left, 2, 1), mouse(move, left, 3, 0), mouse(up, left, 3, 1))
	assert.Len(t, saved.Steps, 4, "three gestures and the check: %q", saved.Steps)
	run := passo(t, b, "run", "gestures", "--yes")
	assert.Equal(t, "done", run.Status, run.Error.Message)
	assert.Contains(t, b.Read(t), "Opened Menu Moved")
}
