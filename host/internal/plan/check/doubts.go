package check

// This file holds what code can have against a step. Each is a guess with a weight.

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"passo/host/internal/model/ask"
	"passo/host/internal/plan/notes"
	"passo/host/internal/plan/outline"
	"passo/host/internal/plan/scene"
	"passo/host/internal/policy"
	"passo/host/internal/text/overlap"
	"passo/protocol"
)

// A doubt adds its weight to the log-odds that a step needs. The model is told its fact, which is true whatever the task means.
type doubt struct {
	weight float64
	fact   string
}

const (
	// final is for what cannot be taken back.
	final  = 2.5
	faint  = 0.5
	slight = 2
	grave  = 4
	// mostlyMet is the share of the task's words after which more changes would likelier harm than help.
	mostlyMet = 0.85
)

func doubtsOn(s *scene.Scene, step Step, nature policy.Nature) (doubts []doubt) {
	item := step.Item
	if item == nil {
		return nil
	}
	add := func(on bool, weight float64, fact string) {
		if on {
			doubts = append(doubts, doubt{weight, fact})
		}
	}
	sends := slices.Contains(s.Notes.Senders(), item)
	if name := namesake(s, subjectOf(s, item), sends); name != "" && !item.IsField() {
		add(true, grave, fmt.Sprintf("The task names %q, and this has only a part of that name.", name))
	} else if missing := s.Missing(); len(missing) > 0 && len(missing) == len(s.Brief.Names) && !item.IsField() && len(s.Notes.Edits) == 0 {
		add(item.In != nil && item.Twins > 0 || nature.Kind == policy.Deletes || nature.Kind == policy.Pays, grave, fmt.Sprintf("No page has shown %q.", missing[0]))
	}
	if nature.Kind == policy.Deletes || nature.Kind == policy.Pays {
		asked := s.Words.In(item.Text).Precision() == 1 || s.Notes.Last().Queried && s.Words.In(s.Notes.Last().Item.Text).Precision() == 1
		named := len(s.Brief.Names) > 0 && asked &&
			!slices.ContainsFunc(s.Brief.Names, func(name string) bool { return !scene.Holds(name, subjectOf(s, item)) })
		add(!named, final, "") // Unless the task has the whole label of the control or of the one that it confirms, and the control all of the task's names.
		phrase := unmet(s, item)
		add(phrase != "", grave, fmt.Sprintf("No step so far has been about %q.", phrase))
	}
	follows := sends || s.Notes.Last().Queried || item.Layer != 0 && s.Notes.Last().Opened && s.Outline.Modal
	add(!follows && s.Words.In(item.Text+" "+step.Action.Value).Loose == 0, slight, "")
	add(item.Of != nil && item.Saves() && !slices.ContainsFunc(s.Notes.Deeds, func(d *notes.Deed) bool { return d.View == s.Outline.View() && d.Acted() }), grave, "Nothing in this form has been changed yet.")
	add(!follows && len(s.Notes.Edits) == 0 && len(s.Notes.Changes()) > 0 && s.Notes.Share(s.Words) >= mostlyMet, grave, "")
	add(!sends && slices.ContainsFunc(s.Notes.Deeds, func(d *notes.Deed) bool {
		// Sending a text often leads to the same page under a new address.
		here := d.View == s.Outline.View() || d.Page == s.Outline.Name() && item.IsField() && d.Action.Value == step.Action.Value
		return d.Changed && d.Item != nil && here && (d.Item.Named() == item.Named() || d.Item.ID == item.ID && !d.Change.Navigated)
	}) && !item.Invalid, grave, "An earlier step has used this control already.")
	add(s.Strayed && !sends, slight, "")
	// A small model gives a faint yes to sending any form, and mostly a plain one to the right form.
	if sends && nature.Kind != policy.Deletes && nature.Kind != policy.Pays {
		add(true, slight, "")
		named := s.Words.In(s.Outline.Name()).Loose != 0
		add(slices.ContainsFunc(s.Notes.Edits, func(d *notes.Deed) bool {
			return s.Words.In(d.Item.Text).Precision() < 0.5 && (!named || d.Item.Value != "" && !d.Action.Append && d.Action.Replace == "")
		}), 2*faint, "")
	}
	add(sends && !slices.ContainsFunc(s.Notes.Edits, func(d *notes.Deed) bool {
		return s.Words.In(d.Item.Text+" · "+d.Item.Context()+" · "+d.Page).Loose != 0
	}) &&
		s.Words.In(item.Text+" · "+item.Context()).Loose == 0, slight, "")
	add(item.IsToggle() && item.Of != nil && len(item.Of.Senders) > 0 && !s.SpeaksOf(item), faint, "")
	offers := func(option string) bool {
		return scene.Holds(step.Action.Value, option) || scene.Holds(option, step.Action.Value)
	}
	add(step.Action.Verb == protocol.VerbSelect && len(item.Options) > 0 && !slices.ContainsFunc(item.Options, offers), grave, "")
	if value := step.Action.Value; step.Action.Verb == protocol.VerbType {
		said := overlap.Of(s.Task)
		add(said.In(value).Loose == said.All() && len(value) <= 2*len(s.Task), 2*grave, "That text is the task itself.")
		add(!isGiven(s, value) && !date.MatchString(value), slight, "")
		add(item.IsProse() && item.Value != "" && !step.Action.Append && step.Action.Replace == "" && !strings.Contains(value, item.Value), grave, "")
		add(!item.Required && s.Words.In(item.Label()+" "+item.Context()).Loose == 0 && (item.IsProse() || item.Value != ""), slight, "")
	}
	return doubts
}

// unmet returns a phrase of the task that neither the steps, a control nor its page have met, though they have much of the rest.
// It may name the one record that the step should be kept to, as in "remove the label from …".
func unmet(s *scene.Scene, item *outline.Item) string {
	const phrase = 3
	met := s.Notes.Met(s.Words) | s.Words.In(item.Text+" · "+item.Context()+" · "+s.Outline.Name()).Loose
	if item.In != nil {
		met |= s.Words.In(item.In.Text).Loose
	}
	if len(s.Brief.Parts) > 1 || met.Len() < phrase {
		return ""
	}
	return s.Words.Run(s.Words.All()&^met, phrase)
}

// subjectOf returns the words that say which thing a control belongs to.
func subjectOf(s *scene.Scene, item *outline.Item) string {
	switch {
	case item.Role == "option" || s.Outline.InMenu(item) && s.Notes.Last().IsEdit():
		return item.Text
	case item.In != nil && item.Twins > 0:
		return item.Text + " · " + item.Context() + " · " + item.In.Text
	}
	return item.Text + " · " + item.Context() + " · " + s.Outline.Name()
}

// namesake returns a name of the task of which a subject has only a part, as "Ann Leeson" has of "Ann Lee".
// It returns "" if the subject has any name whole.
func namesake(s *scene.Scene, subject string, sends bool) (found string) {
	for _, name := range s.Brief.Names {
		want := overlap.Of(name)
		has := want.In(subject)
		if want.Whole(subject) == want.All() {
			return ""
		}
		used := slices.ContainsFunc(s.Notes.Deeds, func(d *notes.Deed) bool {
			// What was typed last may only have been to bring up suggestions.
			return d.IsEdit() && (sends || d != s.Notes.Last()) && want.In(d.Action.Value).Exact == want.All()
		})
		if has.Exact != 0 && !used {
			found = name
		}
	}
	return found
}

// rival returns the like control of another record that has all which this one shares with the task, and more.
func rival(s *scene.Scene, item *outline.Item) (best *outline.Item) {
	if item == nil || item.In == nil || item.Twins == 0 {
		return nil
	}
	holds := func(of *outline.Item) overlap.Set { return s.Words.In(of.In.Text).Loose &^ s.Words.In(item.Text).Loose }
	most := holds(item)
	for _, other := range s.Outline.Items {
		if other.In != nil && other.Role == item.Role && other.Text == item.Text && !other.Disabled && (most.Within(holds(other)) || best == nil && s.Words.Outspells(other.In.Text, item.In.Text)) {
			best, most = other, holds(other)
		}
	}
	return best
}

func isGiven(s *scene.Scene, value string) bool {
	const mostOfIt = 0.7
	return overlap.Of(s.Said()).In(value).Precision() >= mostOfIt || scene.Holds(value, s.Sources()...)
}

var (
	date      = regexp.MustCompile(`\d{1,4}[-/.]\d{1,2}[-/.]\d{1,4}|\d:\d\d|\d, \d{4}|\pL \d{4}$`)
	longDigit = regexp.MustCompile(`\d{3,}`)
	noDigit   = regexp.MustCompile(`\D`)
)

// invented says so if a text has a long number that neither the user, a page nor code has given. Dates are written anew.
func invented(s *scene.Scene, step Step) string {
	if step.Action.Verb != protocol.VerbType || step.Item == nil || strings.HasPrefix(step.Item.Input, "date") || step.Item.Input == "color" || step.Item.Input == "month" {
		return ""
	}
	sources := append(s.Sources(), step.Item.Value)
	for _, number := range longDigit.FindAllString(date.ReplaceAllString(step.Action.Value, " "), -1) {
		// Zeros are free, for cents and padding.
		given := func(source string) bool {
			return strings.Contains(noDigit.ReplaceAllString(source, ""), strings.Trim(number, "0"))
		}
		if !slices.ContainsFunc(sources, given) {
			return "neither the user nor a page has given the number in " + ask.Quote(ask.Name(step.Action.Value))
		}
	}
	return ""
}
