package e2e

import (
	"crypto/rand"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"passo/host/e2e/harness"
	"passo/host/internal/history"
	"passo/protocol"
)

// past stores runs that are over, and opens the panel at the history.
func (b *uiBrowser) past(t *testing.T, runs ...protocol.Run) *uiPage {
	t.Helper()
	store, err := history.Open(b.Home, 0)
	require.NoError(t, err)
	for _, run := range runs {
		run.ID, run.Started = strings.ToLower(rand.Text()[:8]), time.Now().Format(time.RFC3339)
		require.NoError(t, store.Put(run))
	}
	require.NoError(t, store.Close())
	site := harness.ServeHTML(t, "<h1>A page</h1>")
	b.visit(t, site)
	panel := b.openPanel(t, site)
	panel.press("History")
	return panel
}

func uiHistorySearch(t *testing.T, b *uiBrowser) {
	long := "Renew the permit" + strings.Repeat(", and mind the small print", 70)
	panel := b.past(t,
		protocol.Run{Task: "Order compost", URL: "https://garden.example/shop", Status: protocol.StatusDone},
		protocol.Run{Task: long, URL: "https://council.example/", Status: protocol.StatusDone, Answer: "Renewed until May"},
	)
	panel.fill("[type=search]", "COMPOST")
	panel.until(`document.querySelectorAll(".rows li").length == 1`)
	panel.shows(".rows", "garden.example")
	assert.NotContains(t, panel.text("main"), "Delete all")
	panel.audit("history-search")
	panel.fill("[type=search]", "100% nothing")
	panel.shows(".empty", "No run matches “100% nothing”")

	panel.fill("[type=search]", "council.example")
	panel.press(long)
	panel.until(`document.querySelector(".answer")?.getBoundingClientRect().bottom < innerHeight / 2`)
	panel.shows(".run > header", "Show the whole task")
	panel.audit("long-task")
	panel.press("Show the whole task")
	panel.until(`document.querySelector("h1").clientHeight > innerHeight`)
}

func uiStops(t *testing.T, b *uiBrowser) {
	click := func(text string, scout bool) protocol.Step {
		return protocol.Step{
			Action: protocol.Action{Verb: protocol.VerbClick}, Target: &protocol.Target{Role: "link", Text: text},
			Scout: scout, Effect: "the page changed", Seconds: 0.4,
		}
	}
	back := protocol.Step{Action: protocol.Action{Verb: protocol.VerbBack}, Scout: true, Effect: "the page changed"}
	panel := b.past(t, protocol.Run{
		Task: "Archive the Fern project", Status: protocol.StatusFailed, Stop: protocol.StopNotFound,
		Error:   &protocol.Error{Code: protocol.CodeNotDone, Message: "No project is named Fern"},
		Steps:   []protocol.Step{click("Billing", true), back, click("Members", true), click("Projects", true), click("Show archived", false)},
		Changes: []string{"Turned on “Show archived”"},
	}, protocol.Run{Task: "Mute the thread", Status: protocol.StatusDone, Stop: protocol.StopNothingToDo, Answer: "It is muted already."},
		protocol.Run{
			Task: "List the fares", Status: protocol.StatusFailed, Warning: "History is not being kept: the disk is full",
			Data: &protocol.Data{Columns: []string{"Fare"}, Rows: [][]string{{"4.40"}}, Cut: true, Incomplete: "page 2 failed to load"},
		})

	panel.press("Archive the Fern project")
	panel.shows(".result h2", "Not found")
	panel.shows(".result .inset", "Changed on the way\nTurned on “Show archived”")
	assert.Equal(t, 2, uiEval[int](panel, `document.querySelectorAll(".timeline > li").length`))
	assert.NotContains(t, panel.text(".timeline"), "Members", "the places are folded away")
	panel.press("Looked around the site")
	panel.shows(".scout ul", "Billing\nMembers\nProjects")
	panel.audit("scouted")
	panel.press("Back")
	panel.press("Mute the thread")
	panel.shows(".result.done h2", "Nothing to do")
	panel.press("Back")
	panel.press("List the fares")
	panel.shows("[role=alert]", "History is not being kept")
	panel.shows(".result", "This list is incomplete: page 2 failed to load.")
	panel.audit("incomplete")
}

// deny puts a site on the deny list until the test ends.
func (b *uiBrowser) deny(t *testing.T, site string) {
	rule := func(rule protocol.SiteRule) {
		require.NoError(t, b.Call(t, protocol.MethodSitesSet, protocol.SiteChange{Site: site, Rule: rule}, nil))
	}
	rule(protocol.SiteDeny)
	t.Cleanup(func() { rule(protocol.SiteAsk) })
}

func uiRemedies(t *testing.T, b *uiBrowser) {
	b.deny(t, "barred.test")
	b.Decide(t, harness.Script(harness.Done("", "")))
	_, panel := b.begin(t, strings.Replace(harness.ServeHTML(t, "<h1>A page</h1>"), "127.0.0.1", "barred.test", 1), "Read this page")
	panel.shows(".result", "Change that in Sites")
	assert.NotContains(t, panel.text(".result"), "passo sites")
	panel.audit("remedy")
	panel.press("Open Sites")
	panel.shows(".sites.deny", "barred.test")
	panel.close()

	failed := func(task, remedy string) protocol.Run {
		return protocol.Run{Task: task, Status: protocol.StatusFailed, Error: &protocol.Error{Code: protocol.CodeNotDone, Message: "It failed", Remedy: remedy}}
	}
	panel = b.past(t, failed("Pay", "Run it in a terminal to be asked, or add --yes"), failed("Other", "Add --some-flag"))
	for task, text := range map[string]string{"Pay": "It failed. Run it again from here, and Passo will ask you.", "Other": "It failed."} {
		panel.press(task)
		panel.until(`document.querySelector(".error-line")?.innerText.trim() == %q`, text)
		panel.press("Back")
	}
}
