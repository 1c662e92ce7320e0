package e2e

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"

	"passo/host/e2e/harness"
	"passo/protocol"
)

func TestSeeIdsFollowWhatAPersonWouldCallTheSame(t *testing.T) {
	item := func(title, detail string) string {
		return fmt.Sprintf("<li><b>%s</b> <i>%s</i> <button>Pick</button></li>", title, detail)
	}
	redraw := func(html string) string { return "list.innerHTML=`" + html + "`" }
	tests := []struct {
		name, before, script string
		// The button near was is compared with the one near is.
		was, is string
		same    bool
	}{
		{"redrawn in another order", item("Ada", "new") + item("Bob", "new"), redraw(item("Bob", "new") + item("Ada", "new")), "Ada", "Ada", true},
		{"redrawn with a count that moved", item("Ada", "3 votes") + item("Bob", "1 votes"), redraw(item("Ada", "4 votes") + item("Bob", "1 votes")), "Ada", "Ada", true},
		{"a detail changed in place", item("Ada", "open") + item("Bob", "open"), `list.querySelector("i").textContent="shut"`, "Ada", "Ada", true},
		{"replaced by the next number", item("Order 7", "new") + item("Bob", "new"), redraw(item("Order 8", "new") + item("Bob", "new")), "Order 7", "Order 8", false},
		{"redrawn beside its double", item("Ada", "new") + item("Bob", "new"), redraw(item("Ada", "new") + item("Ada", "new")), "Ada", "Ada", false},
		{"element reused for another", item("Ada", "new") + item("Bob", "new"), `list.querySelector("b").textContent="Cy"`, "Ada", "Cy", false},
		{"element reused under the same title", item("May", "Ada") + item("May", "Bob"), `list.querySelector("i").textContent="Cy"`, "Ada", "Cy", false},
	}
	b := harness.Shared(t)
	for _, tt := range tests {
		t.Run(tt.name, func(t *testing.T) {
			seePage(t, "<ul id=list>"+tt.before+"</ul><button id=go>Change</button><script>go.onclick=()=>{"+tt.script+"}</script>")
			before := b.Row(t, "Pick", tt.was)
			b.Act(t, protocol.Action{Verb: protocol.VerbClick, ID: b.Row(t, "Change", "").ID})
			assert.Equal(t, tt.same, before.ID == b.Row(t, "Pick", tt.is).ID)
			if !tt.same {
				_, err := b.Try(t, protocol.Action{Verb: protocol.VerbClick, ID: before.ID})
				assert.True(t, protocol.Is(err, protocol.CodeStale), "got %v", err)
			}
		})
	}
}
