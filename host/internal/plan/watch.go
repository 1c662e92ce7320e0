package plan

// This file turns "tell me when…" into a watch, which code then checks with no model.

import (
	"cmp"
	"fmt"
	"slices"

	"passo/host/internal/agent"
	"passo/host/internal/model/ask"
	"passo/host/internal/plan/answer"
	"passo/host/internal/routine/watch"
	"passo/protocol"
)

const watchGuide = `Say what to watch on this page. subject: the name of the thing, as the page writes it. ` +
	`until: its price or number goes below or above value, the text in value disappears from it or appears, or its button named in value is enabled. ` +
	`For "- Oak stool · Sold out" and "when the oak one is back": {"subject":"Oak stool","until":"disappears","value":"Sold out"}`

// watch ends the run with a watch on this page. It returns nil if the page has nothing that code could check.
func (t *turn) watch() (*agent.Decision, error) {
	if t.tools.Watch == nil {
		return nil, nil
	}
	t.table = answer.Best(t.ctx, t.Scene, t.Task, answer.OnPage(t.Outline), mostShortlisted)
	for _, item := range t.Outline.Items {
		if item.Disabled && len(t.table) < 2*mostShortlisted {
			t.table = append(t.table, "disabled: "+item.Named())
		}
	}
	untils := []string{string(protocol.UntilAppears), string(protocol.UntilDisappears), string(protocol.UntilBelow), string(protocol.UntilAbove), string(protocol.UntilEnabled)}
	for range 2 {
		wanted := protocol.Watch{Task: t.Task, URL: t.Page.URL}
		err := t.Model.For(t.ctx, &wanted, watchGuide+"\nPage: "+ask.Name(t.Outline.Name())+"\n"+ask.Bullets(slices.Concat(t.table, t.told))+"Task: "+t.Task,
			ask.Shape{"subject": ask.Text(ask.NameSize), "until": ask.OneOf(untils...), "value": ask.Text(ask.NameSize)})
		if err != nil {
			return nil, err
		}
		found, err := watch.Check(wanted, t.Page)
		if err != nil {
			_, _ = t.tell("That cannot be watched: %s.", protocol.AsError(err).Message)
			continue
		}
		done := &agent.Decision{Done: true, Evidence: found.Row.ID, Citations: []protocol.Citation{{Text: found.Row.Text, URL: t.Page.URL}}}
		if found.Met {
			done.Stop, done.Answer = protocol.StopNothingToDo, "It is so already: "+found.Seen
			return done, nil
		}
		kept, err := t.tools.Watch(t.ctx, wanted)
		done.Answer = fmt.Sprintf("Passo will tell you when %s. For now: %s", watch.Condition(wanted), cmp.Or(kept.Seen, found.Seen))
		return done, err
	}
	return nil, nil
}
