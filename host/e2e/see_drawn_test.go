package e2e

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"passo/host/e2e/harness"
	"passo/host/internal/page"
	"passo/protocol"
)

const seeDrawnStyle = `<style>
	.line{display:flex;justify-content:space-between;width:500px}
	.hand,.trigger,.entry{cursor:pointer}
	.track{width:40px;height:22px;border-radius:11px;background:#bbb;cursor:pointer}
	.knob{width:18px;height:18px;margin-left:2px;border-radius:9px;background:#fff}
	.checkbox,.radio-dot{width:16px;height:16px;border:1px solid}
	.wrap{position:relative}
	.menu{position:absolute;display:none;background:#fff}
	.menu.open{display:block}
</style>`

// seeControl describes a control by all that a planner is told of it.
func seeControl(row protocol.Row) string {
	if !row.Clickable {
		return ""
	}
	line := fmt.Sprintf("%s %s (%s)", row.Role, row.Text, page.State(row))
	if len(row.Options) > 0 {
		line += fmt.Sprintf(" %s%q", row.Input, row.Options)
	}
	return strings.TrimSuffix(line, " ()")
}

func TestSeeDrawnToggles(t *testing.T) {
	const titled = `<div class=line><div><div>Week numbers</div><div>Show them in the calendar</div></div>`
	star := func(fill string) string {
		return `<button><svg class=icon-star width=24 height=24><path d="M12 2l3 7h7l-6 5 2 8-6-5-6 5 2-8-6-5h7z" stroke=#333 fill=` + fill + ` /></svg></button>`
	}
	font := func(class, text string) string {
		return `<button><i class="` + class + `" style="display:block;width:20px;height:20px;overflow:hidden">` + text + `</i></button>`
	}
	seeCases(t, []seeCase{
		{"switch with a class", seeDrawnStyle + titled + `<div class="track on"><div class=knob></div></div></div>`, "switch Week numbers (checked)"},
		{"switch that is off", titled + `<div class=track><div class=knob></div></div></div>`, "switch Week numbers (unchecked)"},
		{"switch known by its knob", titled + `<div class=track><div class=knob style="margin-left:20px"></div></div></div>`, "switch Week numbers (checked)"},
		{
			"switch whose knob a style sheet draws",
			`<style>.t1::after{content:"";display:block;width:18px;height:18px;background:#fff} .t2::after{translate:100%}</style>` +
				titled + `<div class="track t1"></div></div>` + titled + `<div class="track t1 t2"></div></div>`,
			"switch Week numbers (unchecked); switch Week numbers (checked)",
		},
		{"stars by their ink", star("none") + star("gold") + star("#ccc"), "button star (unchecked); button star (checked); button star (unchecked)"},
		{"hearts", `<button>♡</button><button>♥</button>`, "button favourite (unchecked); button favourite (checked)"},
		{"hollow and solid icons", font("far fa-bookmark", "") + font("fas fa-bookmark", ""), "button bookmark (unchecked); button bookmark (checked)"},
		{"ligatures", font("material-icons", "star_border") + font("material-icons", "star"), "button star (unchecked); button star (checked)"},
		{"slider over a hidden checkbox", titled + `<label class=track><input type=checkbox checked hidden></label></div>`, "checkbox Week numbers (checked)"},
		{"stars", `<button class="mail-star starred">★</button><button class=mail-star>☆</button>`, "button star (checked); button star (unchecked)"},
		{"bookmark", `<button class="bookmark is-active">` + seeDisc + `</button>`, "button bookmark (checked)"},
		{"checkbox", `<div class="line hand"><div class="checkbox checked"></div><span>Gift wrap</span></div>`, "checkbox Gift wrap (checked)"},
		{
			"radio cards",
			`<div class="hand radio-card selected"><div>Monthly</div><div>Pay as you go</div></div><div class="hand radio-card"><div>Yearly</div><div>Two months free</div></div>`,
			"radio Monthly (checked); radio Yearly (unchecked)",
		},
		{"label with small print", `<label><input type=radio><span>Post</span> <span class=description>Takes a week</span></label>`, "radio Post (unchecked)"},
		{
			"clipped radios behind icons",
			`<span class=hand><label for=s1 class=hand>` + seeDisc + `<span style="` + seeUnseen + `">1 Star</span></label><input id=s1 type=radio style="` + seeUnseen + `"></span>`,
			"radio 1 Star (unchecked)",
		},
	}, seeControl)
}

func TestSeeDrawnLists(t *testing.T) {
	list := func(shown, class string) string {
		return `<div class=wrap><div class=trigger>` + shown + `</div><div class="` + class + `">
			<div class="entry selected"><span>✓</span>Light</div><div class=entry>Dark</div></div></div>`
	}
	const box = `<div style="width:300px;padding:6px;border:1px solid"><input role=combobox style="width:1px;opacity:0" `
	seeCases(t, []seeCase{
		{"closed", seeDrawnStyle + `<label>Theme</label>` + list("Light ▾", "menu"), `combobox Theme (collapsed, value=Light) select["Light" "Dark"]`},
		{"open", `<label>Theme</label>` + list("Light", "menu open"), `combobox Theme (expanded, value=Light) select["Light" "Dark"]; option Light (selected); option Dark`},
		{"trigger that names itself", list("Look", "menu"), `combobox Look (collapsed, value=Light) select["Light" "Dark"]`},
		{
			"menu of commands",
			`<div class=wrap><button>Actions</button><ul class=menu><li><a href=/copy>Copy</a><li class=divider><li><button>Delete</button></ul></div>`,
			`button Actions (collapsed) ["Copy" "Delete"]`,
		},
		{"see-through input with a value", box + `aria-label=Fruit><span>Apple</span></div>`, "combobox Fruit (value=Apple)"},
		{"see-through input with a prompt", box + `aria-label=Fruit><span>Pick one</span></div>`, "combobox Fruit (Pick one)"},
		{
			"see-through input in a trigger",
			`<div class=wrap><div class=trigger>` + box + `aria-label=Nut><span>Pick one</span></div></div><ul role=listbox hidden><li role=option>Pecan<li role=option>Almond</ul></div>`,
			"combobox Nut (Pick one)",
		},
		{"a prompt is no value", `<label>Theme</label>` + strings.Replace(list("Choose a theme", "select-list menu"), "entry selected", "entry", 1), `combobox Theme (collapsed) select["Light" "Dark"]`},
		{
			"equal options in two groups",
			`<select aria-label=Town><optgroup label=England><option>Newport<option>Ryde</optgroup><optgroup label=Wales><option selected>Newport</select>`,
			`combobox Town (value=Newport (Wales)) select["Newport (England)" "Ryde" "Newport (Wales)"]`,
		},
		{
			"editor that draws its lines",
			`<label for=k>Footer</label><div style="height:60px;cursor:text"><textarea id=k style="` + seeUnseen + `"></textarea><div class=gutter>1</div><pre>Open daily</pre></div>`,
			"textbox Footer (value=Open daily)",
		},
	}, func(row protocol.Row) string {
		row.Text = strings.TrimSpace(strings.TrimPrefix(row.Text, "✓"))
		return seeControl(row)
	})
}

func TestSeePicturesAndIcons(t *testing.T) {
	const ligature = `<span class=material-icons style="display:inline-block;width:24px;overflow:hidden">`
	const icon = `style="display:inline-block;width:16px;height:16px"></i>`
	seeCases(t, []seeCase{
		{"ligature beside words", `<p>` + ligature + `check_circle</span><span>Pinned</span></p>`, "text Pinned"},
		{"ligature as a button", `<button>` + ligature + `shopping_cart</span></button>`, "button shopping cart"},
		{"icon with a count", `<button><i class=icon-heart ` + icon + ` 12</button>`, "button 12 (favourite)"},
		{"icon named by its action", `<div data-action=toggleGrid style="width:24px;height:24px"></div>`, "button toggle grid"},
		{"ticks in cells", `<table><tr><td>Export<td><i class="fa fa-check" ` + icon + `<td><i class="fa fa-times" ` + icon + `</table>`, "text Export; text yes; text no"},
		{"tick known by its line", `<table><tr><td>Export<td><svg width=24 height=24><path d="M20 6 9 17l-5-5" fill=none stroke=#000 /></svg></table>`, "text Export; text yes"},
		{"shapes of a drawing", `<svg width=200 height=90><circle cx=30 cy=30 r=20 style="cursor:pointer"><title>Seat A1</title></circle></svg>`, "button Seat A1"},
		{"shape named in the code", `<svg width=200 height=90><rect width=90 height=40 data-name="South wing" onclick="pick()" /></svg>`, "button South wing"},
		{"floating label", `<p>Your details</p><div class=wrap style="position:relative"><input value=Ann><span style="position:absolute;left:4px;top:-6px">Given name</span></div>`, "text Your details; textbox Given name; text Given name"},
		{
			"areas of a picture",
			`<img usemap=#m alt=Floors width=200 height=90><map name=m><area href=/n alt=North coords="0,0,90,90"></map>`,
			"link North; img Floors",
		},
		{"icon of a set, and no cross", `<button><svg class=octicon-smiley width=24 height=24><circle cx=12 cy=12 r=10 fill=none stroke=#000 stroke-width=2 /></svg></button>`, "button smiley"},
		{"tooltip with an access key", `<a href=/ title="Edit this page [e]">` + seeDisc + `</a>`, "link Edit this page"},
		{"checkbox under a header", `<table><tr><th>Page<th>Delete<tr><td><a href=/>Fees</a><td><input type=checkbox name=del></table>`, "text Page; text Delete; link Fees; checkbox Delete"},
		{"drawn title", `<div class=section-title style="font-weight:600">Billing</div>`, "heading Billing"},
		{"a badge is no notice", `<span class="badge badge-success">Approved</span>`, "text Approved"},
	}, func(row protocol.Row) string { return row.Role + " " + row.Text })
}

func TestSeeWhatIsCurrent(t *testing.T) {
	seeCases(t, []seeCase{
		{"entry of a menu", `<ul><li class=active><a href=/a>Open</a><li><a href=/b>Closed</a></ul>`, "link Open (selected); link Closed"},
		{
			"ringed swatch",
			`<style>.swatch{width:20px;height:20px;cursor:pointer}</style><div><p class=swatch title=red style="border:2px solid"><p class=swatch title=teal><p class=swatch title=blue></div>`,
			"button red (selected); button teal; button blue",
		},
		{"an active user", `<p>Added by <a class="user active" href=/u>Ana</a> in <a href=/m>May</a></p>`, "link Ana; link May"},
		{"active users", `<div><a class="user active" href=/u>Ana</a> <a class="user active" href=/v>Bo</a></div>`, "link Ana; link Bo"},
	}, seeControl)
}

func TestSeeAnOpenMenuIsALayerWithIdsOfItsOwn(t *testing.T) {
	b := harness.Shared(t)
	// The list takes the trigger's place, and nothing in the markup says what either is.
	seePage(t, `<div id=box><div style="cursor:pointer">Weekly</div></div><script>box.onclick=()=>{
		box.innerHTML='<div class=picker style="position:absolute;background:#fff;box-shadow:0 0 4px">'+
		'<div style="cursor:pointer">Weekly</div><div style="cursor:pointer">Daily</div></div>'}</script>`)
	trigger := b.Row(t, "Weekly", "")
	b.Act(t, protocol.Action{Verb: protocol.VerbClick, ID: trigger.ID})
	now := b.Look(t)
	require.Len(t, now.Layers, 1)
	assert.True(t, now.Layers[0].Menu)
	option := b.Row(t, "Weekly", "")
	assert.Equal(t, now.Layers[0].ID, option.Layer)
	assert.NotEqual(t, trigger.ID, option.ID)
}
