package agent

import (
	"encoding/json"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"passo/host/internal/config"
	"passo/host/internal/policy"
	"passo/protocol"
)

func TestApprovalCoversOneAction(t *testing.T) {
	w := newWorld(field("Amount", ""), button("Pay"))
	w.now.Rows[0].Value = "20"
	w.onAsk = func(protocol.Question) protocol.Reply { return protocol.Reply{Yes: len(w.asked) == 1} }
	run := w.run(Actor{Task: "Pay"}, click(2), click(2))
	assert.Equal(t, protocol.StatusStopped, run.Status)
	assert.Equal(t, []protocol.Action{click(2)}, w.acted)
	assert.Contains(t, w.outlined, click(2))
	require.Len(t, w.asked, 2)
	assert.Equal(t, protocol.Question{
		Kind: protocol.QuestionApprove, Text: "This step may pay or order something", Site: "shop.example",
		Action: new(click(2)), Target: &protocol.Target{Role: "button", Text: "Pay"}, Values: []string{"Amount: 20"},
	}, w.asked[0])
}

func TestApprovalLapsesWhenThePageChanges(t *testing.T) {
	for name, tt := range map[string]struct {
		change func(*protocol.Snapshot)
		acts   int
	}{
		"countdown": {func(now *protocol.Snapshot) { now.Rows[0].Text = "Total $20, held for 4:31" }, 1},
		"total":     {func(now *protocol.Snapshot) { now.Rows[0].Text = "Total $90, held for 4:59" }, 0},
		"value":     {func(now *protocol.Snapshot) { now.Rows[1].Value = "other" }, 0},
		"label":     {func(now *protocol.Snapshot) { now.Rows[2].Text = "Pay twice" }, 0},
		"element":   {func(now *protocol.Snapshot) { now.Rows[2].ID = 9 }, 0},
		"document":  {func(now *protocol.Snapshot) { now.Document = "new" }, 0},
	} {
		w := newWorld(protocol.Row{Role: "text", Text: "Total $20, held for 4:59"}, field("Payee", ""), button("Pay"))
		w.onAsk = func(protocol.Question) protocol.Reply {
			tt.change(&w.now)
			return protocol.Reply{Yes: true}
		}
		w.run(Actor{Task: "Pay"}, click(3))
		assert.Len(t, w.acted, tt.acts, name)
	}
}

func TestAskAlways(t *testing.T) {
	w := newWorld(button("Search"))
	run := w.run(Actor{Task: "Search", Rules: Rules{AskAlways: true}}, protocol.Action{Verb: protocol.VerbDismiss}, click(1))
	assert.Equal(t, protocol.StatusNeedsApproval, run.Status)
	assert.Len(t, w.asked, 1)
	assert.Empty(t, w.acted)
}

func TestSites(t *testing.T) {
	const other = "https://example.org/a"
	tests := []struct {
		name        string
		actor       Actor
		rule        protocol.SiteRule
		asks, opens int
	}{
		{"another site", Actor{Task: "Read"}, protocol.SiteAsk, 1, 0},
		{"named by the task", Actor{Task: "Read www.example.org"}, protocol.SiteAsk, 0, 1},
		{"named by a program", Actor{Task: "Read example.org", Rules: Rules{Delegated: true}}, protocol.SiteAsk, 1, 0},
		{"on the allow list", Actor{Task: "Read"}, protocol.SiteAllow, 0, 1},
		{"approved in advance", Actor{Task: "Read", Yes: true}, protocol.SiteAsk, 0, 1},
		{"denied, whatever else", Actor{Task: "Read example.org", Yes: true}, protocol.SiteDeny, 0, 0},
	}
	for _, tt := range tests {
		tt.actor.Rules.Home = config.Home(t.TempDir())
		_, err := policy.SetRule(tt.actor.Rules.Home, protocol.SiteChange{Site: "example.org", Rule: tt.rule})
		require.NoError(t, err)
		w := newWorld(button("More"))
		w.run(tt.actor, open(other))
		assert.Len(t, w.asked, tt.asks, tt.name)
		assert.Len(t, w.acted, tt.opens, tt.name)
	}
}

func TestSiteIsAllowedForARunOrForGood(t *testing.T) {
	rules := Rules{Home: config.Home(t.TempDir())}
	for _, tt := range []struct {
		always bool
		asks   int
	}{{false, 1}, {true, 1}, {false, 0}} {
		w := newWorld(button("More"))
		w.onAsk = func(protocol.Question) protocol.Reply { return protocol.Reply{Yes: true, Always: tt.always} }
		run := w.run(Actor{Task: "Read", Rules: rules}, open("https://example.org/"), click(1))
		assert.Equal(t, protocol.StatusDone, run.Status)
		assert.Len(t, w.asked, tt.asks)
	}
}

func TestPageOfAnotherSiteIsNotShownToTheDecider(t *testing.T) {
	w := newWorld(button("More"))
	w.onAct = func(protocol.Action) error {
		w.now.URL = "https://example.org/"
		return nil
	}
	assert.Equal(t, protocol.StatusNeedsApproval, w.run(Actor{Task: "Read"}, click(1)).Status)
	assert.Len(t, w.seen, 1)
}

func TestOnlyOfferedFilesAreUploaded(t *testing.T) {
	w := newWorld(protocol.Row{Role: "button", Input: "file", Text: "Attach", Clickable: true})
	upload := func(path string) protocol.Action {
		return protocol.Action{Verb: protocol.VerbUpload, ID: 1, Value: path}
	}
	w.run(Actor{Task: "Attach", Yes: true, Files: []string{"/docs/a.txt"}}, upload("/docs/b.txt"), upload("/other/a.txt"), upload("a.txt"))
	assert.Equal(t, []protocol.Action{upload("/docs/a.txt")}, w.acted)
}

func TestSecretsReachOnlySecretFields(t *testing.T) {
	w := newWorld(field("Note", ""), field("Password", "password"), field("Code", "code"))
	w.hints = []string{"the pin is 90417"}
	w.decisions = []Decision{{Ask: "What is the new password?"}}
	w.onAsk = func(protocol.Question) protocol.Reply { return protocol.Reply{Yes: true, Value: "plainwords"} }
	w.onAct = func(action protocol.Action) error {
		w.now.Rows[0].Text = "You typed " + action.Value
		return nil
	}
	run := w.run(Actor{Task: "Log in with password Tr0ub4dor"},
		write(1, "SECRET_1"), open("https://shop.example/?q=SECRET_1"), write(2, "SECRET_1"), write(3, "SECRET_2"), write(2, "SECRET_3"))
	assert.Equal(t, protocol.StatusDone, run.Status)
	assert.Equal(t, []protocol.Action{write(2, "Tr0ub4dor"), write(3, "90417"), write(2, "plainwords")}, w.acted)
	assert.True(t, w.asked[0].Secret)
	shown, err := json.Marshal([]any{w.seen, w.records, w.asked})
	require.NoError(t, err)
	assert.NotRegexp(t, "Tr0ub4dor|90417|plainwords", string(shown))
}

func TestYesSendsNoSecretToAnotherSite(t *testing.T) {
	w := newWorld(field("Password", "password"))
	run := w.run(Actor{Task: "Log in with password Tr0ub4dor", Yes: true}, open("https://example.org/"), write(1, "SECRET_1"))
	assert.Equal(t, protocol.StatusNeedsApproval, run.Status)
	assert.Len(t, w.acted, 1)
}

func TestHurdlesAreHandedOver(t *testing.T) {
	robot := protocol.Row{Role: "checkbox", Text: "I'm not a robot", Checked: new(false), Clickable: true}
	for _, action := range []protocol.Action{write(2, "guess123"), write(2, policy.Masked), click(3)} {
		w := newWorld(field("Name", ""), field("Password", "password"), robot)
		w.onAsk = agree
		run := w.run(Actor{Task: "Fill it in", Yes: true}, action)
		assert.Equal(t, protocol.StatusDone, run.Status)
		assert.Empty(t, w.acted)
		require.Len(t, w.asked, 1)
		assert.Equal(t, protocol.QuestionHandOver, w.asked[0].Kind)
		assert.NotEqual(t, "guess123", run.Steps[0].Action.Value)
	}
}
