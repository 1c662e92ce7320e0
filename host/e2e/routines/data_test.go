package routines

import (
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"passo/host/e2e/harness"
)

func TestListAcrossPages(t *testing.T) {
	b := harness.Shared(t)
	card := func(name, price string) string {
		return fmt.Sprintf(`<div class="card"><h3><a href="/p">%s</a></h3><p class="stock">In stock</p><b>%s</b> <button>Add</button></div>`, name, price)
	}
	pages := map[string]string{
		"":  card("Rake", "$19.00") + card("=SUM(A1)", "$5.00") + `<a href="/?page=2">Next</a>`,
		"2": card("Hose", "$24.00") + card(`Spade, 12"<span hidden>x</span>`, "$31.50") + `<a href="/">Previous</a>`,
	}
	url := harness.Serve(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		_, _ = fmt.Fprint(w, `<!doctype html><nav><ul><li><a href="/a">Home</a><li><a href="/b">Help</a></ul></nav><h1>Tools</h1>`, pages[r.FormValue("page")])
	}))
	b.Decide(t, harness.Script())
	path := filepath.Join(t.TempDir(), "tools.csv")
	run := passo(t, b, "do", "List the products with their prices", "--url", url, "--out", path)
	save(t, b, run, "tools")
	saved, err := os.ReadFile(path)
	require.NoError(t, err)
	assert.Equal(t, "\ufeffname,price\nRake,$19.00\n'=SUM(A1),$5.00\nHose,$24.00\n\"Spade, 12\"\"\",$31.50\n", string(saved))

	again := passo(t, b, "run", "tools")
	assert.Equal(t, run.Data.Rows, again.Data.Rows)
	assert.Zero(t, run.Calls+again.Calls)

	b.Passo(t, "history", again.Run, "--out", path+".json")
	saved, err = os.ReadFile(path + ".json")
	require.NoError(t, err)
	assert.Contains(t, string(saved), `{"name": "=SUM(A1)", "price": "$5.00"}`)
}

func TestKindsOfList(t *testing.T) {
	b := harness.Shared(t)
	tests := []struct {
		name, task, html string
		want             [][]string
	}{
		{
			"a table, by its headers", "List the orders with their status",
			`<table><thead><tr><th>Order<th>Total<th>Status<th></thead>
			<tr><td>A-1<td>$3<td>Sent<td><button>Edit</button><tr><td>A-2<td>$3<td><td><button>Edit</button></table>`,
			[][]string{{"Order", "Status"}, {"A-1", "Sent"}, {"A-2", ""}},
		},
		{
			"a grid in rows, one card with a badge", "Liste os produtos com seus preços",
			`<div class="row"><div class="col"><h3>Pá</h3><p>R$ 30,00</p></div><div class="col"><i>Novo</i><h3>Balde</h3><p>R$ 12,50</p></div></div>
			<div class="row"><div class="col"><h3>Luva</h3><p>R$ 8,00</p></div></div>`,
			[][]string{{"name", "price"}, {"Pá", "R$ 30,00"}, {"Balde", "R$ 12,50"}, {"Luva", "R$ 8,00"}},
		},
		{
			"cards with lists of their own, among sections", "List the products with their prices",
			`<main><section><h2>News</h2><p>We moved.</p></section><section><h2>Lamps</h2><ol>
			<li><article><h3><a href="/1" title="Arc lamp in brass">Arc lamp in ...</a></h3><ul><li>LED<li>Dimmer</ul><p><span>$</span><span>40</span></p></article>
			<li><article><h3><a href="/2">Clip lamp</a></h3><ul><li>LED<li>USB</ul><p><span>$</span><span>15</span></p></article></ol></section></main>`,
			[][]string{{"name", "price"}, {"Arc lamp in brass", "$40"}, {"Clip lamp", "$15"}},
		},
		{
			"a button that loads more", "list all speakers",
			`<h1>Speakers</h1><ul><li>Ana<li>Bo</ul>
			<button onclick="document.querySelector('ul').innerHTML += '<li>Cy<li>Bo'; this.remove()">Show more</button>`,
			[][]string{{"name"}, {"Ana"}, {"Bo"}, {"Cy"}, {"Bo"}},
		},
	}
	for _, tt := range tests {
		t.Run(tt.name, func(t *testing.T) {
			b.Decide(t, harness.Script())
			run := passo(t, b, "do", tt.task, "--url", harness.ServeHTML(t, tt.html))
			assert.Equal(t, tt.want, append([][]string{run.Data.Columns}, run.Data.Rows...), run.Error.Message)
		})
	}
}
