package overlay

import (
	"embed"
	"slices"
	"strings"

	"passo/host/internal/words"
)

//go:embed phrases/*.txt
var phraseFiles embed.FS

var lists = loadLists()

// What the controls of a layer say.
var (
	closeWords       = lists["close"]
	declineWords     = lists["decline"]  // only ever answer an offer
	postponeWords    = lists["postpone"] // also answer dialogs that matter
	rejectWords      = lists["reject"]
	onlyWords        = lists["only"]
	acknowledgeWords = lists["acknowledge"]
	acceptWords      = lists["accept"]
	manageWords      = lists["manage"]
	saveWords        = lists["save"]
	commitWords      = lists["commit"] // buy, subscribe, agree or destroy
	addWords         = lists["add"]
	allWords         = lists["all"]
)

// What a layer, or a task, is about.
var (
	consentWords   = lists["consent"]
	cookieWords    = lists["cookie"] // mean consent only beside its buttons
	necessaryWords = lists["necessary"]
	impliedWords   = lists["implied"] // say that closing is agreeing
	needWords      = lists["need"]    // ask for a decision that a task may depend on
	choiceWords    = lists["choice"]
	agreeingWords  = lists["agreeing"] // make an acknowledgement an agreement
	pitchWords     = lists["pitch"]    // sell, but are found in needed dialogs too
	upsellWords    = lists["upsell"]
	addedWords     = lists["added"]
	cartWords      = lists["cart"]
	negationWords  = lists["negation"]
)

// A sentence is folded words with a space on either side of each.
type sentence string

func sentenceOf(text string) sentence {
	return sentence(" " + strings.Join(words.Split(text), " ") + " ")
}

func (s sentence) length() int {
	return len(strings.Fields(string(s)))
}

type phrases []sentence

// in reports whether s holds one of the phrases.
func (p phrases) in(s sentence) bool {
	return slices.ContainsFunc(p, func(phrase sentence) bool { return strings.Contains(string(s), string(phrase)) })
}

// are reports whether s is one of the phrases.
func (p phrases) are(s sentence) bool {
	return slices.Contains(p, s)
}

// start returns what follows the longest phrase that s starts with.
func (p phrases) start(s sentence) (rest sentence, found bool) {
	for _, phrase := range p {
		after, ok := strings.CutPrefix(string(s), string(phrase))
		if ok && (!found || len(after)+1 < len(rest)) {
			rest, found = sentence(" "+after), true
		}
	}
	return rest, found
}

// wantedIn reports whether s holds a phrase with no negation just before it.
func (p phrases) wantedIn(s sentence) bool {
	const reach = 3
	return slices.ContainsFunc(p, func(phrase sentence) bool {
		before, _, found := strings.Cut(string(s), string(phrase))
		lead := strings.Fields(before)
		return found && !negationWords.in(sentenceOf(strings.Join(lead[max(0, len(lead)-reach):], " ")))
	})
}

// topicsIn returns the lists of the kinds of promotion that s mentions.
func topicsIn(s sentence) []phrases {
	var topics []phrases
	for name, list := range lists {
		if strings.HasPrefix(name, "topic ") && list.in(s) {
			topics = append(topics, list)
		}
	}
	return topics
}

func loadLists() map[string]phrases {
	loaded := map[string]phrases{}
	for name, list := range words.Lists(phraseFiles, "phrases/*.txt") {
		for _, phrase := range list {
			loaded[name] = append(loaded[name], sentenceOf(phrase))
		}
	}
	return loaded
}
