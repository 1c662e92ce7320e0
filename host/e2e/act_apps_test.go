//go:build apps

package e2e

import (
	"bufio"
	"cmp"
	"encoding/json"
	"io"
	"net"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"passo/host/e2e/harness"
)

// An app is a real application, driven only through the passo command.
type app struct {
	t       *testing.T
	browser *harness.Browser
	// facts are the lines that its script printed, by their first words.
	facts map[string]string
}

func startApp(t *testing.T, name string) app {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	require.NoError(t, err)
	_, port, err := net.SplitHostPort(listener.Addr().String())
	require.NoError(t, err)
	require.NoError(t, listener.Close())

	script := exec.Command("../../install/apps/"+name+".sh", port)
	script.Stderr = os.Stderr
	out, err := script.StdoutPipe()
	require.NoError(t, err)
	require.NoError(t, script.Start())
	t.Cleanup(func() {
		_ = script.Process.Signal(os.Interrupt)
		_ = script.Wait()
	})
	a := app{t: t, browser: harness.Shared(t), facts: map[string]string{}}
	for lines := bufio.NewScanner(out); a.facts["ready"] == "" && lines.Scan(); {
		key, value, _ := strings.Cut(lines.Text(), " ")
		a.facts[key] = strings.TrimSuffix(value, "/")
	}
	require.NotEmpty(t, a.facts["ready"], "%s did not start", name)
	return a
}

func (a app) passo(args ...string) string {
	a.t.Helper()
	result := a.browser.Passo(a.t, args...)
	require.Zero(a.t, result.Code, "passo %s: %s", strings.Join(args, " "), result.Stderr)
	return result.Stdout
}

// act clears overlays as the loop does, then acts on the best of the 25 rows shown for a name.
func (a app) act(verb, name string, flags ...string) {
	a.t.Helper()
	a.passo("act", "dismiss")
	var table struct {
		Rows []struct {
			ID                int
			Role, Text, State string
		}
	}
	role, text, _ := strings.Cut(name, " ")
	require.NoError(a.t, json.Unmarshal([]byte(a.passo("look", "--json", "--goal", text)), &table))
	for _, row := range table.Rows {
		_, value, _ := strings.Cut(row.State, "value=")
		if (role == "*" || row.Role == role) && strings.HasPrefix(strings.ToLower(cmp.Or(row.Text, value)), strings.ToLower(text)) {
			effect := a.passo(append([]string{"act", verb, strconv.Itoa(row.ID), "--yes"}, flags...)...)
			a.t.Logf("%s %s: %s", verb, name, strings.TrimSpace(effect))
			return
		}
	}
	require.FailNow(a.t, "no row "+name, a.passo("look", "--goal", text, "--limit", "80"))
}

func (a app) fetch(path string) string {
	a.t.Helper()
	request, err := http.NewRequest(http.MethodGet, a.facts["ready"]+path, nil)
	require.NoError(a.t, err)
	if token := a.facts["token"]; token != "" {
		request.Header.Set("Authorization", "token "+token)
	}
	response, err := http.DefaultClient.Do(request)
	require.NoError(a.t, err)
	defer response.Body.Close()
	body, err := io.ReadAll(response.Body)
	require.NoError(a.t, err)
	return string(body)
}

func TestAppGitea(t *testing.T) {
	const repo = "/api/v1/repos/demo/garden-planner"
	a := startApp(t, "gitea")
	user, password, _ := strings.Cut(a.facts["login"], " ")
	a.passo("open", a.facts["ready"])
	a.act("click", "link Sign In")
	a.act("type", "textbox Username", "--value", user)
	a.act("type", "textbox Password", "--value", password, "--submit")

	// File an issue, with a label from a drawn menu and a file for a drop zone.
	note := filepath.Join(t.TempDir(), "note.txt")
	require.NoError(t, os.WriteFile(note, []byte("seen twice"), 0o600))
	a.act("click", "link demo/garden-planner")
	a.act("click", "link Issues 3")
	a.act("click", "* New Issue")
	a.act("type", "textbox Title", "--value", "Beans are sown too early")
	a.act("type", "textbox Leave a comment", "--value", "In March.\nThey need May.")
	a.act("select", "* Labels", "--value", "bug")
	a.act("upload", "* Drop files", "--value", note)
	a.act("click", "button Create Issue")
	issue := a.fetch(repo + "/issues/5")
	for _, want := range []string{`"title":"Beans are sown too early"`, `They need May.`, `"name":"bug"`, `"name":"note.txt"`} {
		assert.Contains(t, issue, want)
	}

	// Find another, comment on it and close it.
	a.act("click", "link Issues 4")
	a.act("type", "searchbox Search", "--value", "accents", "--submit")
	a.act("click", "link Search ignores accents")
	a.act("type", "textbox Leave a comment", "--value", "Fixed by folding.")
	a.act("click", "button Close with Comment")
	assert.Contains(t, a.fetch(repo+"/issues/3"), `"state":"closed"`)
	assert.Contains(t, a.fetch(repo+"/issues/3/comments"), "Fixed by folding.")

	// Delete it, through the application's own confirmation.
	a.act("click", "button Delete")
	a.act("click", "button Yes")
	assert.NotContains(t, a.fetch(repo+"/issues?state=all"), "Search ignores accents")

	// Add a milestone with a date.
	a.act("click", "link Milestones")
	a.act("click", "* New Milestone")
	a.act("type", "textbox Title", "--value", "Harvest")
	a.act("type", "* Due Date", "--value", "2031-09-30")
	a.act("click", "button Create Milestone")
	assert.Contains(t, a.fetch(repo+"/milestones/Harvest"), `"due_on":"2031-09-30`)
}

func TestAppDokuWiki(t *testing.T) {
	a := startApp(t, "dokuwiki")
	raw := func(id string) string { return a.fetch("/doku.php?do=export_raw&id=" + id) }
	user, password, _ := strings.Cut(a.facts["login"], " ")
	a.passo("open", a.facts["ready"])
	a.act("click", "link Log In")
	a.act("type", "textbox Username", "--value", user)
	a.act("type", "textbox Password", "--value", password, "--submit")

	// Search, and rewrite the page that is found.
	a.act("type", "* Search", "--value", "wheelbarrows", "--submit")
	a.act("click", "link tool_shed")
	a.act("click", "link Edit this page")
	a.act("type", "textbox ", "--value", "====== Tool shed ======\nThree wheelbarrows. See [[Seed swap]].")
	a.act("type", "textbox Edit summary", "--value", "Count again")
	a.act("click", "button Save")
	assert.Contains(t, raw("tool_shed"), "Three wheelbarrows.")
	assert.NotContains(t, raw("tool_shed"), "six spades")
	assert.Contains(t, a.fetch("/doku.php?do=revisions&id=tool_shed"), "Count again")

	// Create the page that it now links to.
	a.act("click", "link Seed swap")
	a.act("click", "link Create this page")
	a.act("type", "textbox ", "--value", "Saturday, from ten.")
	a.act("click", "button Save")
	assert.Equal(t, "Saturday, from ten.", strings.TrimSpace(raw("seed_swap")))
}
