package extract

import (
	"context"
	"slices"
	"strings"
	"time"

	"passo/host/internal/agent"
	"passo/host/internal/words"
	"passo/protocol"
)

const (
	// MostTurns bounds the pages turned and the scrolls made for one list.
	MostTurns = 300
	// mostBytes keeps a run with its table within one message to the browser.
	mostBytes = 400 << 10
	// mostBarren is how many scrolls in a row may bring no record.
	mostBarren = 8
	// patience is how long records get to appear on a quiet page. One that is loading gets busyTimes as long.
	patience  = 3 * time.Second
	busyTimes = 10
	poll      = 100 * time.Millisecond
)

// A Collector is the agent.Decider that copies a list, page after page.
type Collector struct {
	Request Request
	// Lists returns the lists on the working tab's page.
	Lists func(ctx context.Context) ([]protocol.List, error)
	// Guide leads the way to the list, in at most GuideSteps steps. Without one, the list is on the first page.
	Guide      agent.Decider
	GuideSteps int

	data    *protocol.Data
	columns []column
	// seen counts each record as often as one page has shown it.
	seen  map[string]int
	bytes int

	// since is when the Collector began to wait for records, if it does.
	since         time.Time
	turns, barren int
}

// Data returns what has been copied so far, or nil.
func (c *Collector) Data() *protocol.Data {
	if c.data == nil {
		return nil
	}
	return new(*c.data)
}

// Decide implements agent.Decider.
func (c *Collector) Decide(ctx context.Context, s agent.Situation) (agent.Decision, error) {
	if c.data != nil {
		found, err := c.Lists(ctx)
		if err != nil {
			return agent.Decision{}, err
		}
		return c.advance(ctx, s, c.copy(found))
	}
	if c.Guide == nil {
		if decision, began, err := c.begin(ctx, s, true); began {
			return decision, err
		}
		if c.waiting(s.Page) {
			return agent.Pause(ctx, poll)
		}
		return agent.Decision{GiveUp: "The page has no list of " + c.Request.Subject}, nil
	}
	if c.Request.First == "" {
		if decision, began, err := c.begin(ctx, s, false); began {
			return decision, err
		}
	}
	return c.follow(ctx, s)
}

func (c *Collector) follow(ctx context.Context, s agent.Situation) (agent.Decision, error) {
	if c.GuideSteps--; c.GuideSteps < 0 {
		return agent.Decision{GiveUp: "The list was not reached within the max_steps setting"}, nil
	}
	guided := s
	if c.Request.First != "" {
		guided.Task = c.Request.First
	}
	step, err := c.Guide.Decide(ctx, guided)
	if err != nil || !step.Done {
		return step, err
	}
	decision, began, err := c.begin(ctx, s, true)
	if !began && c.Request.First == "" {
		return step, nil // The answer is all there is.
	}
	if !began {
		c.Guide = nil
		decision = agent.Decision{Wait: true}
	}
	decision.Usage = step.Usage
	return decision, err
}

// begin starts the table if the page has the list, and reports whether it has.
func (c *Collector) begin(ctx context.Context, s agent.Situation, sure bool) (agent.Decision, bool, error) {
	if s.Restricted != nil {
		return agent.Decision{}, sure, s.Restricted
	}
	found, err := c.Lists(ctx)
	if err != nil {
		return agent.Decision{}, true, err
	}
	list, ok := choose(found, s.Page.Title, c.Request, sure)
	if !ok {
		return agent.Decision{}, false, nil
	}
	c.data, c.columns, c.seen = &protocol.Data{After: len(s.Steps)}, columnsFor(list, c.Request), map[string]int{}
	for _, column := range c.columns {
		c.data.Columns = append(c.data.Columns, column.name)
	}
	decision, err := c.advance(ctx, s, c.copy([]protocol.List{list}))
	return decision, true, err
}

// copy adds the new records of the list that continues the table, and reports whether there were any.
func (c *Collector) copy(found []protocol.List) (grew bool) {
	var list protocol.List
	var places []int
	most := len(c.columns) / 2
	for _, other := range found {
		at, shared := make([]int, len(c.columns)), 0
		for i, column := range c.columns {
			if at[i] = slices.IndexFunc(other.Fields, func(f protocol.Field) bool { return f.Key == column.key }); at[i] >= 0 {
				shared++
			}
		}
		if shared > most || shared == most && places != nil && other.Area > list.Area {
			list, places, most = other, at, shared
		}
	}
	here := map[string]int{}
	for _, record := range list.Records {
		key := strings.Join(slices.DeleteFunc(slices.Sorted(slices.Values(record)), func(text string) bool { return text == "" }), "\x00")
		if here[key]++; here[key] <= c.seen[key] {
			continue
		}
		row := make([]string, len(places))
		for i, at := range places {
			if at >= 0 {
				row[i] = record[at]
			}
			c.bytes += len(row[i]) + len(`"",`)
		}
		if c.data.Cut = c.bytes > mostBytes; c.data.Cut {
			break
		}
		c.seen[key], c.data.Rows, grew = here[key], append(c.data.Rows, row), true
	}
	return grew
}

// advance turns the page, scrolls for more, or ends.
func (c *Collector) advance(ctx context.Context, s agent.Situation, grew bool) (agent.Decision, error) {
	var last protocol.Step
	for _, step := range s.Steps[c.data.After:] {
		if !step.Overlay {
			last = step
		}
	}
	turned := last.Action.Verb == protocol.VerbClick
	if !grew && (turned || s.Page.Busy) && c.waiting(s.Page) {
		return agent.Pause(ctx, poll)
	}
	c.since = time.Time{}
	if c.barren++; grew {
		c.barren = 0
	}
	next, hasNext := nextPage(s.Page)
	var action protocol.Action
	switch {
	case turned && !grew:
		// A control that says there is more, and brings nothing, leaves that open.
		c.data.Cut = c.data.Cut || hasNext && (s.Page.Busy || strings.HasPrefix(last.Effect, "not done"))
	case hasNext:
		action = protocol.Action{Verb: protocol.VerbClick, ID: next.ID}
	case s.Page.MoreBelow && c.barren < mostBarren && !last.Idle:
		action = protocol.Action{Verb: protocol.VerbScroll, Value: "down"}
	}
	if c.turns++; action.Verb != "" && c.turns > MostTurns {
		c.data.Cut = true
	}
	if action.Verb != "" && !c.data.Cut {
		return agent.Decision{Action: action}, nil
	}
	return agent.Decision{Done: true, Evidence: c.evidence(s.Page)}, nil
}

// evidence prefers a row that was copied.
func (c *Collector) evidence(now protocol.Snapshot) (id int) {
	for _, row := range now.Rows {
		if id == 0 || len(c.data.Rows) > 0 && slices.Contains(c.data.Rows[len(c.data.Rows)-1], row.Text) {
			id = row.ID
		}
	}
	return id
}

func (c *Collector) waiting(now protocol.Snapshot) bool {
	if c.since.IsZero() {
		c.since = time.Now()
	}
	return time.Since(c.since) < patience || now.Busy && time.Since(c.since) < busyTimes*patience
}

// nextPage returns the control that shows more of a list: the last one that says
// so, or else the last arrow. A label that every record repeats is not it.
func nextPage(now protocol.Snapshot) (next protocol.Row, found bool) {
	worded := 0
	for _, row := range now.Rows {
		if row.Role != "link" && row.Role != "button" || row.Disabled || row.Covered || row.Href == now.URL {
			continue
		}
		arrow := slices.Contains([]string{">", "›", "→"}, words.Fold(row.Text))
		if is(row.Text, "next") {
			next, found, worded = row, true, worded+1
		} else if arrow && worded == 0 {
			next, found = row, true
		}
	}
	return next, found && worded <= 2
}
