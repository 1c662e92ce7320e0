package e2e

import (
	"net"
	"net/http"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"passo/host/e2e/harness"
	"passo/protocol"
)

var dialogScenes = []scene{
	{"accepting", `<button onclick="if (confirm('Renew?')) say('renewed')">Renew</button>`,
		[]cue{{"click", "Renew", ""}, {"dialog", "", "accept"}}, "[renewed]"},
	{"dismissing", `<button onclick="say(confirm('Renew?'))">Renew</button>`,
		[]cue{{"click", "Renew", ""}, {"dialog", "", "dismiss"}}, "[false]"},
	{"a confirm, then a prompt, then an alert", `<button onclick="const name = confirm('Rename?') && prompt('To what?', 'Old'); if (name) { alert('Renamed'); say(name) }">Rename</button>`,
		[]cue{{"click", "Rename", ""}, {"dialog", "", "accept"}, {"dialog", "", "accept:New: one"}, {"dialog", "", "accept"}}, "[New: one]"},
	{"a confirm that comes late", `<button onclick="setTimeout(() => confirm('Sure?') && say('yes'), 300)">Go</button>`,
		[]cue{{"click", "Go", ""}, {"dialog", "", "accept"}}, "[yes]"},
	{"an answer is not given to another question", `<script>let n = 0</script><button onclick="if (confirm(n++ ? 'Delete all?' : 'Tidy?')) say('done')">Tidy</button>`,
		[]cue{{"click", "Tidy", ""}, {"dialog", "", "accept"}}, ""},
}

var settlingScenes = []scene{
	{"a request", `<button onclick="fetch('/slow').then((r) => r.text()).then(say)">Go</button>`, []cue{{"click", "Go", ""}}, "[slow answer]"},
	{"an XMLHttpRequest", `<button onclick="const x = new XMLHttpRequest(); x.open('GET', '/slow'); x.onload = () => say(x.response); x.send()">Go</button>`,
		[]cue{{"click", "Go", ""}}, "[slow answer]"},
	{"a spinner", `<button onclick="s.hidden = false; const t = setInterval(() => { clearInterval(t); s.hidden = true; say('loaded') }, 1200)">Go</button><p id=s role=progressbar hidden>.</p>`,
		[]cue{{"click", "Go", ""}}, "[loaded]"},
	{"a notice is seen before it hides itself", `<button onclick="say('saved'); setTimeout(() => log.textContent = '', 60000)">Go</button>`, []cue{{"click", "Go", ""}}, "[saved]"},
	{"a page that never rests", `<p id=n></p><button onclick="say('hit')">Go</button><script>(function tick() { n.textContent = Math.random(); setTimeout(tick, 20) })()</script>`,
		[]cue{{"click", "Go", ""}}, "[hit]"},
	{"waiting for text", `<script>const t = setInterval(() => { clearInterval(t); say("Ready") }, 1000)</script>`, []cue{{"wait", "", "ready"}}, "[Ready]"},
}

func TestActAnswersDialogs(t *testing.T) { playScenes(t, dialogScenes) }
func TestActSettles(t *testing.T)        { playScenes(t, settlingScenes) }

func TestActShowsAPendingDialog(t *testing.T) {
	s := openStage(t, `<button onclick="confirm('Delete 3 files?')">Tidy</button>`)
	assert.Contains(t, s.play(cue{"click", "Tidy", ""}).Effect, "Delete 3 files?")
	s.play(cue{"dismiss", "", ""})
	assert.Equal(t, &protocol.Dialog{Kind: "confirm", Message: "Delete 3 files?"}, s.Look(t).Dialog)
	s.play(cue{"dialog", "", "dismiss"})
	assert.Nil(t, s.Look(t).Dialog)
}

func TestActSurvivesAnAlertAsAPageLoads(t *testing.T) {
	s := openStage(t, "", "/saved", `<script>alert("Saved"); fetch("/slow").then(() => say("after"))</script>`)
	assert.Contains(t, s.play(cue{"open", "", s.url + "/saved"}).Effect, "Saved")
	assert.Equal(t, "[after]", s.said())
}

func TestActNavigates(t *testing.T) {
	s := openStage(t, `<a href=/hop>Next</a>`, "/hop", `<script>location.replace("/end")</script>`, "/end", `<script>say("end")</script>`)
	s.play(cue{"click", "Next", ""})
	assert.Equal(t, "[end]", s.said())
	s.play(cue{"back", "", ""})
	assert.Equal(t, s.url+"/", s.Look(t).URL)

	closed, err := net.Listen("tcp", "127.0.0.1:0")
	require.NoError(t, err)
	require.NoError(t, closed.Close())
	_, err = s.try(cue{"open", "", "http://" + closed.Addr().String()})
	require.ErrorContains(t, err, "ERR_CONNECTION_REFUSED")
	assert.Contains(t, s.Read(t), "could not be loaded")
	s.play(cue{"open", "", s.url + "/end"})
	assert.Equal(t, "[end]", s.said())
}

func TestActFollowsNewTabs(t *testing.T) {
	tests := []struct{ name, html string }{
		{"a link", `<a href=/next target=_blank onclick="event.stopPropagation()">Open</a>`},
		{"window.open", `<button onclick="window.open('/next', 'other', 'width=300')">Open</button>`},
		{"a blank window that gets its address later", `<button onclick="const w = window.open(); setTimeout(() => w.location = '/next', 200)">Open</button>`},
	}
	for _, tt := range tests {
		t.Run(tt.name, func(t *testing.T) {
			s := openStage(t, tt.html, "/next", `<script>say("next")</script><button onclick="window.close()">Done</button>`)
			assert.Contains(t, s.play(cue{"click", "Open", ""}).Effect, "new tab")
			assert.Equal(t, "[next]", s.said())
			assert.Contains(t, s.play(cue{"click", "Done", ""}).Effect, "closed")
			assert.Equal(t, s.url+"/", s.Look(t).URL)
		})
	}
}

func TestActDownloads(t *testing.T) {
	tests := []struct{ name, html string }{
		{"an attachment", `<a href=/export>Export</a>`},
		{"an attachment in a new tab", `<a href=/export target=_blank>Export</a>`},
		{"a file that the page makes", `<button onclick="const a = document.createElement('a'); a.href = window.URL.createObjectURL(new Blob(['a,b'])); a.download = 'made.csv'; a.click()">Export</button>`},
	}
	for _, tt := range tests {
		t.Run(tt.name, func(t *testing.T) {
			// Chrome asks the user before a tab's second download without a real click.
			s := openStage(t, `<a href=/files target=_blank>Files</a>`, "/files", tt.html+`<button onclick="window.close()">Done</button>`)
			s.play(cue{"click", "Files", ""})
			defer s.play(cue{"click", "Done", ""})
			effect := s.play(cue{"click", "Export", ""}).Effect
			path, found := strings.CutPrefix(effect, "downloaded ")
			require.True(t, found, effect)
			t.Cleanup(func() { _ = os.Remove(path) })
			content, err := os.ReadFile(path)
			require.NoError(t, err)
			assert.Equal(t, "a,b", string(content))
			assert.Equal(t, s.url+"/files", s.Look(t).URL)
		})
	}
}

func TestActInFrames(t *testing.T) {
	s := openStage(t, `<iframe src=/hidden hidden></iframe><button onclick="d.showModal()">Cover</button><dialog id=d>Busy</dialog><div id=h></div>
		<iframe srcdoc="<body contenteditable aria-label=Notes oninput=parent.log.append(innerText)>"></iframe>
		<script>h.attachShadow({ mode: "closed" }).innerHTML = '<iframe width=600 height=300 src="' + otherSite + '/form"></iframe>'</script>`,
		"/hidden", `<button>Unseen</button>`,
		"/form", `<label>Guest <input onkeydown="if (event.key === 'Escape') say(value)"></label><iframe src=/inner></iframe>`,
		"/inner", `<button onclick="confirm('Join?') && say('joined')">Join</button>`)
	s.play(cue{"type", "Notes", "hi"}, cue{"type", "Guest", "Priya"}, cue{"press", "", "Escape"}, cue{"click", "Join", ""}, cue{"dialog", "", "accept"})
	assert.Equal(t, "hi[Priya][joined]", s.said())
	assert.Equal(t, strings.Replace(s.url, "127.0.0.1", "localhost", 1), s.Row(t, "Join", "").Origin)
	assert.Empty(t, s.Row(t, "Notes", "").Origin)
	assert.False(t, slices.ContainsFunc(s.Look(t).Rows, func(row protocol.Row) bool { return row.Text == "Unseen" }))

	s.play(cue{"click", "Cover", ""})
	assert.True(t, s.Row(t, "Join", "").Covered)
	_, err := s.try(cue{"click", "Join", ""})
	require.ErrorContains(t, err, "covered")
}

func TestActInABackgroundTab(t *testing.T) {
	s := openStage(t, "")
	openInFront(t, s.Browser, "about:blank")
	hidden := scene{"the tab stays hidden, and so does one that it opens", `<a href="/?new" target=_blank>Open</a><button onclick="say(document.visibilityState)">Ask</button>`,
		[]cue{{"click", "Open", ""}, {"click", "Ask", ""}}, "[hidden]"}
	playScenes(t, slices.Concat(scrollScenes, pointerScenes[5:], choosingScenes[5:6], typingScenes[4:5], typingScenes[8:9], focusScenes, []scene{hidden}))
}

func TestActInATabLoadedBefore(t *testing.T) {
	b := harness.Shared(t)
	loaded := make(chan struct{}, 1)
	site := stageSite(t, map[string]string{"/": `<label>Name <input id=f></label><div id=d>Save</div>
		<script>d.addEventListener("click", () => confirm("Save?") && say(f.value));
		onload = () => { say(/native code/.test(confirm + setTimeout + fetch) && !/=>/.test(confirm)); fetch("` + signalSite(t, loaded) + `", { mode: "no-cors" }) }</script>`})
	openInFront(t, b, site)
	<-loaded
	var page protocol.Snapshot
	require.NoError(t, b.Call(t, protocol.MethodControlLook, protocol.LookRequest{Here: true}, &page))
	id := func(text string) int {
		at := slices.IndexFunc(page.Rows, func(row protocol.Row) bool { return row.Text == text })
		require.GreaterOrEqual(t, at, 0, text)
		return page.Rows[at].ID
	}
	for _, action := range []protocol.Action{
		{Verb: protocol.VerbType, ID: id("Name"), Value: "Ada"}, {Verb: protocol.VerbClick, ID: id("Save")}, {Verb: protocol.VerbDialog, Value: "accept"},
	} {
		require.NoError(t, b.Call(t, protocol.MethodControlAct, protocol.StepRequest{Action: action, Here: true, Yes: true, Unattended: true}, nil))
	}
	var text string
	require.NoError(t, b.Call(t, protocol.MethodControlRead, protocol.ReadRequest{Here: true}, &text))
	assert.Contains(t, text, "[true][Ada]", "the page has no hooks until it is used, and works then")
}

func TestActOnARestrictedPage(t *testing.T) {
	b := harness.Shared(t)
	openInFront(t, b, "chrome://version")
	assert.Eventually(t, func() bool {
		return protocol.Is(b.Call(t, protocol.MethodControlLook, protocol.LookRequest{Here: true}, nil), protocol.CodeRestricted)
	}, harness.Patience, harness.Poll)
}

// signalSite returns an address that signals when a page fetches it.
func signalSite(t *testing.T, signal chan<- struct{}) string {
	return harness.Serve(t, http.HandlerFunc(func(http.ResponseWriter, *http.Request) { signal <- struct{}{} }))
}
