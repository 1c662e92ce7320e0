package routines

import (
	"cmp"
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"passo/host/e2e/harness"
	"passo/host/internal/config"
)

// collect reads the list of a page through a routine, which needs no model.
func collect(t *testing.T, b *harness.Browser, task, url string, args ...string) outcome {
	t.Helper()
	routine := fmt.Sprintf("version: 1\ntask: %q\nsteps: []\ncollect: %q\n", task, task)
	require.NoError(t, config.WriteFile(b.Home.Path("routines", "collect.yaml"), []byte(routine)))
	return passo(t, b, append([]string{"run", "collect", "--url", url}, args...)...)
}

func names(run outcome) string {
	var first []string
	for _, row := range run.Data.Rows {
		first = append(first, row[0])
	}
	return strings.Join(first, "")
}

func rowsOf(letters string) (html string) {
	for _, letter := range letters {
		html += fmt.Sprintf("<tr><td>%c<td>$%d", letter, letter)
	}
	return "<table><tr><th>Name<th>Price" + html + "</table>"
}

func cardsOf(letters string) (html string) {
	for _, letter := range letters {
		html += fmt.Sprintf(`<div class=card><h3>%c</h3><p>$%d</p></div>`, letter, letter)
	}
	return "<div>" + html + "</div>"
}

// A pagerStyle draws the pager of page at, of last.
type pagerStyle func(at, last int) string

// links is a pager of a link back and a link on, each with %d for its page. Either may be empty.
func links(back, on string) pagerStyle {
	return func(at, last int) (html string) {
		if at > 1 && back != "" {
			html = fmt.Sprintf(back, at-1)
		}
		if at < last && on != "" {
			html += " " + fmt.Sprintf(on, at+1)
		}
		return html
	}
}

func numbers(at, last int) (html string) {
	for n := 1; n <= last; n++ {
		if n == at {
			html += fmt.Sprintf(" %d ", n)
		} else {
			html += fmt.Sprintf(` <a href="?n=%d">%[1]d</a> `, n)
		}
	}
	return html
}

// choice is a select of the pages' numbers.
func choice(label string) pagerStyle {
	return func(at, last int) string {
		html := "<label>" + label + ` <select onchange="location.search = '?n=' + value">`
		for n := 1; n <= last; n++ {
			html += fmt.Sprintf("<option %s>%d", map[bool]string{true: "selected"}[n == at], n)
		}
		return html + "</select></label>"
	}
}

// servePages serves one page for each text. An empty one fails.
func servePages(t *testing.T, draw func(string) string, pager pagerStyle, pages ...string) string {
	return harness.Serve(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		at, _ := strconv.Atoi(cmp.Or(r.FormValue("n"), r.FormValue("page"), "1"))
		w.Header().Set("Content-Type", "text/html; charset=utf-8")
		if at = min(at, len(pages)); pages[at-1] == "" {
			http.Error(w, "Down for a moment", http.StatusServiceUnavailable)
			return
		}
		_, _ = fmt.Fprint(w, "<!doctype html><h1>Products</h1>", draw(pages[at-1]), "<div>", pager(at, len(pages)), "</div>")
	}))
}

func TestPagers(t *testing.T) {
	b := harness.Shared(t)
	next := links("", `<a href="?n=%d">Next</a>`)
	tests := []struct {
		name, start string
		draw        func(string) string
		pager       pagerStyle
		pages       string
	}{
		{"numbers, from the middle", "?n=2", rowsOf, numbers, "ab cd e"},
		{"arrows, from the end", "?n=3", rowsOf, links(`<a href="?n=%d">«</a>`, `<a href="?n=%d">»</a>`), "ab cd e"},
		{"rel=next", "", rowsOf, links("", `<a rel=next href="?n=%d">Tovább</a>`), "ab cd"},
		{"a link in the head", "", rowsOf, links("", `<link rel=next href="?n=%d">`), "ab cd"},
		{"another language, by its address, with no way back", "?page=2", rowsOf, links("", `<a href="?page=%d">Seuraava</a>`), "ab cd e"},
		{"an icon", "", rowsOf, links("", `<a href="?n=%d"><svg class=icon-chevron-right width=16 height=16><circle r=9 /></svg></a>`), "ab cd"},
		{"a select, from the middle", "?n=2", rowsOf, choice("Page"), "ab cd e"},
		{"equal rows around a break", "", rowsOf, next, "ab bb bc"},
		{"a lone card", "", cardsOf, next, "abc d"},
		{"from a lone card", "?n=2", cardsOf, numbers, "abc d"},
		{"a pager that goes round", "", rowsOf, func(at, last int) string { return numbers(at, last) + next(at%last, last) }, "ab cd"},
		{"a link that never ends", "", rowsOf, func(at, _ int) string { return next(at, 99) }, "ab cd"},
	}
	for _, tt := range tests {
		t.Run(tt.name, func(t *testing.T) {
			run := collect(t, b, "list the products", servePages(t, tt.draw, tt.pager, strings.Fields(tt.pages)...)+"/"+tt.start)
			assert.Equal(t, "done", run.Status, run.Error.Message)
			assert.Equal(t, strings.ReplaceAll(tt.pages, " ", ""), names(run))
		})
	}
}

func TestASelectOfQuantitiesIsNoPager(t *testing.T) {
	run := collect(t, harness.Shared(t), "list the products", servePages(t, rowsOf, choice("Boxes"), "ab", "cd"))
	assert.Equal(t, "done", run.Status, run.Error.Message)
	assert.Equal(t, "ab", names(run))
}

func TestListsThatChangeInPlace(t *testing.T) {
	b := harness.Shared(t)
	const draw = `<h1>Products</h1><div id=box><table id=t></table></div><script>
		const all = [...'abbcdefg'], row = (n) => '<tr><td>' + n + '<td>$1'
		const draw = (from, to) => { t.innerHTML = '<tr><th>Name<th>Price' + all.slice(from, to).map(row).join('') }
		let shown = 2; draw(0, 2)</script>`
	for name, html := range map[string]string{
		"view more":        draw + `<button onclick="draw(0, shown += 3); shown < 8 || this.remove()">View 3 more products</button>`,
		"unmarked buttons": draw + `<script>for (let n = 0; n < 4; n++) document.write('<button onclick="draw(' + [2*n, 2*n+2] + ')">' + (n+1) + '</button>'); draw(2, 4)</script>`,
		"an endless list": draw + `<style>td {height: 500px}</style>
			<script>onscroll = () => scrollY + innerHeight > document.body.scrollHeight - 50 && draw(0, shown += 3)</script>`,
		"only what is in view, from the middle": draw + `<style>#box {height: 200px; overflow: auto} td {height: 100px} #t {position: absolute}</style>
			<script>box.style.position = 'relative'; box.insertAdjacentHTML('beforeend', '<div style="height: 860px"></div>');
			(box.onscroll = () => { const at = Math.floor(box.scrollTop / 104); draw(at, at + 3); t.style.top = at * 104 + 'px' })(); box.scrollTop = 400; box.onscroll()</script>`,
		"a frame": `<iframe width=600 height=400 src="` + servePages(t, rowsOf, numbers, "ab", "bcd", "efg") + `"></iframe>`,
	} {
		t.Run(name, func(t *testing.T) {
			run := collect(t, b, "list the products", harness.ServeHTML(t, html), "--yes")
			assert.Equal(t, "done", run.Status, run.Error.Message)
			assert.Equal(t, "abbcdefg", names(run))
		})
	}
}

func TestAnIncompleteListKeepsItsRowsAndSaysWhy(t *testing.T) {
	b := harness.Shared(t)
	failing := harness.Serve(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.URL.Path != "/" {
			http.NotFound(w, r)
			return
		}
		_, _ = fmt.Fprint(w, "<!doctype html>", rowsOf("ab"), `<button onclick="this.remove(); fetch('/more').then((r) => r.text())">Load more</button>`)
	}))
	for why, url := range map[string]string{
		`"2" led to a page without the list`: servePages(t, rowsOf, numbers, "ab", "", "c"),
		"the page says that there are 15":    harness.ServeHTML(t, "<p>Showing <b>1-2</b> of 15</p>"+rowsOf("ab")),
		"a request of the page failed":       failing,
	} {
		t.Run(why, func(t *testing.T) {
			path := filepath.Join(t.TempDir(), "rows.csv")
			run := collect(t, b, "list the products", url, "--out", path)
			assert.Equal(t, "failed", run.Status)
			assert.Contains(t, run.Error.Message, "The list is incomplete, with 2 rows: "+why)
			saved, err := os.ReadFile(path)
			require.NoError(t, err)
			assert.Equal(t, "\ufeffName,Price\na,$97\nb,$98\n", string(saved))
		})
	}
}

func TestAColumnThatIsEmptyAtFirst(t *testing.T) {
	draw := func(text string) string {
		return "<table><tr><th>Name<th>Warning<tr><td>a<td>" + strings.Trim(text, "-") + "<tr><td>b<td></table>"
	}
	run := collect(t, harness.Shared(t), "list the products", servePages(t, draw, numbers, "-", "Recalled"))
	assert.Equal(t, [][]string{{"a", ""}, {"b", ""}, {"a", "Recalled"}, {"b", ""}}, run.Data.Rows)
}
