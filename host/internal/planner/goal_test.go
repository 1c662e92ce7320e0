package planner

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestReadGoal(t *testing.T) {
	tests := []struct {
		name, task   string
		parts, names []string
		question     bool
	}{
		{
			name: "commas and joiners", task: "search for a rake, add one to the cart and then open the cart.",
			parts: []string{"search for a rake", "add one to the cart", "open the cart"},
		},
		{name: "a joined noun is no part", task: "Buy salt and pepper", parts: []string{"Buy salt and pepper"}},
		{
			name: "a quotation stays whole", task: `Post "Stop and look, then go" and close the thread`,
			parts: []string{`Post "Stop and look, then go"`, "close the thread"}, names: []string{"Stop and look, then go"},
		},
		{
			name: "a capital marks a name", task: "Join Hide and Search at level B2",
			parts: []string{"Join Hide and Search at level B2"}, names: []string{"Hide", "Search", "B2"},
		},
		{
			name: "a number extends a name", task: "Procure um fogão e abra o Brisa 400",
			parts: []string{"Procure um fogão", "abra o Brisa 400"}, names: []string{"Brisa 400"},
		},
		{name: "a question", task: "Wann schließt das bad?", parts: []string{"Wann schließt das bad?"}, question: true},
		{
			name: "a question at the end", task: "Open my orders and tell me the total",
			parts: []string{"Open my orders", "tell me the total"}, question: true,
		},
		{name: "a verb alone is no part", task: "find and open the report", parts: []string{"find and open the report"}},
		{name: "nor is a place", task: "For the user @rui, click on mute", parts: []string{"For the user @rui, click on mute"}, names: []string{"rui"}},
		{name: "a polite request", task: "Could you renew my loans?", parts: []string{"Could you renew my loans?"}},
	}
	for _, tt := range tests {
		t.Run(tt.name, func(t *testing.T) {
			g := readGoal(tt.task)
			assert.Equal(t, tt.parts, g.parts)
			assert.Equal(t, tt.names, g.names)
			assert.Equal(t, tt.question, g.question)
		})
	}
}

func TestDestination(t *testing.T) {
	tests := []struct {
		task       string
		anyAddress bool
		want       string
	}{
		{"Go to example.com and sign in", false, "https://example.com"},
		{"Find a rake on example.com/tools", false, "https://example.com/tools"},
		{"Set my website to example.com", false, ""},
		{"Use example.com to find a rake", true, "https://example.com"},
		{"Write to ana@example.com", true, ""},
	}
	for _, tt := range tests {
		t.Run(tt.task, func(t *testing.T) {
			assert.Equal(t, tt.want, readGoal(tt.task).destination(tt.anyAddress))
		})
	}
}
