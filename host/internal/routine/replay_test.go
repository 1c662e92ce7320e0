package routine

import (
	"context"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"passo/host/internal/agent"
	"passo/protocol"
)

// pageOf numbers rows written as "role|text|near" from 1.
func pageOf(rows ...string) protocol.Snapshot {
	now := protocol.Snapshot{Document: "d", URL: "https://shop.example/"}
	for i, written := range rows {
		f := append(strings.Split(written, "|"), "")
		now.Rows = append(now.Rows, protocol.Row{ID: i + 1, Role: f[0], Text: f[1], NearbyText: f[2], Clickable: true})
	}
	return now
}

func element(written string) Element {
	f := append(strings.Split(written, "|"), "")
	return Element{Role: f[0], Text: Template(f[1]), Near: Template(f[2])}
}

// eager is a model that clicks the first row that it is shown.
type eager struct{}

func (eager) Decide(_ context.Context, s agent.Situation) (agent.Decision, error) {
	return agent.Decision{Action: protocol.Action{Verb: protocol.VerbClick, ID: s.Page.Rows[0].ID}, Usage: protocol.Usage{Calls: 1}}, nil
}

func replayOf(t *testing.T, click, check, item string) *Replay {
	routine := Routine{Params: map[string]string{"item": "Oak Rake"}, Steps: []Step{{Do: "click", Element: element(click)}}, Check: new(element(check))}
	given := map[string]string{}
	if item != "" {
		given["item"] = item
	}
	r, err := NewReplay(routine, given)
	require.NoError(t, err)
	r.patience, r.Chooser = 0, func() (agent.Decider, error) { return eager{}, nil }
	return r
}

func TestWhatAReplayClicks(t *testing.T) {
	tests := []struct {
		name, step, item string
		rows             []string
		id, calls        int
	}{
		{"a new price", "button|Add|{item} · $19.00", "", []string{"button|Add|Oak Rake Mini · $19.00", "button|Add|Oak Rake · $21.00"}, 2, 0},
		{"a new count", "link|Cart (1)", "", []string{"link|Cart (12)"}, 1, 0},
		{"a count that is new", "link|Minha sacola", "", []string{"link|Minha sacola 2"}, 1, 0},
		{"a new age", "button|Take|Jam · 2 min ago · 3 replies", "", []string{"button|Take|Leak · 2 min ago", "button|Take|Jam · an hour ago · 9 replies"}, 2, 0},
		{"a running clock", "button|Take|Jam · waiting 46 s", "", []string{"button|Take|Jam · waiting 3 min"}, 1, 0},
		{"another value", "button|Add|{item} · $19.00", "spade", []string{"button|Add|Oak Rake · $19.00", "button|Add|Steel Spade · $5"}, 2, 0},
		{"the exact value first", "link|{item}", "Spade", []string{"link|Steel Spade", "link|Spade"}, 2, 0},
		{"a value that fits two", "button|Add|{item}", "spade", []string{"button|Add|Toy Spade", "button|Add|Steel Spade"}, 0, 0},
		{"a name with more words", "button|Add|{item}", "Meadow 42", []string{"button|Add|Meadow 42.5", "button|Add|Meadow 42 Cordless"}, 2, 0},
		{"a code after its label", "button|Add|{item}", "1041", []string{"button|Add|Order #1041"}, 1, 0},
		{"a longer code", "button|Add|{item}", "INV-1041", []string{"button|Add|INV-1041-2", "button|Add|INV-1041 (copy)", "button|Add|INV-1041/B", "button|Add|X-INV-1041"}, 0, 0},
		{"a code that is only mentioned", "button|Add|{item}", "INV-1041", []string{"button|Add|INV-1042 · INV-1041", "button|Add|Credit note for INV-1041"}, 0, 0},
		{"a longer address", "link|{item}", "lee@x.test", []string{"link|ann.lee@x.test", "link|lee@x.test.br"}, 0, 0},
		{"a longer surname", "button|Add|{item}", "Ann Lee", []string{"button|Add|Ann Lee-Jones"}, 0, 0},
		{"only a lookalike", "button|Add|{item} · $19.00", "", []string{"button|Add|Oak Rake Mini · $19.00"}, 0, 0},
		{"another number", "button|Ship|Order 1041", "", []string{"button|Ship|Order 1042"}, 0, 0},
		{"another time slot", "button|Book|Monday · 10:30", "", []string{"button|Book|Monday · 11:00"}, 0, 0},
		{"another record of one person", "button|Archive|Sam · March invoice", "", []string{"button|Archive|Sam · April invoice"}, 0, 0},
		{"another amount", "button|Give $10", "", []string{"button|Give $20"}, 0, 0},
		{"another page", "link|Page 2", "", []string{"link|Page 3"}, 0, 0},
		{"another product's link", "link|{item}", "", []string{"link|Pine Rake"}, 0, 0},
		{"twins", "button|Go", "", []string{"button|Go", "button|Go"}, 0, 0},
		{"a renamed button", "button|Add|{item}", "", []string{"button|Take|Hose", "button|Take|Oak Rake"}, 2, 1},
		{"a button that became a link", "button|Apply", "", []string{"link|Apply"}, 1, 1},
		{"a rename that promises harm", "button|Keep|{item}", "", []string{"button|Delete|Oak Rake"}, 0, 0},
	}
	for _, tt := range tests {
		t.Run(tt.name, func(t *testing.T) {
			r := replayOf(t, tt.step, "status|Done", tt.item)
			decision, err := r.Decide(t.Context(), agent.Situation{Page: pageOf(tt.rows...)})
			require.NoError(t, err)
			assert.Equal(t, tt.id, decision.Action.ID, decision.GiveUp)
			assert.Equal(t, tt.id == 0, decision.GiveUp != "")
			assert.Equal(t, tt.calls, decision.Usage.Calls)
			assert.Len(t, r.Repairs(), tt.calls)
		})
	}
}

func TestFinalCheck(t *testing.T) {
	tests := []struct {
		name, check, item string
		after             []string
		idle, done        bool
	}{
		{"a new reference and date", "status|Order A-17 comes on Monday 3 May", "", []string{"status|Order B-204 comes on Friday 12 June"}, false, true},
		{"another value", "status|Added {item}", "Hose", []string{"status|Added Garden Hose"}, false, true},
		{"an error that names the value", "status|Added {item}", "Hose", []string{"status|Hose is sold out"}, false, false},
		{"the wrong value", "status|Added {item}", "Hose 20", []string{"status|Added Hose 30"}, false, false},
		{"an empty cart", "link|Cart (1)", "", []string{"link|Cart (0)"}, false, false},
		{"a row that was always there, and no effect", "heading|Shop", "", []string{"button|Go", "heading|Shop"}, true, false},
		{"a row that was always there, and an alert", "heading|Shop", "", []string{"button|Go", "heading|Shop", "alert|Try later"}, false, false},
	}
	for _, tt := range tests {
		t.Run(tt.name, func(t *testing.T) {
			r := replayOf(t, "button|Go", tt.check, tt.item)
			_, err := r.Decide(t.Context(), agent.Situation{Page: pageOf("button|Go", "heading|Shop")})
			require.NoError(t, err)
			decision, err := r.Decide(t.Context(), agent.Situation{Page: pageOf(tt.after...), Steps: []protocol.Step{{Idle: tt.idle}}})
			require.NoError(t, err)
			assert.Equal(t, tt.done, decision.Done, decision.GiveUp)
		})
	}
}

func TestReplayScrollsUntilTheRowIsThere(t *testing.T) {
	r := replayOf(t, "button|Star|{item}", "status|Done", "")
	r.routine.Steps[0].Scroll = "down"
	top := pageOf("button|Star|Axe")
	top.MoreBelow = true
	first, _ := r.Decide(t.Context(), agent.Situation{Page: top})
	second, _ := r.Decide(t.Context(), agent.Situation{Page: pageOf("button|Star|Hose", "button|Star|Oak Rake")})
	assert.Equal(t, []protocol.Action{{Verb: "scroll", Value: "down"}, {Verb: "click", ID: 2}}, []protocol.Action{first.Action, second.Action})
}

func TestReplayLeavesABoxThatIsRight(t *testing.T) {
	r := replayOf(t, "checkbox|Offers", "checkbox|Offers", "")
	r.routine.Steps[0].Checked = new(false)
	now := pageOf("checkbox|Offers")
	now.Rows[0].Checked = new(false)
	decision, _ := r.Decide(t.Context(), agent.Situation{Page: now})
	assert.True(t, decision.Done)
}
