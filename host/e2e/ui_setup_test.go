package e2e

import (
	"cmp"
	"encoding/json"
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"passo/host/e2e/harness"
	"passo/host/internal/config"
	"passo/protocol"
)

// uiOllama stands in for the part of Ollama that lists, loads, downloads and asks models.
type uiOllama struct {
	mu   sync.Mutex
	down bool
	// hung makes it take requests and answer none.
	hung   bool
	models []string
	loaded []string
	// ends gives each download, once it is half done, its last line.
	ends chan string
	// answer, if it is set, replies to the last message of a chat.
	answer func(question string) string
}

func (o *uiOllama) with(change func()) {
	o.mu.Lock()
	defer o.mu.Unlock()
	change()
}

func (o *uiOllama) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	var request struct {
		Model    string
		Messages []struct{ Content string }
	}
	_ = json.NewDecoder(r.Body).Decode(&request)
	if r.URL.Path == "/api/pull" {
		o.pull(w, r, request.Model)
		return
	}
	var hung bool
	if o.with(func() { hung = o.hung }); hung {
		<-r.Context().Done()
		return
	}
	o.mu.Lock()
	defer o.mu.Unlock()
	switch {
	case o.down:
		panic(http.ErrAbortHandler)
	case r.URL.Path == "/api/tags":
		fmt.Fprintln(w, `{"models": [{"name": "another:3b"}]}`)
	case !slices.Contains(o.models, request.Model):
		http.Error(w, `{"error": "model not found"}`, http.StatusNotFound)
	case o.answer != nil && len(request.Messages) > 0:
		said := map[string]string{"content": o.answer(strings.TrimSpace(request.Messages[len(request.Messages)-1].Content))}
		_ = json.NewEncoder(w).Encode(map[string]any{"message": said, "done": true, "prompt_eval_count": 90, "eval_count": 10})
	default:
		if r.URL.Path == "/api/chat" {
			o.loaded = append(o.loaded, request.Model)
		}
		fmt.Fprintln(w, `{"done": true}`)
	}
}

func (o *uiOllama) pull(w http.ResponseWriter, r *http.Request, model string) {
	fmt.Fprintln(w, `{"status": "pulling", "completed": 700000000, "total": 1400000000}`)
	_ = http.NewResponseController(w).Flush()
	var ends chan string
	o.with(func() { ends = o.ends })
	select {
	case end := <-ends:
		if end == uiPulled {
			o.with(func() { o.models = append(o.models, model) })
		}
		fmt.Fprintln(w, end)
	case <-r.Context().Done():
	}
}

const uiPulled = `{"status": "success"}`

func TestUIFirstRun(t *testing.T) {
	b := uiStart(t, harness.Options{})
	b.ollama.with(func() { b.ollama.down, b.ollama.models, b.ollama.ends = true, nil, make(chan string, 1) })
	registered := filepath.Join(b.UserData, "NativeMessagingHosts")
	require.NoError(t, os.Rename(registered, registered+".away"))
	b.DropLink()
	site := harness.ServeHTML(t, "<h1>A page</h1>")
	_, panel := b.begin(t, site, "Say what this page is")

	panel.shows(".dock [role=alert]", "host is not running. Run passo setup")
	panel.shows(".setup [aria-current=step] .command", "passo setup")
	panel.until(`document.querySelector("textarea").value == "Say what this page is"`)
	panel.audit("first-run-host")

	require.NoError(t, os.Rename(registered+".away", registered))
	panel.shows(".setup [aria-current=step]", "Cannot reach Ollama")
	panel.audit("first-run-ollama")
	panel.press("Run the task")
	panel.shows(".result", "ollama serve")
	panel.audit("error-no-ollama")

	b.ollama.with(func() { b.ollama.down = false })
	panel.shows(".setup", "Still to download: qwen3:8b and qwen3:4b-instruct.")
	panel.press("Run again")
	panel.shows(".result", "Download it or choose another in Settings")
	panel.press("New task")
	panel.shows(".welcome", "One step at a time")
	panel.audit("first-run-models")

	// The smallest pair is on offer whatever this machine's memory.
	panel.until(`document.querySelector(".choice:last-child input").click() ?? true`)
	panel.shows(".setup", "Still to download: qwen3:4b-instruct.")
	panel.press("Download")
	panel.shows(".setup", "700 MB of 1.4 GB")
	panel.audit("first-run-download")
	b.ollama.ends <- `{"error": "no space left on device"}`
	panel.shows(".setup [role=alert]", "Cannot download qwen3:4b-instruct: no space left on device")

	panel.press("Download")
	panel.press("Cancel")
	panel.press("Download")
	panel.shows(".setup", "700 MB of 1.4 GB")
	panel.close()
	panel = b.openPanel(t, site)
	panel.shows(".setup", "700 MB of 1.4 GB")
	b.ollama.ends <- uiPulled
	panel.until(`!document.querySelector(".setup")`)
	panel.audit("welcome")

	panel.fill("textarea", "S")
	assert.Eventually(t, func() (loaded bool) {
		b.ollama.with(func() { loaded = slices.Contains(b.ollama.loaded, "qwen3:4b-instruct") })
		return loaded
	}, harness.Patience, harness.Poll, "typing loads the model")

	panel.press("Settings")
	panel.submit("[name=max_steps]", "5000")
	panel.shows("[role=alert]", "max_steps is 5000")
	panel.submit("[name=max_steps]", "35")
	panel.shows("[role=status]", "Saved")
	panel.audit("settings")
	assert.True(t, uiEval[bool](panel, `document.querySelector("[name=embedder]").disabled`), "the environment sets it")
	saved, err := os.ReadFile(b.Home.SettingsFile())
	require.NoError(t, err)
	assert.YAMLEq(t, `{version: 1, planner: "qwen3:4b-instruct", max_steps: 35}`, string(saved))

	// The stand-in is on loopback: only the model's tag says that the text would leave.
	require.NoError(t, config.Save(b.Home, map[string]any{"allow_remote": true}))
	b.ollama.with(func() { b.ollama.models = append(b.ollama.models, "large:cloud") })
	panel.submit("[name=planner]", "large:cloud")
	panel.shows(".remote", "Page text goes to")
	panel.audit("remote")

	err = b.Call(t, protocol.MethodSettingsSet, map[string]string{"openai_url": "http://127.0.0.1:1"}, nil)
	assert.True(t, protocol.Is(err, protocol.CodeUsage), "only the panel's settings can be set: %v", err)
}

func TestUISettings(t *testing.T) {
	b := uiStart(t, harness.Options{})
	require.NoError(t, config.Save(b.Home, map[string]any{"executor": "another:3b"}))
	b.ollama.with(func() { b.ollama.hung, b.ollama.models = true, nil })
	site := harness.ServeHTML(t, "<h1>A page</h1>")
	b.visit(t, site)
	panel := b.openPanel(t, site)
	// However soon the host gives up on the server, the form must not wait for that.
	panel.until(`(chrome.runtime.sendMessage = ((send) => (message) => message.method == "status" ? new Promise(() => {}) : send(message))(chrome.runtime.sendMessage))`)
	panel.press("Settings")
	panel.holds("[name=planner]", "qwen3:8b")
	panel.close()

	b.ollama.with(func() { b.ollama.hung = false })
	panel = b.openPanel(t, site)
	panel.submit("[name=planner]", "mistyped:8b")
	panel.shows(".setup", "mistyped:8b")
	panel.until(`document.querySelector(".choice:last-child input").click() ?? true`)
	panel.holds("[name=planner]", "qwen3:4b-instruct")
	panel.choose("[name=view]", "wide")
	panel.until(`document.querySelector("[name=scout]").click() ?? true`)
	panel.press("Save")
	panel.shows(".settings [role=status]", "Saved")
	saved, err := os.ReadFile(b.Home.SettingsFile())
	require.NoError(t, err)
	assert.YAMLEq(t, `{version: 1, planner: "qwen3:4b-instruct", executor: "qwen3:4b-instruct", view: wide, scout: false}`, string(saved))

	panel.press("Erase what it remembers")
	panel.press("Sure? Press again")
	panel.shows(".atlas", "Erased")
	keys := uiEval[string](panel, `chrome.commands.getAll().then(([{shortcut}]) => shortcut)`)
	panel.shows(".shortcut", cmp.Or(keys, "no keyboard shortcut"))
	panel.until(`document.querySelector(".shortcut").scrollIntoView() ?? true`)
	panel.audit("settings-end")
}
