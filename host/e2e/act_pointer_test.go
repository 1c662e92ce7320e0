package e2e

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"passo/protocol"
)

var pointerScenes = []scene{
	{"a person's events in order", `<div id=d>Plain</div><script>for (const type of "pointerover mouseenter pointerdown mousedown pointerup mouseup click".split(" ")) d.addEventListener(type, () => say(type))</script>`,
		[]cue{{"click", "Plain", ""}}, "[pointerover][mouseenter][pointerdown][mousedown][pointerup][mouseup][click]"},
	{"a tab whose link does the work", `<ul role=tablist><li role=tab style="width:200px"><a href="#two" onclick="say('two')">Second</a></ul>`,
		[]cue{{"click", "Second", ""}}, "[two]"},
	{"a toolbar with one pointer for all its buttons", `<style>.tool{display:inline-block;margin:0 30px}.icon{height:16px}</style><div style="cursor:pointer;width:300px">
		<span class="yes tool" onmouseup="say('accept')"><div class=icon></div><div>Accept</div></span><span class="no tool" onmouseup="say('decline')"><div class=icon></div><div>Decline</div></span></div>`,
		[]cue{{"click", "Decline", ""}, {"click", "Accept", ""}}, "[decline][accept]"},
	{"a list that floats out of its control", `<div style="cursor:pointer;width:200px">Sort<ul style="position:absolute;margin:0" onclick="say(event.target.innerText)"><li>Newest<li>Oldest<li>Nearest</ul></div>`,
		[]cue{{"click", "Oldest", ""}}, "[Oldest]"},
	{"a label over a hidden box toggles once", `<input id=c type=checkbox hidden onchange="say(checked)"><label for=c>Gift wrap</label>`,
		[]cue{{"click", "Gift wrap", ""}}, "[true]"},
	{"a button in a closed shadow root", `<div id=h></div><script>const root = h.attachShadow({ mode: "closed" }); root.innerHTML = "<button>Apply</button>"; root.firstChild.onclick = () => say("applied")</script>`,
		[]cue{{"click", "Apply", ""}}, "[applied]"},
	{"a row far down, under a sticky bar", `<nav style="position:fixed;bottom:0;height:120px;width:100%;background:#eee"></nav><div style="height:3000px"></div><button onclick="say('hit')">Last</button><div style="height:130px"></div>`,
		[]cue{{"click", "Last", ""}}, "[hit]"},
	{"a list that is redrawn and reordered", `<ul id=l></ul><script>
		l.onclick = (e) => say(e.target.parentNode.firstChild.textContent);
		const names = ["Printer jammed", "Laptop broken", "Calendar missing"];
		const draw = () => { names.push(names.shift()); l.innerHTML = names.map((name) => "<li><b>" + name + "</b> <button>Take</button>").join("") };
		setInterval(draw, 40); draw();</script>`,
		[]cue{{"click", "Take @ Printer jammed", ""}}, "[Printer jammed]"},
	{"menus by script and by CSS", `<style>@media screen { li ul { display: none } li:hover > ul { display: block } }</style>
		<div onmouseenter="m.hidden = false" onmouseleave="m.hidden = true"><span>Reports</span><ul id=m hidden><li><span>Tax</span><ul><li><button onclick="say('quarter')">Quarterly</button></ul></ul></div>`,
		[]cue{{"hover", "Reports", ""}, {"click", "Tax", ""}, {"click", "Quarterly", ""}}, "[quarter]"},
	{"a menu that waits, then fades in", `<style>ul { opacity: 0; visibility: hidden; transition: opacity .3s .2s, visibility 0s .2s } nav:hover ul { opacity: 1; visibility: visible }</style>
		<nav><span>Shop</span><ul><li><button onclick="say('tools')">Tools</button></ul></nav>`,
		[]cue{{"hover", "Shop", ""}, {"click", "Tools", ""}}, "[tools]"},
}

var scrollScenes = []scene{
	{"an inner list that draws only what is in view", `<style>body { overflow: hidden }</style><div id=list style="height:400px;overflow:auto" onclick="say(event.target.textContent)"><div id=track style="height:4000px;position:relative"></div></div><script>
		const draw = () => { const first = Math.floor(list.scrollTop / 40); track.innerHTML = Array.from({ length: 10 }, (_, i) => '<button style="position:absolute;top:' + (first + i) * 40 + 'px">Item ' + (first + i) + "</button>").join("") };
		list.onscroll = () => requestAnimationFrame(draw); draw();</script>`,
		[]cue{{"scroll", "", "down"}, {"scroll", "", "down"}, {"click", "Item 20", ""}, {"scroll", "", "up"}, {"scroll", "", "up"}, {"click", "Item 0", ""}}, "[Item 20][Item 0]"},
	{"an endless list", `<div style="height:900px"></div><div id=more></div><p id=end>End</p><script>
		new IntersectionObserver(async ([entry]) => { if (entry.isIntersecting) { await fetch("/slow"); more.innerHTML = "<button onclick=say('more')>Older</button>" } }).observe(end);</script>`,
		[]cue{{"scroll", "", "down"}, {"click", "Older", ""}}, "[more]"},
	{"the list around a row", `<div style="height:80px;overflow:auto" onscroll="if (!log.textContent) say('side')"><p>Side</p><div style="height:900px"></div></div><div style="height:3000px"></div>`,
		[]cue{{"scroll", "Side", "down"}}, "[side]"},
}

func TestActPoints(t *testing.T)  { playScenes(t, pointerScenes) }
func TestActScrolls(t *testing.T) { playScenes(t, scrollScenes) }

func TestActHoversByAnotherOriginsRules(t *testing.T) {
	s := openStage(t, `<script>document.write('<link rel=stylesheet href="' + otherSite + '/menu.css">')</script><nav><span>Shop</span><ul><li><button onclick="say('tools')">Tools</button></ul></nav>`,
		"/menu.css", "ul { display: none } nav:hover ul { display: block }")
	s.play(cue{"hover", "Shop", ""}, cue{"click", "Tools", ""})
	assert.Equal(t, "[tools]", s.said())
}

func TestActRefuses(t *testing.T) {
	s := openStage(t, `<div onclick="say('clicked')" onchange="say('changed')">
		<button disabled>Sold out</button><form><button>Send</button></form><label>Size <select><option>Small<option disabled>Large</select></label>
		<label>Day <input type=date></label><label>Fixed <input readonly></label><label>Photo <input type=file accept=".png"></label>
		<label>Volume <input type=range max=10></label><button style="position:fixed;right:9px;bottom:9px">Beneath</button></div>
		<div style="position:fixed;right:0;bottom:0;width:300px;height:200px;background:#fff">Opening hours</div>`)
	tests := []struct {
		name string
		cue  cue
		want string
	}{
		{"a disabled button", cue{"click", "Sold out", ""}, "is disabled"},
		{"a covered button", cue{"click", "Beneath", ""}, `covered by "Opening hours"`},
		{"typing in a button", cue{"type", "Send", "x"}, "is not a field"},
		{"selecting in a button", cue{"select", "Send", "x"}, "has no options"},
		{"uploading to a button", cue{"upload", "Sold out", "a.txt"}, "is disabled"},
		{"an option that is not there", cue{"select", "Size", "Medium"}, `such as "Small"`},
		{"a disabled option", cue{"select", "Size", "Large"}, "is disabled"},
		{"an ambiguous date", cue{"type", "Day", "03/04/2031"}, "YYYY-MM-DD"},
		{"a read-only field", cue{"type", "Fixed", "x"}, "read-only"},
		{"a file of the wrong kind", cue{"upload", "Photo", "a.txt"}, ".png"},
		{"a number off the slider", cue{"type", "Volume", "11"}, "from 0 to 10"},
		{"an unknown key", cue{"press", "", "Hyper+Q"}, "is not a key"},
		{"a dialog that is not there", cue{"dialog", "", "accept"}, "No dialog is open"},
	}
	for _, tt := range tests {
		t.Run(tt.name, func(t *testing.T) {
			s := stage{s.Browser, t, s.url}
			_, err := s.try(tt.cue)
			require.ErrorContains(t, err, tt.want)
			assert.Empty(t, s.said())
		})
	}
}

func TestActLeavesALookalikeAlone(t *testing.T) {
	s := openStage(t, `<script>onclick = (e) => e.target.closest("li") && say("clicked")</script><ul id=l><li><b>Order 17</b> <button>Cancel</button><li><b>Order 18</b> <button>Cancel</button></ul>
		<button onclick="l.innerHTML = '<li><b>Order 18</b> <button>Cancel</button><li><b>Order 19</b> <button>Cancel</button>'">Refresh</button>`)
	gone := s.Row(t, "Cancel", "Order 17")
	s.play(cue{"click", "Refresh", ""})
	_, err := s.Try(t, protocol.Action{Verb: protocol.VerbClick, ID: gone.ID})
	assert.True(t, protocol.Is(err, protocol.CodeStale), "%v", err)
	assert.Empty(t, s.said())
}
