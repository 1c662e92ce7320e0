// Package routines tests history, routines, batches, lists, schedules and MCP in a real browser.
package routines

import (
	_ "embed"
	"encoding/json"
	"html/template"
	"net/http"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/stretchr/testify/require"

	"passo/host/e2e/harness"
	"passo/protocol"
)

func TestMain(m *testing.M) { harness.Main(m) }

// A design is how the shop looks today.
type design struct {
	Products []product
	// Skin goes into every id and class.
	Skin, Button, Notice string
	Popup                bool
}

type product struct{ Name, Price string }

func firstDesign() design {
	return design{
		Products: []product{{"Oak Rake", "$19.00"}, {"Oak Rake Mini", "$12.00"}, {"Steel Spade", "$31.50"}, {"Hose 20", "$24.00"}},
		Skin:     "a", Button: "Add to cart", Notice: "is in your cart",
	}
}

// A shop is a site that can be redesigned, and knows what was put in its cart.
type shop struct {
	url string

	mu     sync.Mutex
	design design
	cart   []string
}

//go:embed testdata/shop.html
var shopHTML string

var shopPage = template.Must(template.New("shop").Parse(shopHTML))

func openShop(t *testing.T) *shop {
	s := &shop{design: firstDesign()}
	s.url = harness.Serve(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		s.mu.Lock()
		defer s.mu.Unlock()
		if r.Method == http.MethodPost {
			s.cart = append(s.cart, r.FormValue("name")+" for "+r.FormValue("for"))
			return
		}
		_ = shopPage.Execute(w, s.design)
	}))
	return s
}

func (s *shop) redesign(change func(*design)) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.design, s.cart = firstDesign(), nil
	change(&s.design)
}

func (s *shop) added() []string {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.Clone(s.cart)
}

// outcome is the last line of a run's JSON.
type outcome struct {
	Run, Status, Answer string
	Calls               int
	Error               protocol.Error
	Data                protocol.Data
	Citations           []protocol.Citation
	Repairs             []protocol.Repair
}

func passo(t *testing.T, b *harness.Browser, args ...string) (last outcome) {
	t.Helper()
	result := b.Passo(t, append(args, "--json")...)
	lines := strings.Split(strings.TrimSpace(result.Stdout), "\n")
	require.NoError(t, json.Unmarshal([]byte(lines[len(lines)-1]), &last), "%+v", result)
	return last
}

func save(t *testing.T, b *harness.Browser, run outcome, name string) {
	t.Helper()
	require.Equal(t, "done", run.Status, run.Error.Message)
	result := b.Passo(t, "save", run.Run, name, "--yes")
	require.Zero(t, result.Code, result.Stderr)
}

// learn saves a routine that adds the Oak Rake to the cart, from a run with a dead end.
func learn(t *testing.T, b *harness.Browser, s *shop, name string) {
	t.Helper()
	b.Decide(t, harness.Script(
		harness.Click("Garden tools", ""),
		harness.Type("Gift for", "Sam", false),
		harness.Type("Gift for", "Alex", false),
		harness.Click("Add to cart", "Oak Rake · "),
		harness.Done("is in your cart", ""),
	))
	save(t, b, passo(t, b, "do", "Add the Oak Rake to my cart as a gift for Alex", "--url", s.url), name)
	s.redesign(func(*design) {})
}
