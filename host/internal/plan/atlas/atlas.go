// Package atlas knows where things are on a site: what lies behind each entry of
// its navigation. It learns from the pages that runs see, and by scouting.
package atlas

import (
	"maps"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"passo/host/internal/config"
	"passo/host/internal/model/ask"
	"passo/host/internal/plan/outline"
	"passo/host/internal/text/words"
)

const (
	// format is the version of the file.
	format = 2
	// The bounds of what is kept. The oldest goes first.
	mostSites  = 100
	mostPlaces = 60
	mostNames  = 60
)

// A Place is what one entry of a site's navigation leads to. It holds the names of
// controls and sections, and nothing of any record.
type Place struct {
	Entry string `json:"entry"`
	// Via is the entry that must be taken before this one shows, if any.
	Via   string   `json:"via,omitempty"`
	Names []string `json:"names"`
}

// A Site is the known places of one origin.
type Site struct {
	Origin string  `json:"origin"`
	Places []Place `json:"places"`
}

type file struct {
	Sites []Site `json:"sites"`
}

// A Store is the file in which places last from run to run. The empty one keeps nothing.
type Store string

// In returns the Store of a home.
func In(home config.Home) Store { return Store(home.Path("atlas.json")) }

func (s Store) file() config.Store[file] {
	return config.Store[file]{Path: string(s), Format: format, Check: keepGeneral, Remedy: "Erase it with `passo atlas --clear`"}
}

// keepGeneral takes out what may name a person or a record. Format 1 kept that.
func keepGeneral(stored *file, _ int) error {
	for i, site := range stored.Sites {
		site.Places = slices.DeleteFunc(site.Places, func(place Place) bool { return mayName(place.Entry) || mayName(place.Via) })
		for at, place := range site.Places {
			site.Places[at].Names = slices.DeleteFunc(slices.Clone(place.Names), mayName)
		}
		stored.Sites[i] = site
	}
	return nil
}

// marked finds what an address, a number, a file's name or a quotation has, and a label has not.
var marked = regexp.MustCompile(`[\d@"“„«_]|\pL[./\\]\pL{2}|\pL['’]s\b`)

// mayName reports whether a label may hold a name. After its first word, a capital is taken for
// one's, unless the word is an acronym or is in the word lists, as in "Save Changes".
func mayName(label string) bool {
	all := strings.FieldsFunc(label, func(r rune) bool { return !unicode.IsLetter(r) })
	return marked.MatchString(label) || len(all) > 1 && slices.ContainsFunc(all[1:], func(word string) bool {
		const acronym = 4
		return word != strings.ToLower(word) && (word != strings.ToUpper(word) || len(word) > acronym) && !words.Listed(word)
	})
}

// Sites returns all that is known.
func (s Store) Sites() ([]Site, error) {
	stored, err := s.file().Load()
	return stored.Sites, err
}

// Clear erases all that is known.
func (s Store) Clear() error { return s.file().Clear() }

func (s Store) places(origin string) []Place {
	sites, _ := s.Sites() // A run does without places that cannot be read, and `passo atlas` says why.
	if at := slices.IndexFunc(sites, func(site Site) bool { return site.Origin == origin }); at >= 0 {
		return sites[at].Places
	}
	return nil
}

func (s Store) keep(origin string, place Place) error {
	if s == "" {
		return nil
	}
	_, err := s.file().Change(func(stored *file) error {
		site := Site{Origin: origin}
		if at := slices.IndexFunc(stored.Sites, func(site Site) bool { return site.Origin == origin }); at >= 0 {
			site = stored.Sites[at]
			stored.Sites = slices.Delete(stored.Sites, at, at+1)
		}
		site.Places = latest(append(slices.DeleteFunc(site.Places, func(old Place) bool { return old.Entry == place.Entry }), place), mostPlaces)
		stored.Sites = latest(append(stored.Sites, site), mostSites)
		return keepGeneral(stored, format)
	})
	return err
}

func latest[T any](all []T, most int) []T { return all[max(0, len(all)-most):] }

// namesOf returns the labels of a page's own fields and buttons. Links and headings are left
// out with the records, since they often name one.
func namesOf(o *outline.Outline) []string {
	names := map[string]bool{}
	for _, item := range o.Items {
		setting := item.IsInput() && item.Twins == 0 && (item.In == nil || item.Role == "switch" && len(item.In.Items) <= 3 && item.Column == "")
		// A tick beside one word is as likely that of a person or a folder.
		setting = setting && (item.Checked == nil || strings.Contains(item.Text, " "))
		if (setting || item.Zone == outline.Action && item.Role == "button") && item.Text != "" && len(item.Text) <= ask.NameSize && len(names) < mostNames {
			names[item.Text] = true
		}
	}
	return slices.Sorted(maps.Keys(names))
}
