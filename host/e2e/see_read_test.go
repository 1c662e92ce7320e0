package e2e

import (
	"fmt"
	"net/http"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"passo/host/e2e/harness"
	"passo/protocol"
)

func TestReadGivesTypedTextWithItsLines(t *testing.T) {
	b := harness.Shared(t)
	long := strings.Repeat("A line of the letter.\n", 200) + "\n  - indented"
	seePage(t, `<textarea aria-label=Letter>`+long+`</textarea>
		<div contenteditable><p>Dear Sam,</p><p><br></p><p>Thanks</p></div>
		<textarea aria-label="Your password">hunter2</textarea>
		<textarea style="color:#fff;background:#fff">unseen orders</textarea>`)
	assert.Equal(t, long+"\nDear Sam,\n\nThanks", b.Read(t))
}

func TestReadGivesTheLinesThatACodeEditorDoesNotDraw(t *testing.T) {
	b := harness.Shared(t)
	site := http.NewServeMux()
	site.Handle("/lib/", http.StripPrefix("/lib/", http.FileServer(http.Dir("../../extension/node_modules"))))
	site.HandleFunc("/{$}", func(w http.ResponseWriter, _ *http.Request) {
		_, _ = fmt.Fprint(w, `<!doctype html><link rel=stylesheet href=/lib/codemirror5/lib/codemirror.css>
			<script src=/lib/codemirror5/lib/codemirror.js></script><script src=/lib/ace-builds/src-min/ace.js></script>
			<div id=one></div><div id=two style="height:100px"></div><script>
			const lines = (word) => Array.from({length: 300}, (_, i) => "  " + word + i).join("\n");
			CodeMirror(one, {value: lines("one"), lineNumbers: true});
			ace.edit(two).setValue(lines("two"), -1)</script>`)
	})
	b.Open(t, harness.Serve(t, site))
	var want []string
	for _, word := range []string{"one", "two"} {
		for i := range 300 {
			want = append(want, fmt.Sprintf("  %s%d", word, i))
		}
	}
	assert.Equal(t, strings.Join(want, "\n"), b.Read(t))
}

// seePDF returns a PDF of one page with the given drawing commands.
func seePDF(content string) string {
	objects := []string{
		"<</Type/Catalog/Pages 2 0 R>>",
		"<</Type/Pages/Kids[3 0 R]/Count 1>>",
		"<</Type/Page/Parent 2 0 R/MediaBox[0 0 400 200]/Contents 4 0 R/Resources<</Font<</F 5 0 R>>>>>>",
		fmt.Sprintf("<</Length %d>>\nstream\n%s\nendstream", len(content), content),
		"<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>",
	}
	file, index := "%PDF-1.4\n", "xref\n0 6\n0000000000 65535 f \n"
	for i, object := range objects {
		index += fmt.Sprintf("%010d 00000 n \n", len(file))
		file += fmt.Sprintf("%d 0 obj\n%s\nendobj\n", i+1, object)
	}
	return fmt.Sprintf("%s%strailer\n<</Size 6/Root 1 0 R>>\nstartxref\n%d\n%%%%EOF\n", file, index, len(file))
}

func TestReadGivesAPDFsTextOrSaysWhyNot(t *testing.T) {
	tests := []struct{ name, kind, body, want string }{
		{"text", "application/pdf", seePDF("BT /F 12 Tf 20 150 Td (Ferry times) Tj 0 -20 Td (Last boat 21:40) Tj ET"), "Ferry times\nLast boat 21:40"},
		{"only a drawing", "application/pdf", seePDF("0 0 90 90 re f"), "This PDF cannot be read: it holds pictures and no text"},
		{"damaged", "application/pdf", "%PDF-1.4 nonsense", "This PDF cannot be read: it is damaged, or could not be fetched again"},
		{"no text at all", "text/html", "<canvas></canvas>", "This page shows no text that can be read: it is empty, or a picture, a video or a drawing"},
	}
	b := harness.Shared(t)
	for _, tt := range tests {
		t.Run(tt.name, func(t *testing.T) {
			b.Open(t, harness.Serve(t, http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
				w.Header().Set("Content-Type", tt.kind)
				_, _ = fmt.Fprint(w, tt.body)
			})))
			assert.Equal(t, tt.want, b.Read(t))
			if tt.kind == "application/pdf" {
				first, _, _ := strings.Cut(tt.want, "\n")
				assert.False(t, b.Row(t, first, "").Clickable)
			}
		})
	}
}

func TestSeeMasksAPasswordThatThePageRepeats(t *testing.T) {
	b := harness.Shared(t)
	seePage(t, `<input id=p type=password value="Tr0ub&dor"><input aria-label=Note><button id=go>Show</button><p id=out></p><script>
		go.onclick=()=>{out.innerHTML='Now <b></b> <a href="/?p='+encodeURIComponent(p.value)+'">undo</a>';
		out.children[0].textContent=p.value; p.value=""}</script>`)
	b.Act(t, protocol.Action{Verb: protocol.VerbClick, ID: b.Row(t, "Show", "").ID})
	assert.NotContains(t, fmt.Sprint(b.Look(t).Rows), "Tr0ub")
	assert.Contains(t, b.Read(t), "Now ••••••")
}

func TestSeeTypedTextAndAColumnThatTheFrameCutsOff(t *testing.T) {
	b := harness.Shared(t)
	seePage(t, `<div style="height:95vh;overflow:hidden"><input aria-label=Note value=Served><p style="margin-top:150vh"><button>Last</button></div>`)
	assert.True(t, b.Row(t, "Last", "").Clickable)
	assert.False(t, b.Row(t, "Note", "").Typed)
	b.Act(t, protocol.Action{Verb: protocol.VerbType, ID: b.Row(t, "Note", "").ID, Value: "Mine"})
	assert.True(t, b.Row(t, "Note", "").Typed)
}
