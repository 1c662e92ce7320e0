package agent

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"passo/host/internal/policy"
	"passo/host/internal/policy/standing"
	"passo/host/internal/text/address"
	"passo/protocol"
)

// A Reader is a tab whose whole text can be read.
type Reader interface {
	Look(ctx context.Context) (protocol.Snapshot, error)
	Read(ctx context.Context) (string, error)
	// Release leaves the tab as it was before it was read.
	Release(ctx context.Context)
}

// inform adds to a situation what lies beyond its table, and notes where each text is from.
func (a *Actor) inform(ctx context.Context, s *Situation) (err error) {
	if a.tracksOrigins() {
		a.sources.AddPage(s.Page)
	}
	if tab, readable := a.Browser.(Reader); readable {
		s.Read = func(ctx context.Context) (string, error) {
			source, err := a.read(ctx, tab, func(url string) error { return a.admit(ctx, url, a.Yes, protocol.Question{}) })
			a.sources.Add("a page of "+address.Site(source.URL), source.URL, source.Text)
			return source.Text, err
		}
	}
	for _, tab := range a.Others[len(a.others):] {
		// Pointing at a tab is leave to read it.
		source, err := a.read(ctx, tab, func(string) error { return nil })
		if tab.Release(ctx); err != nil {
			return fmt.Errorf("read the tab that you pointed at: %w", err)
		}
		a.others = append(a.others, source)
		a.sources.Add(fmt.Sprintf("your tab %q", source.Title), "", source.Title+"\n"+source.Text)
	}
	if s.Tabs = slices.Clone(a.others); a.Rules.Home == "" {
		return nil
	}
	instructions, err := standing.List(a.Rules.Home)
	for _, instruction := range instructions {
		if instruction.Site == "" {
			a.sources.Add("your standing instructions", "", instruction.Text)
		} else if policy.Covers([]string{instruction.Site}, s.Page.URL) {
			a.sources.Add("your standing instructions for "+instruction.Site, s.Page.URL, instruction.Text)
		}
	}
	if err == nil {
		s.Standing, err = standing.For(a.Rules.Home, s.Page.URL)
	}
	return err
}

// read returns a tab's text, without secrets or the frames of denied sites.
func (a *Actor) read(ctx context.Context, tab Reader, admit func(url string) error) (source Source, err error) {
	now, err := tab.Look(ctx)
	if err != nil {
		return source, err
	}
	lists, err := a.lists()
	if err == nil {
		err = cmp.Or(policy.Denied(lists, now.URL), admit(now.URL))
	}
	if err != nil {
		return source, err
	}
	var text string
	allowed := policy.WithoutDenied(lists, now)
	if len(allowed.Rows) == len(now.Rows) {
		text, err = tab.Read(ctx)
	} else { // The whole text does not say which frame each part is from.
		var lines []string
		for _, row := range allowed.Rows {
			lines = append(lines, row.Text)
		}
		text = strings.Join(lines, "\n")
	}
	text += fieldLines(allowed)
	return Source{Title: a.secrets().Scrub(now.Title), URL: a.secrets().Scrub(now.URL), Text: a.secrets().Scrub(text)}, err
}

// fieldLines words what a page's fields hold, which its text leaves out or gives without their names.
func fieldLines(now protocol.Snapshot) string {
	var lines strings.Builder
	for _, row := range now.Rows {
		value := row.Value
		if row.Checked != nil {
			value = map[bool]string{true: "checked", false: "not checked"}[*row.Checked]
		}
		if value == "" || row.Secret != "" {
			continue
		}
		fmt.Fprintf(&lines, "\n%s: %s", row.Text, value)
		if row.NearbyText != "" {
			fmt.Fprintf(&lines, " (%s)", row.NearbyText)
		}
	}
	return lines.String()
}

// tracksOrigins is false where no question could come of it. What a routine types is the user's own.
func (a *Actor) tracksOrigins() bool { return !a.Yes && a.Voucher == nil }

// originOf names where an action's text comes from, if that is neither the user nor the site that gets it.
func (a *Actor) originOf(now protocol.Snapshot, action protocol.Action) string {
	if !a.tracksOrigins() {
		return ""
	}
	return a.sources.Origin(now, action, strings.Join(a.told, "\n"))
}
