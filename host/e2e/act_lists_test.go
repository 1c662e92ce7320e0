package e2e

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"passo/protocol"
)

// drawnList is a list without roles that toggles by its trigger and closes on a click elsewhere.
// A page gives its entries, and what pick and closed do.
func drawnList(entries, script string) string {
	return `<style>.box{position:relative;width:200px;cursor:pointer}.pop{position:absolute;width:200px;background:#fff}</style>
	<div class=box><div id=face>Small</div><div class=pop id=list hidden>` + entries + `</div></div><script>
	let pick = (item) => { say(face.textContent = item.textContent); list.hidden = true }, shut = () => {};
	onclick = ({ target }) => {
		if (list.contains(target)) return pick(target);
		if (!list.hidden) shut();
		list.hidden = target !== face || !list.hidden;
	};` + script + `</script>`
}

const (
	sizes     = `<div>Small</div><div>Large</div><div class=disabled>Huge</div>`
	twinTowns = `<h4>England</h4><div>Newport</div><div>Ryde</div><h4>Wales</h4><div id=w>Newport</div><div>Tenby</div>`
	twinGroup = `<label>Town <select onchange="say(value)"><option>-<optgroup label=England><option value=e>Newport<option value=r>Ryde</optgroup><optgroup label=Wales><option value=w>Newport<option value=r>Ryde</optgroup></select></label>`
)

var listScenes = []scene{
	{"a list that is open already", drawnList(sizes, "list.hidden = false"), []cue{{"select", "Small", "Large"}}, "[Large]"},
	{"a list that is open and does not toggle", drawnList(sizes, "list.hidden = false; face.onclick = (e) => e.stopPropagation()"), []cue{{"select", "Small", "Large"}}, "[Large]"},
	{"a list of several that saves on closing", drawnList(sizes, `pick = (item) => item.classList.toggle("checked");
		shut = () => say([...list.querySelectorAll(".checked")].map((item) => item.textContent))`),
		[]cue{{"select", "Small", "Large"}, {"select", "Small", "Large"}}, "[Large][Large]"},
	{"a list in a dialog that a click outside would close", `<div class=veil onclick="event.target === this && say('lost')"><div class=sheet>` +
		drawnList(sizes, `pick = (item) => item.classList.add("checked"); shut = () => say("saved"); document.body.onclick = (e) => e.target.closest(".sheet") || say("lost")`) + `</div></div>`,
		[]cue{{"select", "Small", "Large"}}, "[saved]"},
	{"a list that waits for its Apply button", drawnList(sizes+`<button onclick="say('applied')">Apply</button>`, `pick = (item) => item.classList.add("checked"); shut = () => say("lost")`),
		[]cue{{"select", "Small", "Large"}, {"click", "Apply", ""}}, "[applied]"},
	{"a choice that the control shows in a new element", drawnList(sizes, `pick = (item) => { face.innerHTML = "<b>Size</b> <span>" + item.textContent + "</span>"; say(list.hidden = true); onclick = onkeydown = () => say("more") }`),
		[]cue{{"select", "Small", "Large"}}, "[true]"},
	{"drawn twins by their group", drawnList(twinTowns, "pick = (item) => { say(item.id); list.hidden = true }"), []cue{{"select", "Small", "Wales: Newport"}}, "[w]"},
	{"native twins by their group, and one option listed twice", twinGroup, []cue{{"select", "Town", "Newport (Wales)"}, {"select", "Town", "Ryde"}}, "[w][r]"},
	{"a select of commands that goes back to its placeholder", `<select aria-label=Actions onchange="say(value); selectedIndex = 0"><option value="">Choose<option>Archive</select>`,
		[]cue{{"select", "Actions", "Archive"}}, "[Archive]"},
	{"a select that asks first", `<select aria-label=Plan onchange="confirm('Switch?') ? say(value) : selectedIndex = 0"><option>Free<option>Team</select>`,
		[]cue{{"select", "Plan", "Team"}, {"dialog", "", "accept"}}, "[Team]"},
}

func TestActChoosesInLists(t *testing.T) { playScenes(t, listScenes) }

func TestActRefusalChangesNothing(t *testing.T) {
	tests := []struct {
		name, html string
		cue        cue
		want       string
	}{
		{"an option that is not there", drawnList(sizes, ""), cue{"select", "Small", "Medium"}, `such as "Small", "Large"`},
		{"a disabled option", drawnList(sizes, ""), cue{"select", "Small", "Huge"}, "is disabled"},
		{"drawn twins", drawnList(twinTowns, ""), cue{"select", "Small", "Newport"}, `"Newport (Wales)"`},
		{"native twins", twinGroup, cue{"select", "Town", "Newport"}, `"Newport (Wales)"`},
		{"a drawn list that ignores the choice", drawnList(sizes, "pick = () => { list.hidden = true }"), cue{"select", "Small", "Large"}, "did not take"},
		{"a select that goes back", `<select aria-label=Size onchange="setTimeout(() => selectedIndex = 0, 50)"><option>Small<option>Large</select>`, cue{"select", "Size", "Large"}, "did not keep"},
		{"a search that finds nothing", `<input aria-label=Town role=combobox value=Ryde oninput="out.textContent = value"><p id=out>Ryde</p>`, cue{"select", "Town", "Tenby"}, "no option"},
		{"a button with no list", `<button onclick="say('archived')">Archive</button>`, cue{"select", "Archive", "Old"}, "has no options"},
		{"a calendar that is none", `<input aria-label=Day readonly onclick="tip.hidden = false" onblur="tip.hidden = true"><p id=tip hidden>Ask the office</p>`, cue{"type", "Day", "2031-03-14"}, "read-only"},
		{"too long a text", `<input aria-label=Title maxlength=8 oninput="say(value)">`, cue{"type", "Title", "Far too long"}, "at most 8"},
		{"a passage that is there twice", `<textarea aria-label=Notes oninput="say(value)">tea, tea</textarea>`, cue{"type", "Notes", "tea→milk"}, "2 times"},
		{"a passage that is not there", `<div contenteditable aria-label=Notes>tea</div>`, cue{"type", "Notes", "coffee→milk"}, "does not have"},
		{"a passage of a secret", `<input type=password aria-label=Password value=tea oninput="say(value)">`, cue{"type", "Password", "tea→milk"}, "secret"},
		{"a drop where none is taken", `<p draggable=true>Card</p><p ondrop="say('dropped')">Shelf</p>`, cue{"drag", "Card", "Shelf"}, "does not take"},
	}
	for _, tt := range tests {
		t.Run(tt.name, func(t *testing.T) {
			assert.Contains(t, openStage(t, tt.html).refusal(tt.cue), tt.want)
		})
	}
}

func TestActOwnsUpToAClickThatOpenedNoList(t *testing.T) {
	s := openStage(t, `<div onclick="say('archived'); this.insertAdjacentHTML('afterend', '<p>Gone</p>')">Archive</div>`)
	_, err := s.try(cue{"select", "Archive", "Old"})
	assert.True(t, protocol.Is(err, protocol.CodeUnknown), "%v", err)
	assert.Equal(t, "[archived]", s.said())
}
