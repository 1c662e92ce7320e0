package order

import (
	"context"
	"math"
	"slices"
	"strings"

	"passo/host/internal/plan/moves"
	"passo/host/internal/plan/notes"
	"passo/host/internal/plan/outline"
	"passo/host/internal/text/words"
)

// A Sheet is the legal moves of a page, with the features of each.
type Sheet struct {
	Moves    []moves.Move
	Features []Vector
	// Meaning is set when an embedder gave the features that need one.
	Meaning bool
}

// Describe works out the features of every legal move, in time linear in the page.
func Describe(ctx context.Context, in Input) *Sheet {
	s := &Sheet{Moves: moves.Legal(in.Outline, in.Notes)}
	s.Features = make([]Vector, len(s.Moves))
	r := read(in)
	for _, add := range []func(*Sheet){r.addWords, in.addControls, r.addRun, func(s *Sheet) { r.addMeaning(ctx, s) }, r.addPage} {
		if ctx.Err() != nil {
			break
		}
		add(s)
	}
	return s
}

// each yields the moves that act on an item.
func (s *Sheet) each(visit func(*outline.Item, moves.Move, *Vector)) {
	for i, move := range s.Moves {
		if move.Item != nil {
			visit(move.Item, move, &s.Features[i])
		}
	}
}

// best is the highest value of a feature among the items that count.
func (s *Sheet) best(f feature, counts func(*outline.Item) bool) (best float32) {
	s.each(func(item *outline.Item, _ moves.Move, v *Vector) {
		if counts(item) {
			best = max(best, v[f])
		}
	})
	return best
}

func clickable(item *outline.Item) bool { return item.Clickable }

// compare sets a feature to how another stands against the best control of the page.
func (s *Sheet) compare(relative, absolute feature) {
	if best := s.best(absolute, clickable); best > 0 {
		s.each(func(_ *outline.Item, _ moves.Move, v *Vector) { v[relative] = min(1, v[absolute]/best) })
	}
}

var kindFeatures = map[moves.Kind]feature{
	moves.Type: isType, moves.Upload: isType, moves.Search: isSearch, moves.Select: isSelect, moves.Toggle: isToggle,
	moves.Hover: isHover, moves.Enter: isEnter, moves.Scroll: isScroll, moves.Back: isBack, moves.Finish: isFinish,
}

func (in Input) addControls(s *Sheet) {
	for i, move := range s.Moves {
		if f, special := kindFeatures[move.Kind]; special {
			s.Features[i][f] = 1
		}
	}
	type place struct {
		role, region string
		list, layer  int
	}
	crowds, led := map[place]float64{}, map[*outline.Record]bool{}
	for _, item := range in.Outline.Items {
		crowds[place{item.Role, item.Region, item.List, item.Layer}]++
	}
	s.each(func(item *outline.Item, move moves.Move, v *Vector) {
		v.set(importance, float64(item.Importance)/1000)
		v.set(labelLength, float64(min(in.Task.In(item.Text).Size, 10))/10)
		v.set(crowd, math.Log2(crowds[place{item.Role, item.Region, item.List, item.Layer}])/6)
		v.flag(inRecord, item.In != nil)
		if item.In != nil {
			v.set(recordPlace, 1/float64(1+item.In.Place))
		}
		if v.flag(isText, !item.Clickable); !item.Clickable {
			return
		}
		v.flag(isEntry, item.Role == "option" || strings.HasPrefix(item.Role, "menuitem"))
		v.flag(isNavigation, item.Zone == outline.Navigation)
		v.flag(isAround, item.IsChrome() || item.Region == "aside")
		v.flag(isCurrent, item.Selected || item.Href == in.Outline.Page.URL && item.Role == "link" || item.Role == "radio" && item.IsOn())
		v.set(height, 1/(1+float64(max(0, item.Box[1]))/400))
		v.flag(isSender, item.Submit || item.Of != nil && !item.IsInput())
		v.flag(saves, item.Saves())
		v.flag(declines, item.Declines())
		if item.IsField() {
			v.set(fieldSize, min(1, float64(item.Box[3])/200))
			v.flag(isEmpty, item.Value == "" && !item.Filled)
		}
		if item.In != nil && !item.IsInput() && item.Twins <= 1 && !led[item.In] {
			v[leadsRecord], led[item.In] = 1, true
		}
	})
}

func (r *reading) addRun(s *Sheet) {
	last, senders := r.Notes.Last(), r.Notes.Senders()
	var edited *outline.Item
	if n := len(r.Notes.Edits); n > 0 {
		edited = r.Outline.Again(r.Notes.Edits[n-1].Item)
	}
	var lastTerms []string
	if last.Item != nil {
		lastTerms = words.Terms(last.Item.Text)
	}
	s.each(func(item *outline.Item, move moves.Move, v *Vector) {
		v.flag(isFresh, r.Notes.IsFresh(item))
		if !item.Clickable {
			return
		}
		tries, _ := r.Notes.Tries(move.Action().Verb, item)
		v.flag(tried, tries > 0)
		v.flag(isUnseen, r.Notes.IsUnseen(item))
		v.flag(passedOver, last.Change.Navigated && item.Zone == outline.Navigation && !r.Notes.IsUnseen(item))
		v.flag(isRecent, r.Notes.IsRecent(item))
		v.flag(sendsEdits, slices.Contains(senders, item))
		if edited != nil && item.At > edited.At {
			v.set(afterEdited, 1/math.Sqrt(float64(item.At-edited.At)))
		}
		if v[isFresh] > 0 || last.Change.Navigated && item.Zone != outline.Navigation && item.Twins == 0 {
			v.flag(echoesLast, slices.ContainsFunc(words.Terms(item.Text), func(term string) bool { return slices.Contains(lastTerms, term) }))
		}
	})
}

func (r *reading) addPage(s *Sheet) {
	content := func(item *outline.Item) bool { return item.Zone != outline.Navigation }
	var page Vector
	page[pageBest], page[pageNew] = s.best(totalWords, content), s.best(totalNew, content)
	page[pageOwn] = s.best(ownWords, func(item *outline.Item) bool { return item.Zone == outline.Action || item.IsInput() })
	page[pageField] = s.best(totalNew, func(item *outline.Item) bool { return item.IsInput() && !r.Notes.IsEdited(item) })
	page[pageMeaning] = s.best(ownMeaning, func(item *outline.Item) bool { return item.Clickable && content(item) })
	page.set(headingWords, r.weights.Share(r.Task.In(r.Outline.Name()).Loose))
	page.set(newWords, r.weights.Share(r.unmet))
	page.set(newAbsent, r.weights.Share(r.unmet&^r.weights.Found))
	page.set(properAbsent, r.weights.Share(r.unmet&r.proper&^r.weights.Found))
	last := r.Notes.Last()
	page.flag(hasLayer, len(r.Outline.Page.Layers) > 0)
	page.flag(hasUnsent, len(r.Notes.Senders()) > 0)
	page.flag(hasEdits, len(r.Notes.Edits) > 0)
	page.flag(lastOpened, last.Opened)
	page.flag(lastChanged, last.Changed)
	page.flag(lastMoved, last.Change.Navigated)
	page.flag(lastNotice, last.Notice != "")
	page.flag(anyChange, slices.ContainsFunc(r.Notes.Deeds, func(d *notes.Deed) bool { return d.Changed }))
	page.set(stepCount, float64(min(len(r.Notes.Deeds), 2))/2)
	page.flag(isQuestion, strings.HasSuffix(r.Task.String(), "?"))
	for i := range s.Features {
		copy(s.Features[i][pageBest:taskSettings], page[pageBest:taskSettings])
	}
}
