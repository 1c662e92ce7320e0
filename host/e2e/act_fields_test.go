package e2e

import "testing"

var typingScenes = []scene{
	{"a controlled input that forgets a plain assignment", `<label>Title <input id=f></label><button onclick="say(state)">Save</button><script>
		const native = Object.getOwnPropertyDescriptor(HTMLInputElement.prototype, "value");
		let state = "Old", tracked;
		Object.defineProperty(f, "value", { get: () => native.get.call(f), set(v) { tracked = v; native.set.call(f, v) } });
		f.value = state;
		f.oninput = () => { if (f.value !== tracked) state = f.value; f.value = state };</script>`,
		[]cue{{"type", "Title", "Née Ångström 東京"}, {"click", "Save", ""}}, "[Née Ångström 東京]"},
	{"a mask that takes keys one by one", `<label>Phone <input id=f></label><button onclick="say(f.value)">Save</button><script>
		let digits = "";
		f.onkeydown = (e) => { e.preventDefault(); if (/^\d$/.test(e.key)) digits += e.key; f.value = digits.replace(/(\d{3})(\d+)/, "($1) $2") };</script>`,
		[]cue{{"type", "Phone", "202-555-0142"}, {"click", "Save", ""}}, "[(202) 5550142]"},
	{"a field redrawn at each key", `<div id=box></div><button onclick="say(text)">Save</button><script>
		let text = "";
		const draw = () => { box.innerHTML = '<input aria-label="Filter" value="' + text + '">'; return box.firstChild };
		box.oninput = (e) => { text = e.target.value; const f = draw(); f.focus() };
		draw();</script>`,
		[]cue{{"type", "Filter", "kettle"}, {"click", "Save", ""}}, "[kettle]"},
	{"a code with a box for each digit", `<div id=box><input aria-label=First maxlength=1><input aria-label=Second maxlength=1><input aria-label=Third maxlength=1></div>
		<button onclick="say([...box.children].map((f) => f.value))">Save</button><script>box.oninput = (e) => e.target.nextElementSibling?.focus()</script>`,
		[]cue{{"type", "First", "471"}, {"click", "Save", ""}}, "[4,7,1]"},
	{"one change and one blur", `<label>Name <input value=Old onchange="say('change ' + value)" onblur="say('blur')"></label><button>Other</button>`,
		[]cue{{"type", "Name", "New"}, {"click", "Other", ""}}, "[change New][blur]"},
	{"emptying a field", `<label>Name <input value=Old onchange="say(value.length)"></label>`, []cue{{"type", "Name", ""}}, "[0]"},
	{"a number that is clamped as it is typed", `<label>Seats <input type=number value=8 oninput="value = Math.max(5, value)" onchange="say(value)"></label>`,
		[]cue{{"type", "Seats", "21"}}, "[21]"},
	{"lines in a textarea", `<label>Notes <textarea onchange="say(JSON.stringify(value))">old</textarea></label>`,
		[]cue{{"type", "Notes", "one\ntwo"}}, `["one\ntwo"]`},
	{"adding to a text", `<label>Notes <textarea onchange="say(JSON.stringify(value))">old&#10;one</textarea></label><label>Title <input value=Old onchange="say(value)"></label>
		<div id=f contenteditable aria-label=Reply><p><b>old</b></p></div><button onclick="say(f.querySelector('b').innerText + f.innerText.split(/\n+/))">Post</button>`,
		[]cue{{"type", "Notes", "+three"}, {"type", "Title", "+news"}, {"type", "Reply", "+more"}, {"click", "Post", ""}}, `["old\none\nthree"][Old news][oldold,more]`},
	{"a read-only field with a calendar", `<label>Arrival <input id=f readonly onclick="draw()"></label><div id=box></div><script>
		let month = new Date(2031, 1);
		const turn = (by) => { month.setMonth(month.getMonth() + by); draw() };
		const draw = () => { box.innerHTML = '<button onclick="turn(-12)" aria-label="Previous year">«</button><button onclick="turn(-1)">‹</button><b>' +
			month.toLocaleString("pt", { month: "long", year: "numeric" }) + '</b><button onclick="turn(1)">›</button><p><i>29</i> <i>30</i> ' +
			Array.from({ length: 31 }, (_, day) => '<span>' + (day + 1) + '</span>').join(" ") + ' <i>1</i></p>' };
		box.onclick = ({ target }) => { if (target.matches("span")) { say(month.getMonth() + 1 + "/" + (f.value = target.innerText)); box.innerHTML = "" } };</script>`,
		[]cue{{"type", "Arrival", "2030-12-30"}, {"type", "Arrival", "2031-03-01"}}, "[12/30][3/1]"},
	{"a rich editor", `<div id=f contenteditable aria-label=Reply style="min-height:40px"><p>old</p></div><button onclick="say(f.innerText.split(/\n+/))">Post</button>`,
		[]cue{{"type", "Reply", "one\ntwo"}, {"click", "Post", ""}}, "[one,two]"},
	{"an editor that edits on beforeinput", `<div id=f contenteditable aria-label=Reply style="min-height:40px"></div><button onclick="say(text)">Post</button><script>
		let text = "";
		f.addEventListener("beforeinput", (e) => { e.preventDefault(); f.textContent = text += e.data });</script>`,
		[]cue{{"type", "Reply", "hello there"}, {"click", "Post", ""}}, "[hello there]"},
	{"dates and times", `<div onchange="say(event.target.value)"><label>Day <input type=date></label><label>Hour <input type=time></label><label>Born <input placeholder="TT.MM.JJJJ"></label></div>`,
		[]cue{{"type", "Day", "2031-03-14"}, {"type", "Day", "2 May 2031"}, {"type", "Hour", "7:30 pm"}, {"type", "Born", "1990-01-31"}},
		"[2031-03-14][2031-05-02][19:30][31.01.1990]"},
	{"a native slider", `<label>Volume <input type=range max=50 onchange="say(value)"></label>`, []cue{{"type", "Volume", "35"}}, "[35]"},
	{"a drawn slider with keys", `<div id=f role=slider tabindex=0 aria-label=Volume aria-valuemin=0 aria-valuemax=100 aria-valuenow=50 style="width:20px;height:20px;background:blue"></div>
		<button onclick="say(f.ariaValueNow)">Save</button><script>f.onkeydown = (e) => { f.ariaValueNow = +f.ariaValueNow + ({ ArrowRight: 5, ArrowLeft: -5 }[e.key] ?? 0) }</script>`,
		[]cue{{"type", "Volume", "20"}, {"click", "Save", ""}}, "[20]"},
	{"a drawn slider without keys", `<div id=f role=slider aria-label=Volume aria-valuemin=0 aria-valuemax=100 aria-valuenow=50 style="width:400px;height:20px;background:blue"></div>
		<script>f.onpointerup = (e) => say(f.ariaValueNow = Math.round((e.clientX - f.offsetLeft) / 4))</script>`,
		[]cue{{"type", "Volume", "80"}}, "[80]"},
	{"a drawn stepper that starts empty", `<div id=f role=spinbutton tabindex=0 aria-label=Month aria-valuemin=0 aria-valuemax=12 style="width:40px;height:20px;background:blue"></div>
		<button onclick="say(f.ariaValueNow); f.ariaValueNow = null">Save</button>
		<script>f.onkeydown = (e) => { const by = { ArrowUp: 1, ArrowDown: -1 }[e.key]; if (by) f.ariaValueNow = f.ariaValueNow === null ? 9 : +f.ariaValueNow + by }</script>`,
		[]cue{{"type", "Month", "3"}, {"click", "Save", ""}, {"type", "Month", "0"}, {"click", "Save", ""}}, "[3][0]"},
	{"a range whose handles have no role", `<p>Price: <span id=out>$10 - $90</span></p><div class=slider>
		<span class=slider-handle tabindex=0 aria-label=Least style="display:inline-block;width:20px;height:20px;background:blue"></span>
		<span class=slider-handle tabindex=0 aria-label=Most style="display:inline-block;width:20px;height:20px;background:blue"></span></div>
		<button onclick="say(out.innerText)">Save</button><script>const ends = [10, 90];
		document.querySelectorAll(".slider-handle").forEach((handle, i) => handle.onkeydown = (e) => {
			ends[i] = Math.min(90, ends[i] + ({ ArrowRight: 5, ArrowLeft: -5 }[e.key] ?? 0)); out.innerText = "$" + ends.join(" - $") })</script>`,
		[]cue{{"type", "Most", "60"}, {"type", "Least", "25"}, {"click", "Save", ""}}, "[$25 - $60]"},
	{"Enter goes through the submit button", `<form onsubmit="say(event.submitter.value + ' ' + q.value); return false"><label>Query <input name=q></label><button value=go>Go</button></form>`,
		[]cue{{"type", "Query", "mower⏎"}}, "[go mower]"},
	{"Enter that the page takes for itself", `<form onsubmit="say('sent'); return false"><label>Tag <input onkeydown="if (event.keyCode === 13) { say(value); return false }"></label></form>`,
		[]cue{{"type", "Tag", "red⏎"}}, "[red]"},
	{"keys", `<label>One <input onkeydown="if (event.ctrlKey) say(event.key)"></label><label>Two <input type=checkbox onchange="say(checked)"></label>`,
		[]cue{{"press", "One", "ctrl+k"}, {"press", "", "Tab"}, {"press", "", "Space"}}, "[k][true]"},
	{"a popup that takes the focus midway", `<label>Name <input oninput="if (value.length === 2) other.focus()" onchange="if (value.length > 2) say(value)"></label><p><input id=other aria-label=Email oninput="say('harm')">`,
		[]cue{{"type", "Name", "Priya"}}, "[Priya]"},
	{"Escape on a modal", `<button onclick="d.showModal()">Open</button><dialog id=d oncancel="say('cancel')">Hello</dialog>`,
		[]cue{{"click", "Open", ""}, {"press", "", "Escape"}, {"click", "Open", ""}}, "[cancel]"},
}

var choosingScenes = []scene{
	{"an exact option before a longer one", `<label>Country <select onchange="say(value)"><option>-<option>American Samoa<option>Samoa<option>Côte d'Ivoire</select></label>`,
		[]cue{{"select", "Country", "samoa"}, {"type", "Country", "cote d'ivoire"}}, "[Samoa][Côte d'Ivoire]"},
	{"a select of several", `<label>Days <select multiple onchange="say([...selectedOptions].map((o) => o.value))"><option>Mon<option>Tue<option>Wed</select></label>`,
		[]cue{{"select", "Days", "Mon"}, {"select", "Days", "Wed"}}, "[Mon][Mon,Wed]"},
	{"a radio group", `<div onchange="say(event.target.value)"><label><input type=radio name=s value=s>Small</label><label><input type=radio name=s value=l>Large</label></div>`,
		[]cue{{"select", "Small", "Large"}}, "[l]"},
	{"a listbox that opens late, elsewhere", `<button aria-haspopup=listbox onclick="setTimeout(() => list.hidden = false, 300)">Colour</button>
		<ul id=list role=listbox hidden onclick="say(event.target.textContent); hidden = true"><li role=option>Dark red<li role=option>Red</ul>`,
		[]cue{{"select", "Colour", "Red"}}, "[Red]"},
	{"a list with no roles", `<div onclick="list.hidden = false">Pick a size</div><p>Large</p><div id=list hidden onclick="say(event.target.textContent)"><div>Small</div><div>Large</div></div>`,
		[]cue{{"select", "Pick a size", "Large"}}, "[Large]"},
	{"suggestions that come late and are chosen on mousedown", `<label>Station <input id=f role=combobox aria-controls=list></label><ul id=list role=listbox></ul><script>
		let timer;
		f.oninput = () => { clearTimeout(timer); timer = setTimeout(async () => { await fetch("/slow"); list.innerHTML = "<li role=option>Oak Parkway<li role=option><b>Oak</b> Park" }, 300) };
		list.onmousedown = (e) => { say(e.target.closest("li").textContent); list.innerHTML = "" };</script>`,
		[]cue{{"select", "Station", "Oak Park"}}, "[Oak Park]"},
	{"a listbox that draws only what is in view", `<div id=list role=listbox aria-label=Year style="height:200px;overflow:auto" onclick="say(event.target.textContent)"><div id=track style="height:1000px;position:relative"></div></div><script>
		const draw = () => { const first = Math.floor(list.scrollTop / 20); track.innerHTML = Array.from({ length: 10 }, (_, i) => '<div role=option style="position:absolute;top:' + (first + i) * 20 + 'px">' + (1950 + first + i) + "</div>").join("") };
		list.onscroll = draw; draw();</script>`,
		[]cue{{"select", "1950", "1975"}}, "[1975]"},
}

const sayFile = `const sayFile = async ([file]) => say(file.name + " " + await file.text());`

var uploadScenes = []scene{
	{"a hidden input behind its label", `<script>` + sayFile + `</script><label for=a>Approval</label><input id=a type=file hidden onchange="say('wrong')"><label for=b>Receipt</label><input id=b type=file hidden onchange="sayFile(files)">`,
		[]cue{{"upload", "Receipt", "taxi.txt"}}, "[taxi.txt paid]"},
	{"a button that clicks one of two inputs", `<script>` + sayFile + `</script><input type=file hidden onchange="say('wrong')"><input id=b type=file hidden onchange="sayFile(files)"><button onclick="b.click()">Attach</button>`,
		[]cue{{"upload", "Attach", "taxi.txt"}}, "[taxi.txt paid]"},
	{"an input that is never in the page", `<button id=b>Attach</button><script>` + sayFile + `
		b.onclick = () => { const f = document.createElement("input"); f.type = "file"; f.onchange = () => sayFile(f.files); f.click() };</script>`,
		[]cue{{"upload", "Attach", "taxi.txt"}}, "[taxi.txt paid]"},
	{"a drop zone", `<script>` + sayFile + `</script><div ondragover="return false" ondrop="sayFile(event.dataTransfer.files); return false">Drop files here</div>`,
		[]cue{{"upload", "Drop files here", "taxi.txt"}}, "[taxi.txt paid]"},
}

func TestActTypes(t *testing.T)   { playScenes(t, typingScenes) }
func TestActChooses(t *testing.T) { playScenes(t, choosingScenes) }
func TestActUploads(t *testing.T) { playScenes(t, uploadScenes) }
