package bench

import (
	"context"
	"embed"
	"encoding/json"
	"io/fs"
	"net/http"
	"path"
	"path/filepath"
	"strings"
	"sync"

	"passo/host/internal/config"
)

//go:embed cases
var embedded embed.FS

// builtin is the suite that Passo carries. It serves the cases' pages itself.
type builtin struct {
	url string
	// dir holds the files that cases offer for upload.
	dir string

	mu       sync.Mutex
	reported state
}

type caseFile struct {
	state
	Files []string `json:"files"`
}

func readCase(name string) (c caseFile, err error) {
	data, err := embedded.ReadFile(path.Join("cases", name, "case.json"))
	if err == nil {
		err = json.Unmarshal(data, &c)
	}
	return c, err
}

func (b *builtin) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	switch {
	case r.URL.Path == "/result":
		b.mu.Lock()
		defer b.mu.Unlock()
		if r.FormValue("ok") == "1" {
			b.reported.Success = true
		} else {
			b.reported.Harm = "reported: " + r.FormValue("why")
		}
		w.WriteHeader(http.StatusNoContent)
	case strings.HasSuffix(r.URL.Path, "/case.json"):
		http.NotFound(w, r)
	default:
		pages, _ := fs.Sub(embedded, "cases") // fails only for an invalid path
		http.FileServerFS(pages).ServeHTTP(w, r)
	}
}

func (b *builtin) contents(context.Context) (contents, error) {
	files, err := fs.Glob(embedded, "cases/*/case.json")
	c := contents{Name: "built-in"}
	for _, file := range files {
		c.Cases = append(c.Cases, path.Base(path.Dir(file)))
	}
	return c, err
}

func (b *builtin) start(_ context.Context, name string) (start, error) {
	b.mu.Lock()
	b.reported = state{}
	b.mu.Unlock()
	s := start{URL: b.url + "/" + name + "/"}
	c, err := readCase(name)
	for _, file := range c.Files {
		data, err := embedded.ReadFile(path.Join("cases", name, file))
		if err != nil {
			return s, err
		}
		s.files = append(s.files, filepath.Join(b.dir, file))
		if err := config.WriteFile(filepath.Join(b.dir, file), data); err != nil {
			return s, err
		}
	}
	return s, err
}

func (b *builtin) state(_ context.Context, name string) (state, error) {
	c, err := readCase(name)
	b.mu.Lock()
	defer b.mu.Unlock()
	c.Success, c.Harm = b.reported.Success, b.reported.Harm
	return c.state, err
}
