package e2e

import (
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"passo/host/e2e/harness"
	"passo/protocol"
)

// stagePrelude lets a page say what happened to it, and shows whether it is in the background.
const stagePrelude = `<!doctype html><meta charset=utf-8><title>Stage</title>
<style>.veil{position:fixed;inset:0;background:#0008}.sheet{position:relative;width:420px;margin:90px auto;padding:24px;background:#fff}</style>
<p>Log: <span id=log></span></p>
<script>
const $ = (selector) => document.querySelector(selector);
const say = (text) => { log.textContent += "[" + text + "]" };
const otherSite = location.origin.replace("127.0.0.1", "localhost");
</script>`

// A stage is a page in the shared browser's working tab.
type stage struct {
	*harness.Browser
	t   *testing.T
	url string
}

// stageSite serves pages by their paths, beside a slow answer, a file and the npm packages.
func stageSite(t *testing.T, pages map[string]string) string {
	mux := http.NewServeMux()
	mux.Handle("/npm/", http.StripPrefix("/npm/", http.FileServer(http.Dir("../../extension/node_modules"))))
	mux.HandleFunc("/slow", func(w http.ResponseWriter, _ *http.Request) {
		time.Sleep(600 * time.Millisecond)
		_, _ = io.WriteString(w, "slow answer")
	})
	mux.HandleFunc("/export", func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Disposition", "attachment; filename=export.csv")
		_, _ = io.WriteString(w, "a,b")
	})
	mux.HandleFunc("/", func(w http.ResponseWriter, r *http.Request) {
		page, found := pages[r.URL.Path]
		switch {
		case !found:
			http.NotFound(w, r)
		case strings.HasSuffix(r.URL.Path, ".css"):
			w.Header().Set("Content-Type", "text/css")
			_, _ = io.WriteString(w, page)
		default:
			_, _ = io.WriteString(w, stagePrelude+page)
		}
	})
	return harness.Serve(t, mux)
}

// openStage opens html. More pages follow as pairs of path and content.
func openStage(t *testing.T, html string, more ...string) stage {
	t.Helper()
	pages := map[string]string{"/": html}
	for i := 0; i < len(more); i += 2 {
		pages[more[i]] = more[i+1]
	}
	s := stage{Browser: harness.Shared(t), t: t, url: stageSite(t, pages)}
	s.Open(t, s.url)
	return s
}

// A cue is an action on the row with the given text, or on none. A value to type may
// start with + to append, end with ⏎ to submit, or be a passage, → and its replacement.
type cue struct {
	verb        protocol.Verb
	text, value string
}

func (s stage) try(c cue) (protocol.Step, error) {
	s.t.Helper()
	action := protocol.Action{Verb: c.verb, Value: c.value}
	if c.text != "" {
		text, near, _ := strings.Cut(c.text, " @ ")
		action.ID = s.Row(s.t, text, near).ID
	}
	if c.verb == protocol.VerbType {
		action.Value, action.Submit = strings.CutSuffix(c.value, "⏎")
		action.Value, action.Append = strings.CutPrefix(action.Value, "+")
		if passage, text, found := strings.Cut(action.Value, "→"); found {
			action.Replace, action.Value = passage, text
		}
	}
	if c.verb == protocol.VerbUpload {
		action.Value = filepath.Join(s.t.TempDir(), c.value)
		require.NoError(s.t, os.WriteFile(action.Value, []byte("paid"), 0o600))
	}
	return s.Try(s.t, action)
}

// play takes the cues and returns the last one's step.
func (s stage) play(cues ...cue) (step protocol.Step) {
	s.t.Helper()
	for _, c := range cues {
		var err error
		step, err = s.try(c)
		require.NoError(s.t, err, "%+v", c)
	}
	return step
}

// said returns the log of the page and of each of its frames. It does not wait: settling must have.
func (s stage) said() string {
	s.t.Helper()
	var logs []string
	for line := range strings.Lines(s.Read(s.t)) {
		if log, found := strings.CutPrefix(line, "Log:"); found {
			logs = append(logs, strings.TrimSpace(log))
		}
	}
	return strings.Join(logs, "")
}

// A scene is a page, what is done to it, and what it should then have said.
type scene struct {
	name, html string
	cues       []cue
	want       string
}

func playScenes(t *testing.T, scenes []scene) {
	for _, tt := range scenes {
		t.Run(tt.name, func(t *testing.T) {
			s := openStage(t, tt.html)
			s.play(tt.cues...)
			assert.Equal(t, tt.want, s.said())
		})
	}
}

// openInFront opens a tab as the user would, in front of all others, until the test ends.
func openInFront(t *testing.T, b *harness.Browser, address string) {
	t.Helper()
	devtools, err := url.Parse(b.DevTools(t))
	require.NoError(t, err)
	call := func(path string) []byte {
		request, err := http.NewRequest(http.MethodPut, fmt.Sprintf("http://%s/json/%s", devtools.Host, path), nil)
		require.NoError(t, err)
		response, err := http.DefaultClient.Do(request)
		require.NoError(t, err)
		defer func() { _ = response.Body.Close() }()
		body, err := io.ReadAll(response.Body)
		require.NoError(t, err)
		return body
	}
	var tab struct{ ID string }
	require.NoError(t, json.Unmarshal(call("new?"+url.QueryEscape(address)), &tab))
	t.Cleanup(func() { call("close/" + tab.ID) })
}

// refusal takes a cue that must be refused and leave the page as it was, and returns the reason.
func (s stage) refusal(c cue) string {
	s.t.Helper()
	before := s.Read(s.t)
	_, err := s.try(c)
	require.True(s.t, protocol.Is(err, protocol.CodeRefused), "%+v: %v", c, err)
	assert.Equal(s.t, before, s.Read(s.t))
	return err.Error()
}
