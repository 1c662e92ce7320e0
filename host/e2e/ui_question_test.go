package e2e

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"passo/host/e2e/harness"
	"passo/protocol"
)

const uiTransfer = `<h1>Send money</h1>
<form method="post" onsubmit="event.preventDefault(); document.querySelector('output').append('Sent. ')">
	<label>To <input value="Riverside Allotments"></label> <label>Amount <input value="120.00"></label>
	<button>Pay now</button>
</form><output></output>`

// uiAsked waits until a question can be answered.
func uiAsked(panel *uiPage, title string) {
	panel.t.Helper()
	panel.shows(".question h2", title)
	panel.until(`document.querySelector(".question .primary:enabled")`)
}

func uiApproval(t *testing.T, b *uiBrowser) {
	site := harness.ServeHTML(t, uiTransfer)
	pay, proceed := uiGate(harness.Click("Pay now", ""))
	b.Decide(t, harness.Script(harness.Click("Pay now", ""), pay, harness.Done("Sent", "")))
	page, panel := b.begin(t, site, "Pay the yearly rent")

	uiAsked(panel, "Approve this step?")
	for _, fact := range []string{"Click “Pay now”", "127.0.0.1", "To: Riverside Allotments", "Amount: 120.00"} {
		assert.Contains(t, panel.text(".facts"), fact)
	}
	assert.NotContains(t, panel.text(".question"), "Always allow", "paying always asks")
	panel.audit("question-approve")
	panel.press("History")
	panel.until(`document.querySelector(".tabs .dot")`)
	panel.audit("question-elsewhere")
	panel.until(`document.querySelector(".tabs > button").click() ?? true`)
	uiAsked(panel, "Approve this step?")
	panel.press("Decline")
	panel.shows(".result", "Stopped")
	assert.Empty(t, page.text("output"))

	panel.press("Run again")
	panel.shows(".activity", "Choosing the next step")
	panel.close()
	popup := b.popup(t, site)
	proceed <- struct{}{}
	popup.until(`Object.keys(await chrome.notifications.getAll()).length == 1`)
	popup.press("Pay the yearly rent")
	panel = b.panel(t)
	uiAsked(panel, "Approve this step?")
	panel.press("Approve")
	panel.shows(".result", "Done")
	assert.Equal(t, "Sent.", strings.TrimSpace(page.text("output")))
	panel.until(`Object.keys(await chrome.notifications.getAll()).length == 0`)
}

func uiAllowForGood(t *testing.T, b *uiBrowser) {
	site := harness.ServeHTML(t, `<h1>Drafts</h1><button onclick="this.after('Gone. ')">Delete draft</button>`)
	b.Decide(t, harness.Script(harness.Click("Delete draft", ""), harness.Done("Gone", ""), harness.Click("Delete draft", ""), harness.Done("Gone", "")))
	page, panel := b.begin(t, site, "Delete the draft")
	uiAsked(panel, "Approve this step?")
	panel.audit("question-always")
	panel.press("Always allow on this page")
	panel.shows(".result", "Done")
	b.again(t, panel)
	page.shows("body", "Gone. Gone.")

	panel.press("Sites")
	panel.shows(".approvals li", "Delete draft")
	panel.audit("approvals")
	panel.focus(`document.querySelector(".approvals li button")`)
	panel.enter()
	panel.shows(".approvals", "None yet")
}

func uiSites(t *testing.T, b *uiBrowser) {
	other := strings.Replace(harness.ServeHTML(t, "<h1>Opening hours</h1>"), "127.0.0.1", "library.test", 1)
	b.Decide(t, harness.Script(harness.Click("Hours", ""), harness.Done("Opening hours", "")))
	_, panel := b.begin(t, harness.ServeHTML(t, fmt.Sprintf(`<a href=%q>Hours</a>`, other)), "Find the opening hours")

	uiAsked(panel, "Allow another site?")
	assert.Contains(t, panel.text(".facts"), "library.test")
	panel.audit("question-site")
	panel.press("Always allow")
	panel.shows(".result", "Done")

	panel.press("Sites")
	panel.shows(".allow li", "library.test")
	panel.submit(".deny input", "not a site")
	panel.until(`document.querySelector(".deny [role=alert]")`)
	panel.submit(".deny input", "https://bank.test/login")
	panel.shows(".deny li", "bank.test")
	panel.audit("sites")
	panel.press("Remove " + panel.text(".allow li"))
	panel.until(`!document.querySelector(".allow li")`)
	var sites protocol.Sites
	require.NoError(t, b.Call(t, protocol.MethodSitesList, nil, &sites))
	assert.Equal(t, protocol.Sites{Deny: []string{"bank.test"}}, sites)
}

func uiHandOver(t *testing.T, b *uiBrowser) {
	b.Decide(t, harness.Script(harness.Done("Your orders", "")))
	page, panel := b.begin(t, harness.ServeHTML(t, `<h1>Sign in</h1>
		<form onsubmit="event.preventDefault(); document.body.innerHTML = '<h1>Your orders</h1>'">
		<label>Password <input type="password"></label><button>Sign in</button></form>`), "Show my orders")

	uiAsked(panel, "Your turn")
	panel.audit("question-handover")
	page.submit("input", "correct horse")
	page.shows("h1", "Your orders")
	panel.press("I’m done, continue")
	panel.shows(".result", "Done")
}

func uiOrderListed(t *testing.T, b *uiBrowser) {
	site := harness.ServeHTML(t, `<h1>Basket</h1><button onclick="this.after('Ordered. ')">Place order</button>`)
	for name, end := range map[string]func(panel *uiPage, fail chan<- struct{}){
		"stopped":   func(panel *uiPage, _ chan<- struct{}) { panel.press("Stop") },
		"failed":    func(_ *uiPage, fail chan<- struct{}) { fail <- struct{}{} },
		"host-lost": func(*uiPage, chan<- struct{}) { b.DropLink() },
	} {
		breaks, fail := uiGate(harness.Click("A button that is not there", ""))
		b.Decide(t, harness.Script(harness.Click("Place order", ""), breaks))
		page, panel := b.begin(t, site, "Order what is in the basket")
		uiAsked(panel, "Approve this step?")
		panel.press("Approve")
		panel.shows(".step-effect", "Ordered")
		panel.shows(".activity", "Choosing the next step")
		end(panel, fail)
		panel.shows(".result .changes", "Place order")
		assert.Equal(t, 1, uiEval[int](panel, `document.querySelectorAll(".changes li").length`), name)
		panel.press("Run again")
		panel.focus(uiButton("Repeat the changes? Press again"))
		panel.until(`!document.querySelector(".dock [role=alert]")`)
		panel.audit("order-" + name)
		assert.Equal(t, 1, strings.Count(page.text("body"), "Ordered"))
		panel.close()
		page.close()
		require.Eventually(t, func() bool { return b.Passo(t, "look", "--here").Code != 4 }, harness.Patience, harness.Poll)
	}
}

func uiApprovalFacts(t *testing.T, b *uiBrowser) {
	var rows strings.Builder
	for i, name := range strings.Fields("Ada Bo Cy Di Ed Flo Gus Hal Ivy Jo Kit Lu") {
		fmt.Fprintf(&rows, `<tr><td><input type=checkbox aria-label=Select %s><td>%s Marsh<td>Plot %d`, map[bool]string{true: "checked"}[i != 1], name, i+1)
	}
	letter := "Dear member,\n\n" + strings.Repeat("The water is off on Sunday. ", 12) + "\n\nThe committee"
	b.Decide(t, harness.Script(harness.Click("Send to selected", "")))
	_, panel := b.begin(t, harness.ServeHTML(t, `<h1>Members</h1><form method=post><table><tr><th><th>Name<th>Plot`+rows.String()+`</table>
		<textarea aria-label=Message>`+letter+`</textarea><button>Send to selected</button></form>`), "Send the letter")
	uiAsked(panel, "Approve this step?")
	panel.shows(".records dt", "11 records")
	panel.audit("question-records")
	panel.press("Show 3 more")
	panel.shows(".records", "Lu Marsh")
	assert.NotContains(t, panel.text(".facts"), "Bo Marsh")
	assert.Regexp(t, `Dear member,\n+(The water is off on Sunday\. ?){12}\n+The committee`, panel.text(".facts"))
	panel.focus(uiButton("Decline"))
	panel.audit("question-text")
	panel.enter()
	panel.shows(".result", "Stopped")
}
