package words

import "strings"

// stopLists hold folded words. A page's language is not known, so a word that
// carries meaning in another of the languages ("car", "hat", "war") stays out.
var stopLists = map[string]string{
	"en": `a an the and or but of to in on at by for with from into as is are was were be been am do does did
		i me my we our you your it its they them their he she his her this that these those there here
		what which who how when where can could would should will please then so if than some any s t`,
	"pt": `o a os as um uma uns umas de do da dos das em na nos nas ao aos e ou que para por pelo pela
		eu meu minha meus minhas seu sua seus suas este esta esse essa isto isso se qual como`,
	"es": `el la los las un una unos unas de del al en y o que para por con yo mi mis tu tus su sus
		este esta esto ese esa se es lo cual como`,
	"de": `der die das den dem des ein eine einen einem einer und oder zu zum zur im in am auf aus bei mit von vom fur
		ich mein meine meinen meinem meiner mir mich sie ihr ihre ist sind es dies diese dieser wie was bitte`,
	"fr": `le la les l un une des du de d et ou a au aux en dans sur pour par avec je j mon ma mes
		vous votre vos ce cet cette ces est que qu qui quel quelle`,
}

var stopWords = func() map[string]bool {
	set := map[string]bool{}
	for _, list := range stopLists {
		for word := range strings.FieldsSeq(list) {
			set[word] = true
		}
	}
	return set
}()

// minStem is the fewest letters that cutting may leave.
const minStem = 3

// stem cuts a plural, then a verb ending, then a final vowel or doubled letter.
func stem(word string) string {
	if strings.ContainsFunc(word, func(r rune) bool { return r < 'a' || r > 'z' }) {
		return word
	}
	if !strings.HasSuffix(word, "ss") {
		word = cut(word, minStem, "s")
	}
	if verb := cut(word, minStem, "ing", "ed"); verb != word {
		word = restoreE(verb)
	}
	if rest, ok := strings.CutSuffix(word, "xe"); ok {
		word = rest + "x"
	}
	word = cut(word, minStem+2, "en")
	word = cut(word, minStem+1, "ie", "e", "y", "i", "a", "o")
	if last := len(word) - 1; last >= minStem && word[last] == word[last-1] {
		return word[:last]
	}
	return word
}

// cut removes the first of the endings that leaves at least keep letters.
func cut(word string, keep int, endings ...string) string {
	for _, ending := range endings {
		if rest, ok := strings.CutSuffix(word, ending); ok && len(rest) >= keep {
			return rest
		}
	}
	return word
}

// restoreE turns "sav" back into "save". Words this short keep their final
// vowel, or "care" would match "car".
func restoreE(verb string) string {
	const vowels = "aeiou"
	if len(verb) == minStem && strings.IndexByte(vowels, verb[1]) >= 0 && strings.IndexByte(vowels+"wxy", verb[2]) < 0 {
		return verb + "e"
	}
	return verb
}
