package prove

// This file finds the rows that show what a run has done.

import (
	"cmp"
	"slices"

	"passo/host/internal/model/ask"
	"passo/host/internal/plan/answer"
	"passo/host/internal/plan/brief"
	"passo/host/internal/plan/notes"
	"passo/host/internal/plan/outline"
	"passo/host/internal/plan/scene"
	"passo/host/internal/policy"
	"passo/host/internal/text/overlap"
	"passo/host/internal/text/words"
)

// Row returns the row that best shows the run's end: what its latest change brought, or else where it is.
func Row(s *scene.Scene) *outline.Item {
	if rows := shown(s); len(rows) > 0 {
		return rows[0]
	}
	if len(s.Outline.Items) == 0 {
		return nil
	}
	place := func(item *outline.Item) (score int) {
		if !item.IsChrome() {
			score++
		}
		if item.Role == "heading" {
			score += 2 + 2*s.Words.In(item.Text).Loose.Len()
		}
		return score
	}
	return slices.MaxFunc(s.Outline.Items, func(a, b *outline.Item) int { return place(a) - place(b) })
}

func latest(s *scene.Scene) *notes.Deed {
	for _, d := range slices.Backward(s.Notes.Deeds) {
		if d.Acted() {
			return d
		}
	}
	return s.Notes.Last()
}

// shown returns the rows that came with the latest change and say something of it, the most telling first:
// a notice, the control in its new state, and rows with the task's words.
func shown(s *scene.Scene) (rows []*outline.Item) {
	d, scores := latest(s), map[*outline.Item]int{}
	for _, row := range slices.Concat(d.Change.Changed, d.Change.Appeared) {
		item := s.Outline.Item(row.ID)
		if item == nil || item.Text != row.Text || item.Zone == outline.Navigation && d.Change.Navigated {
			continue
		}
		scores[item] = s.Words.In(item.Text+" "+item.Value).Loose.Len()*2 + s.Words.In(item.NearbyText).Loose.Len()
		switch {
		case item.IsNotice():
			scores[item] += 200
		case row.ID == d.Action.ID && !d.Change.Navigated:
			scores[item] += 100
		}
		if scores[item] > 0 || !d.Change.Navigated && len(d.Change.Appeared) < shownRows {
			rows = append(rows, item)
		}
	}
	slices.SortStableFunc(rows, func(a, b *outline.Item) int { return cmp.Compare(scores[b], scores[a]) })
	return rows
}

const shownRows = 3

// evidence words the best of those rows. The steps have told of a notice already.
func evidence(s *scene.Scene) (lines []string) {
	d := latest(s)
	for _, item := range shown(s) {
		line := ask.Fit(answer.Of(s.Outline, item).String(), 2*ask.NameSize)
		// A list that a change has led back to says nothing of it, but for the task's own record.
		bystander := item.In != nil && d.Change.Navigated && 3*s.Words.In(line).Loose.Len() <= s.Words.All().Len()
		bystander = bystander || item.IsToggle() && item.In != nil && item.ID != d.Action.ID && s.Words.In(item.Text).Loose == 0
		if len(lines) < shownRows && !bystander && !item.IsNotice() && (!item.Clickable || item.IsInput() || item.In != nil) && !slices.Contains(lines, line) {
			lines = append(lines, line)
		}
	}
	return lines
}

// undeleted returns the heading or link that has all the task's names, if the outcome is a deletion by its verb or by its step.
func undeleted(s *scene.Scene, part brief.Part) *outline.Item {
	if part.Kind != brief.Change || len(s.Brief.Names) == 0 || latest(s).Nature.Kind != policy.Deletes && !words.Read(part.Words).Begins("delete") {
		return nil
	}
	for _, item := range s.Outline.Items {
		lacks := func(name string) bool { return overlap.Of(name).Whole(item.Text) != overlap.Of(name).All() }
		if (item.Role == "heading" || item.Role == "link") && !item.IsChrome() && !slices.ContainsFunc(s.Brief.Names, lacks) {
			return item
		}
	}
	return nil
}

// OnlyNoticed reports whether a notice is all that shows the latest step to have changed something.
func OnlyNoticed(s *scene.Scene) bool {
	d := s.Notes.Last()
	return d.Changed && d.Notice != "" && !d.IsEdit() && !d.Change.Navigated && len(d.Change.Gone) == 0 && len(d.Change.Appeared)+len(d.Change.Changed) == 1
}
