package e2e

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"passo/host/e2e/harness"
	"passo/protocol"
)

// seeRecords writes the texts of rows with each record in brackets and each column after an @.
func seeRecords(rows []protocol.Row) string {
	var out strings.Builder
	for i, row := range rows {
		if row.Record != 0 && (i == 0 || rows[i-1].Record != row.Record) {
			out.WriteString("[")
		}
		out.WriteString(strings.TrimSuffix(row.Text+"@"+row.Column, "@"))
		if row.Record != 0 && (i == len(rows)-1 || rows[i+1].Record != row.Record) {
			out.WriteString("]")
		}
		out.WriteString(", ")
	}
	return strings.TrimSuffix(out.String(), ", ")
}

func TestSeeRecords(t *testing.T) {
	twice := func(html string) string { return fmt.Sprintf(html, "Ana") + fmt.Sprintf(html, "Bo") }
	tests := []seeCase{
		{"table with a lone row", `<table><tr><th>Ref<th>Who<tr><td>A-1<td>Ana</table>`, "Ref, Who, [A-1@Ref, Ana@Who]"},
		{
			"table of plain elements",
			`<style>.grid>*{display:grid;grid-template-columns:90px 90px 90px}</style><div class=grid><div class=grid-head><b>Who</b><b>Age</b><b>Town</b></div>` +
				twice(`<div class=r><p>%s<p>30<p>Oslo</div>`) + `</div>`,
			"Who, Age, Town, [Ana@Who, 30@Age, Oslo@Town], [Bo@Who, 30@Age, Oslo@Town]",
		},
		{"the lines of a card stay in it", twice(`<div class=card><div><p>%s<p>May</div><div><button>Like</button><button>Share</button></div></div>`), "[Ana, May, Like, Share], [Bo, May, Like, Share]"},
		{"sections are no records", twice(`<div class=s><h2>%s</h2><ul><li>Tea <button>Drop</button></ul></div>`), "Ana, [Tea, Drop], Bo, [Tea, Drop]"},
		{"menu entries are no records", `<nav><ul>` + twice(`<li><a href=/>%s</a> <b>3</b>`) + `</ul></nav>`, "Ana, 3, Bo, 3"},
		{"fields are no records", twice(`<div class=form-group><div>%s</div><input></div>`), "Ana, Ana, Bo, Bo"},
		{
			"a clickable record has one opener and a row for each cell",
			twice(`<div class=mail data-id=1 style="display:flex;cursor:pointer"><span>%s</span><span>Lunch</span><span>May</span></div>`),
			"[Ana Lunch May, Ana, Lunch, May], [Bo Lunch May, Bo, Lunch, May]",
		},
	}
	snippets := make([]string, len(tests))
	for i, tt := range tests {
		snippets[i] = "<div id=case" + fmt.Sprint(i) + " class=case" + fmt.Sprint(i) + ">" + tt.html + "</div>"
	}
	for i, rows := range seeEach(t, snippets) {
		t.Run(tests[i].name, func(t *testing.T) { assert.Equal(t, tests[i].want, seeRecords(rows)) })
	}
}

func TestSeeRecordsOfTwoFramesKeepApart(t *testing.T) {
	b := harness.Shared(t)
	list := func(a, b string) string {
		return "<ul><li>" + a + " <button>Pick</button><li>" + b + " <button>Pick</button></ul>"
	}
	seePage(t, list("Ana", "Bo")+`<iframe srcdoc="`+list("Cy", "Di")+`"></iframe>`)
	ana, bo, cy := b.Row(t, "Pick", "Ana"), b.Row(t, "Pick", "Bo"), b.Row(t, "Pick", "Cy")
	assert.Equal(t, ana.List, bo.List)
	assert.NotEqual(t, ana.Record, bo.Record)
	assert.NotZero(t, cy.Record)
	assert.NotEqual(t, ana.Record, cy.Record)
	assert.NotEqual(t, ana.List, cy.List)
}

func TestSeeControlsThatARecordShowsOnHover(t *testing.T) {
	records := func(class, hidden, shown string) string {
		return fmt.Sprintf(`<style>.%[1]s .tools{%[2]s} .%[1]s:hover .tools{%[3]s}</style><ul>
			<li class=%[1]s><a href=/a>Ana</a><div class=tools><button title=Archive>%[4]s</button></div>
			<li class=%[1]s><a href=/b>Bo</a><div class=tools><button title=Archive>%[4]s</button></div></ul>`, class, hidden, shown, seeDisc)
	}
	const want = "Archive of Ana; Archive of Bo"
	seeCases(t, []seeCase{
		{"not displayed", records("a", "display:none", "display:flex"), want},
		{"transparent", records("b", "opacity:0", "opacity:1"), want},
		{"parked off the screen", records("c", "position:relative;left:-9999px", "position:static"), want},
		{"a nested rule", `<style>.e{& .tools{display:none} &:hover{.tools{display:flex}}}</style>` + records("e", "", ""), want},
		{"hidden unless hovered", `<style>.f:not(:hover) .tools{display:none}</style>` + records("f", "", ""), want},
		{"hidden for good", records("d", "display:none", "color:red"), ""},
		{"a submenu", `<style>.m ul{display:none} .m:hover ul{display:block}</style><ul><li class=m>Range<ul><li><a href=/>Bikes</a></ul></ul>`, ""},
	}, func(row protocol.Row) string {
		if !row.OnHover {
			return ""
		}
		return row.Text + " of " + row.NearbyText
	})
}

func TestSeeRegionsOfPlainElements(t *testing.T) {
	b := harness.Shared(t)
	seePage(t, `<html lang=pt-BR><style>body{margin:0} .e,.tab{cursor:pointer}</style>
		<div style="height:50px;background:#eee">Acme <button>Account</button></div>
		<div style="display:flex;height:90vh">
		<div style="width:200px"><div class="e active">Inbox</div><div class=e>Sent</div><div class=e>Spam</div></div>
		<div><div><span class=tab>Open</span> <span class="tab current">Closed</span></div><p>Nothing here<p><button>Compose</button></div>
		<div class=sidebar style="margin-left:auto"><input aria-label=Width><button>Reset</button></div></div>`)
	for text, region := range map[string]string{"Account": "header", "Sent": "nav", "Open": "nav", "Compose": "", "Reset": "aside"} {
		assert.Equal(t, region, b.Row(t, text, "").Region, text)
	}
	assert.True(t, b.Row(t, "Inbox", "").Selected)
	assert.True(t, b.Row(t, "Closed", "").Selected)
	assert.Equal(t, "pt-BR", b.Look(t).Lang)
}

func TestSeeNearbyTextBorrowsNothing(t *testing.T) {
	post := func(who string) string {
		return `<div class=post><p>` + strings.ToUpper(who[:2]) + `</p><a href=/` + who + `>` + who + `</a><p>4d ago</p><button>Follow</button></div>`
	}
	seeCases(t, []seeCase{
		{"a subject that is a link", post("Tern") + post("Oakum"), "Tern; Oakum"},
		{"another region", `<nav><p>Shortcuts</p></nav><button>Go</button><nav><p>Places</p></nav><button>Go</button>`, ""},
		{"the next field", `<div><p><label>From</label><input><button>Clear</button><label>Until</label><input></div><h2>More</h2><button>Clear</button>`, "From; More"},
	}, func(row protocol.Row) string {
		if row.Role != "button" {
			return ""
		}
		if row.Text == "Follow" {
			subject, _, _ := strings.Cut(row.NearbyText, " · ")
			return subject
		}
		return row.NearbyText
	})
}
