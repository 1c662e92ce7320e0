package planner

// This file tells whether the run is at the thing that the task names, and which link leads there.

import (
	"slices"
	"strings"

	"passo/host/internal/agent"
	"passo/host/internal/words"
	"passo/protocol"
)

// isPageOf reports whether the page's heading has a name. Every control on such
// a page has the name as its context, which then tells none of them apart.
func (t *turn) isPageOf(name string) bool {
	i := slices.IndexFunc(t.reachable, isHeading)
	return i >= 0 && !t.goal.question && termsOf(t.reachable[i].Text).share(name) == 1
}

// showsName reports whether a row stands by a thing that the task names, other than the page's own.
func (t *turn) showsName(row protocol.Row) bool {
	return slices.ContainsFunc(t.goal.names, func(name string) bool { return shows(row, name) && !t.isPageOf(name) })
}

func (t *turn) withoutPageName(sentence string) string {
	for _, name := range t.goal.names {
		if rest := strings.ReplaceAll(sentence, name, ""); t.isPageOf(name) && len(words.Terms(rest)) > 0 {
			sentence = rest
		}
	}
	return sentence
}

// approach follows the one link that the part in hand names word for word, when
// this page has nothing to do to that thing. A small model would rather press a
// button with the task's verb on it, which belongs to something else.
func (t *turn) approach() (*agent.Decision, error) {
	if t.memory.edited != nil || searching.starts(t.focus()) || t.goal.question {
		return nil, nil
	}
	isSpent := t.spent()
	links := slices.DeleteFunc(slices.Clone(t.reachable), func(row protocol.Row) bool {
		return row.Role != "link" || !isContent(row) || row.Disabled || len(words.Terms(row.Text)) < 2 || !words.HasPhrase(t.focus(), row.Text) ||
			!slices.ContainsFunc(t.goal.names, func(name string) bool { return words.HasPhrase(row.Text, name) })
	})
	if len(links) == 0 || slices.ContainsFunc(links, func(link protocol.Row) bool {
		return link.Href != links[0].Href || link.Href == t.Page.URL || isSpent(protocol.VerbClick, link)
	}) {
		return nil, nil
	}
	name := links[0].Text
	visited := slices.ContainsFunc(t.Steps, func(step protocol.Step) bool { return step.Target != nil && step.Target.Text == name })
	actsHere := slices.ContainsFunc(t.reachable, func(row protocol.Row) bool {
		if isField(row) && row.Checked == nil {
			return !t.isSearchBox(row) && t.concerns(input{row})
		}
		return row.Clickable && row.Text != name && row.Checked == nil && shows(row, name) && (row.Role == "button" || t.goal.terms.share(row.Text) == 1)
	})
	if visited || actsHere || t.isPageOf(name) || termsOf(t.Page.Title).share(name) == 1 {
		return nil, nil
	}
	return act("The task is about "+label(name, nameSize)+".", protocol.Action{Verb: protocol.VerbClick, ID: links[0].ID}), nil
}

// leadsAstray reports whether a link leads back to this page, or has a namesake
// within this part of the site: a project's "Files 3" beside the site's "Files".
func (s *survey) leadsAstray(link protocol.Row) bool {
	if link.Role != "link" || link.Href == "" {
		return false
	}
	here, _, _ := strings.Cut(s.Page.URL, "?")
	within := func(row protocol.Row) bool { return strings.HasPrefix(row.Href, strings.TrimSuffix(here, "/")+"/") }
	if link.Href == s.Page.URL {
		// A script may give such a link any meaning, which its verb would then tell.
		return !commands.starts(link.Text) && !words.HasPhrase(link.Text, s.verb()) && !slices.Contains(s.goal.quotes, link.Text)
	}
	return !within(link) && !isContent(link) && withoutCount(link.Text) != "" && slices.ContainsFunc(s.reachable, func(other protocol.Row) bool {
		return other.Role == "link" && within(other) && withoutCount(other.Text) == withoutCount(link.Text)
	})
}

func withoutCount(text string) string { return strings.TrimRight(text, "0123456789() ") }
