package e2e

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"passo/host/e2e/harness"
	"passo/protocol"
)

const seeLayerPage = `<style>
	.veil{position:fixed;inset:0;background:#0008;z-index:5}
	.panel{position:fixed;top:200px;left:400px;width:400px;height:200px;background:#fff;z-index:6}
	.corner{position:absolute;top:8px;right:8px;width:24px;height:24px}
</style>`

func TestSeeLayers(t *testing.T) {
	const content = `<p style="margin-top:80px">Story</p>`
	tests := []struct {
		name, html string
		// layers has the text of each, from bottom to top, with "!" before a modal one.
		layers, covered string
	}{
		{"veil around a panel", content + `<div class=veil><div class=panel>Offer<div class=corner>` + seeCross + `</div></div></div>`, "!Offer close", "Story"},
		{"veil beside a panel, with an icon drawn by styles", content + `<div class=veil></div><div class=panel>Offer<div class=corner></div></div>`, "!Offer close", "Story"},
		{"panel that is not fixed", content + `<div class=veil></div><div class=panel style="position:absolute;height:400px">Offer</div>`, "!Offer", "Story"},
		{"native dialog", content + `<dialog id=d>Sure?</dialog><script>d.showModal()</script>`, "!Sure?", "Story"},
		{"in a closed shadow root", content + `<div><template shadowrootmode=closed><div style="position:fixed;inset:0;background:#0008"><p>Consent</p></div></template></div>`, "!Consent", "Story"},
		{"stacked", content + `<div class=veil style="z-index:9"><div class=panel>Upper</div></div><div class=veil><div class=panel>Lower</div></div>`, "!Lower; !Upper", "Story; Lower"},
		{"opened from inside another", content + `<div class=veil><div class=panel>Basket<div class=veil><div class=panel>Remove it?</div></div></div></div>`, "!Basket; !Remove it?", "Story; Basket"},
		{"banner that calls itself modal", content + `<div role=dialog aria-modal=true style="position:fixed;inset:auto 0 0;background:#eee">Cookies <button>Reject</button></div>`, "Cookies Reject", ""},
		{"fixed header, side column and floating button", `<header style="position:fixed;inset:0 0 auto;background:#eee"><a href=/>Home</a></header>
			<div style="position:fixed;inset:40px auto 0 0;width:200px"><button>Inbox</button><button>Sent</button></div>
			<p style="margin:80px 300px">Story</p><button style="position:fixed;right:9px;bottom:9px">Top</button>`, "", ""},
		{"application fixed to the window", `<div style="position:fixed;inset:0;background:#fff">` + content + `</div>`, "", ""},
		{"dialog inside such an application", `<div style="position:fixed;inset:0;background:#fff">` + content + `<div class=veil><div class=panel>Offer</div></div></div>`, "!Offer", "Story"},
		{"wallpaper", `<div class=veil style="z-index:-1;background:#0001"></div>` + content, "", ""},
		{"veil that lets clicks through", content + `<div class=veil style="pointer-events:none;opacity:0"><div class=panel>Later</div></div>`, "", ""},
		{"open list of choices", content + `<ul role=listbox class=panel><li role=option>Red<li role=option>Blue</ul>`, "Red Blue", ""},
		{"frame as a popup", content + `<iframe class=veil style="width:100%;height:100%" srcdoc="<p style='background:#fff'>Join</p>"></iframe>`, "!", "Story"},
	}
	for _, tt := range tests {
		t.Run(tt.name, func(t *testing.T) {
			now := seePage(t, seeLayerPage+tt.html)
			var layers, covered []string
			for _, layer := range now.Layers {
				layers = append(layers, map[bool]string{true: "!"}[layer.Modal]+strings.TrimSuffix(layer.Text, "Join"))
			}
			for _, row := range now.Rows {
				if row.Covered {
					covered = append(covered, row.Text)
				}
			}
			assert.Equal(t, tt.layers, strings.TrimSpace(strings.Join(layers, "; ")))
			assert.Equal(t, tt.covered, strings.Join(covered, "; "))
		})
	}
}

func TestSeeALayersPanelAndTypedText(t *testing.T) {
	b := harness.Shared(t)
	// The listener copies the value into its attribute, as React does.
	now := seePage(t, seeLayerPage+`<p>Story</p><div class=veil><div class=panel>
		<input aria-label=Address value=me@example.com oninput="this.defaultValue=this.value"></div></div>`)
	require.Len(t, now.Layers, 1)
	assert.Equal(t, [4]int{400, 200, 400, 200}, now.Layers[0].Box)
	assert.False(t, now.Layers[0].Typed, "a value that came with the page")

	field := b.Row(t, "Address", "")
	assert.Equal(t, now.Layers[0].ID, field.Layer)
	b.Act(t, protocol.Action{Verb: protocol.VerbType, ID: field.ID, Value: "sam@example.com"})
	assert.True(t, b.Look(t).Layers[0].Typed)
	assert.True(t, b.Row(t, "Address", "").Focused)
}
