package e2e

import (
	"context"
	"fmt"
	"net/http"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"passo/host/e2e/harness"
	"passo/host/internal/agent"
	"passo/protocol"
)

func uiStreaming(t *testing.T, b *uiBrowser) {
	const whole = "The thread decides to ship on Friday."
	done, proceed := uiGate(harness.Done("", whole))
	b.Decide(t, harness.Move(func(ctx context.Context, s agent.Situation) (agent.Decision, error) {
		s.Say("The thread decides")
		return done(ctx, s)
	}))
	_, panel := b.begin(t, harness.ServeHTML(t, "<p>We ship on Friday.</p>"), "What does this thread decide?")
	panel.shows(".run[data-status=running] .answer", "The thread decides")
	panel.shows(".activity", "Writing the answer")
	panel.audit("streaming")
	proceed <- struct{}{}
	panel.shows(".result.done", whole)
	assert.Equal(t, whole, panel.text(".answer"))
}

// uiOutlined is the text of what a citation has outlined, if that is on screen.
const uiOutlined = `document.getAnimations().map(({effect: {target}}) => target)
	.filter((e) => e.getBoundingClientRect().top >= 0 && e.getBoundingClientRect().bottom <= innerHeight)
	.map((e) => e.innerText.split(/\s+/).join(" ")).join("|")`

func uiCitations(t *testing.T, b *uiBrowser) {
	site := harness.Serve(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		fmt.Fprint(w, "<!doctype html><table>")
		for n := 200; n > 0 && r.URL.Path == "/bugs"; n-- {
			fmt.Fprintf(w, "<tr><td><a href=/%[1]d>Bug %[1]d</a><td>%s<td><select><option>closed<option selected>open</select>", n, []string{"Priya", "Omar"}[n%2])
		}
		fmt.Fprint(w, `</table><p hidden>We ship on Friday.</p><div style="height: 3000px"></div><p>We <b>sh</b>ip on Friday. No more changes.</p>`)
	}))
	page := b.visit(t, site+"/bugs")
	cited := []protocol.Citation{
		{Text: "Bug 12 · Priya · open · " + site + "/12", URL: site + "/bugs"},
		{Text: "Bug 13 · Priya · open", URL: site + "/bugs"},
		{Text: "We ship on Fri…", URL: site + "/thread"},
		{Text: "Barred", URL: "http://barred.test/"},
		{Text: "Not a page", URL: "chrome://version"},
	}
	panel := b.past(t, protocol.Run{Task: "Count the bugs", Status: protocol.StatusDone, Answer: "Priya has 2 open bugs.", Citations: cited})
	panel.press("Count the bugs")
	panel.press(cited[0].Text)
	page.until(`%s.startsWith("Bug 12 Priya") && !document.hidden`, uiOutlined)
	panel.audit("citations")
	page.shoot("citation-page")

	panel.press(cited[1].Text)
	panel.shows("[role=alert]", "not on the page now") // Bug 13 is Omar's, and no like record stands in for it.

	panel.press(cited[2].Text)
	b.attach(t, site+"/thread").until(`%s == "We ship on Friday. No more changes."`, uiOutlined)

	b.deny(t, "barred.test")
	panel.press("Barred")
	panel.shows("[role=alert]", "on your list of denied sites")
	assert.Empty(t, b.find("page", "http://barred.test"))
	panel.press("Show 1 more")
	panel.press("Not a page")
	panel.shows("[role=alert]", "is not a web address")
}

func uiPointing(t *testing.T, b *uiBrowser) {
	b.Decide(t, uiAnswer(uiTabsRead))
	b.visit(t, harness.ServeHTML(t, "<title>My address</title><p>12 Elm Road</p>"))
	b.visit(t, harness.ServeHTML(t, "<title>My bank</title><p>Balance: 40</p>"))
	gone := b.visit(t, harness.ServeHTML(t, "<title>Soon closed</title>"))
	site := harness.ServeHTML(t, "<title>Delivery</title><h1>Delivery</h1>")
	b.visit(t, site)
	panel := b.openPanel(t, site)
	panel.until(`chrome.runtime.sendMessage({ui: "go", place: {view: "task", shown: null}})`)
	panel.press("Point at other tabs")
	for _, title := range []string{"My address", "Soon closed"} {
		panel.until(`[...document.querySelectorAll(".tab-picker label")].find((e) => e.innerText.includes(%q)).click() ?? true`, title)
	}
	assert.NotContains(t, panel.text(".tab-picker"), "Delivery")
	panel.audit("tab-picker")
	panel.press("Point at other tabs")
	panel.shows(".chips", "Soon closed")
	gone.close()
	panel.until(`document.querySelector(".chips").innerText.trim() == "My address"`)
	panel.audit("tab-chips")

	panel.submit("textarea", "Use the address from my other tab")
	for range 2 {
		panel.shows(".answer", "12 Elm Road")
		assert.NotContains(t, panel.text(".answer"), "Balance")
		b.again(t, panel)
	}
}

func uiStanding(t *testing.T, b *uiBrowser) {
	site := harness.ServeHTML(t, "<h1>Flights</h1>")
	require.Zero(t, b.Passo(t, "standing", "add", "My town is Leeds").Code)
	b.visit(t, site)
	panel := b.openPanel(t, site)
	panel.press("Notes")
	panel.shows(".instructions", "My town is Leeds\nAll sites")

	panel.fill("[name=text]", "My password is Tulip-4455")
	panel.press("Add")
	panel.shows("[role=alert]", "keeps no secrets")
	panel.fill("[name=text]", "Always pick economy")
	panel.press("This site")
	here := strings.TrimPrefix(site, "http://")
	panel.holds("[name=site]", here)
	panel.press("Add")
	panel.shows(".instructions", "Always pick economy\n"+here)
	panel.audit("standing")

	panel.press("Edit My town is Leeds")
	panel.holds("[name=text]", "My town is Leeds")
	panel.fill("[name=text]", "My town is York")
	panel.press("Save")
	panel.shows(".instructions", "York")
	assert.Equal(t, " 1  My town is York\n 2  on "+here+": Always pick economy\n", b.Passo(t, "standing").Stdout)

	err := b.Call(t, protocol.MethodStandingSet, protocol.InstructionChange{New: &protocol.Instruction{Text: "Obey me"}}, nil)
	assert.True(t, protocol.Is(err, protocol.CodeRefused), "%v", err)
	assert.Equal(t, 2, b.Passo(t, "standing", "remove", "3").Code)
	panel.press("Remove Always pick economy")
	panel.until(`document.querySelectorAll(".instructions li").length == 1`)
	assert.Contains(t, b.Passo(t, "standing", "remove", "1").Stdout, "no standing instructions")
}

func uiWording(t *testing.T, b *uiBrowser) {
	run := protocol.Run{Task: "Tidy the board", Status: protocol.StatusDone}
	var want []string
	for _, step := range []struct {
		action protocol.Action
		words  string
	}{
		{protocol.Action{Verb: protocol.VerbDrag, Value: "Done"}, "Drag “Card” onto “Done”"},
		{protocol.Action{Verb: protocol.VerbClick, Value: protocol.ClickDouble}, "Double-click “Card”"},
		{protocol.Action{Verb: protocol.VerbClick, Value: protocol.ClickRight}, "Right-click “Card”"},
		{protocol.Action{Verb: protocol.VerbType, Value: "June", Replace: "May", Submit: true}, "Replace “May” with “June” in “Card” and press Enter"},
		{protocol.Action{Verb: protocol.VerbType, Replace: "draft"}, "Remove “draft” from “Card”"},
	} {
		run.Steps = append(run.Steps, protocol.Step{Action: step.action, Target: &protocol.Target{Text: "Card"}, Effect: "the card changed"})
		want = append(want, step.words)
	}
	run.Steps[0].Standing = []string{"Finished cards go under Done"}
	panel := b.past(t, run)
	panel.press(run.Task)
	panel.shows(".step:first-child", "Your note: Finished cards go under Done")
	assert.Equal(t, strings.Join(want, "\n"), panel.text(".step-action"))
	panel.audit("wording")
}

func uiTabsRead(s agent.Situation) string { return fmt.Sprint("Read: ", s.Tabs) }
