package e2e

import (
	"fmt"
	"runtime"
	"strconv"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/heapprofiler"
	cdpruntime "github.com/chromedp/cdproto/runtime"
	"github.com/chromedp/chromedp"
	"github.com/stretchr/testify/require"

	"passo/host/e2e/harness"
	"passo/protocol"
)

// BenchmarkMemory takes 1,000 actions on a page that replaces its 50 items at
// each click. It prints the live heap, after a collection, of the host, the
// service worker and the page with its content script.
func BenchmarkMemory(b *testing.B) {
	const actions, every = 1000, 200
	box := harness.Start(b, harness.Options{})
	site := harness.ServeHTML(b, `<input aria-label="Note"><button onclick="redraw()">More</button><ul id="list"></ul><script>
		let n = 0;
		const redraw = () => list.innerHTML = Array.from({length: 50}, () => "<li>Item " + n++ + " <button>Pick</button>").join("");
		redraw()</script>`)
	box.Open(b, site)
	note, more := box.Row(b, "Note", "").ID, box.Row(b, "More", "").ID
	tabs := safetyTabs(b, box)
	scriptHeap := func(kind, prefix string) float64 {
		ctx, cancel := chromedp.NewContext(tabs.ctx, chromedp.WithTargetID(tabs.find(kind, prefix)), chromedp.WithDetachOnCancel())
		defer cancel()
		_, err := chromedp.Call(ctx, heapprofiler.CollectGarbage, cdp.Empty{})
		require.NoError(b, err)
		usage, err := chromedp.Call(ctx, cdpruntime.GetHeapUsage, cdp.Empty{})
		require.NoError(b, err)
		return (usage.UsedSize + usage.EmbedderHeapUsedSize) / 1024
	}
	for b.Loop() {
		var table strings.Builder
		for taken := 1; taken <= actions; taken++ {
			if taken%2 == 0 {
				box.Act(b, protocol.Action{Verb: protocol.VerbClick, ID: more})
			} else {
				box.Act(b, protocol.Action{Verb: protocol.VerbType, ID: note, Value: strconv.Itoa(taken % 10)})
			}
			if taken%every == 0 {
				var host runtime.MemStats
				runtime.GC()
				runtime.GC() // The second empties the pools.
				runtime.ReadMemStats(&host)
				fmt.Fprintf(&table, "\n%4d actions: host %d KiB in %d goroutines, worker %.0f KiB, page %.0f KiB",
					taken, host.HeapAlloc/1024, runtime.NumGoroutine(), scriptHeap("service_worker", uiOrigin), scriptHeap("page", site))
			}
		}
		b.Log(table.String())
	}
}
