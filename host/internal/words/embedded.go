package words

import (
	"io/fs"
	"strings"
)

// Lists reads word lists from embedded files, one for each language. A line is
// a list's name, a colon, and phrases between commas; # starts a comment. Pages
// mix languages, so the lists of one name are joined. The phrases come folded.
func Lists(files fs.FS, pattern string) map[string][]string {
	lists := map[string][]string{}
	paths, _ := fs.Glob(files, pattern) // Embedded files are always there.
	for _, path := range paths {
		text, _ := fs.ReadFile(files, path)
		for line := range strings.Lines(string(text)) {
			name, list, found := strings.Cut(line, ":")
			if !found || strings.HasPrefix(name, "#") {
				continue
			}
			for phrase := range strings.SplitSeq(list, ",") {
				lists[name] = append(lists[name], Fold(phrase))
			}
		}
	}
	return lists
}
