package sheet

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding/unicode"

	"passo/protocol"
)

var names = []string{"full_name", "note"}

func TestReadAsPeopleSave(t *testing.T) {
	const plain = "full_name,note\nZoë,\"a, b; c\"\n"
	utf16, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String("full_name\tnote\r\nZoë\ta, b; c\r\n")
	for name, file := range map[string]string{
		"plain":             plain,
		"byte order mark":   "\ufeff" + plain,
		"UTF-16 with tabs":  utf16,
		"Windows-1252":      "full_name,note\r\nZo\xeb,\"a, b; c\"\r\n",
		"semicolons":        "full_name;note\nZoë;\"a, b; c\"",
		"a separator line":  "sep=|\nfull_name|note\nZoë|a, b; c\n",
		"a title":           "Note\n\n" + plain,
		"blank rows":        "full_name,note\n\n,\nZoë,\"a, b; c\"\n,\n",
		"another case":      " Full Name , NOTE\nZoë, \"a, b; c\"\n",
		"old Mac lines":     "full_name,note\rZoë,\"a, b; c\"\r",
		"empty last column": "full_name,note,\nZoë,\"a, b; c\",\n",
	} {
		t.Run(name, func(t *testing.T) {
			table, err := Read([]byte(file), names)
			require.NoError(t, err)
			require.Len(t, table.Rows, 1)
			assert.Equal(t, []string{"Zoë", "a, b; c"}, table.Rows[0].Cells)
		})
	}
}

func TestReadNamesWhatIsAmbiguous(t *testing.T) {
	for file, want := range map[string]string{
		"Zoë,hello\n":                       "no line is a header",
		"full_name,note\nZoë,1,50\n":        "line 2 has 3 cells",
		"full_name,note\nZoë,a\nTotal: 1\n": "line 3 has 1 cells",
		"full_name,note\nZoë,\"a\nAl,b\n":   "line 2 has a quote",
		"PK\x03\x04":                        "workbook",
	} {
		_, err := Read([]byte(file), names)
		assert.ErrorContains(t, err, want)
	}
}

func TestFormulasStayText(t *testing.T) {
	data := protocol.Data{Columns: []string{"=a", "b"}, Rows: [][]string{{"+1 555", "-12.5"}, {"\t@x", "-2+3"}}}
	assert.Equal(t, "\ufeff'=a,b\n'+1 555,-12.5\n'\t@x,'-2+3\n", string(DataCSV(data)))
	assert.JSONEq(t, `[{"=a": "+1 555", "b": "-12.5"}, {"=a": "\t@x", "b": "-2+3"}]`, string(DataJSON(data)))
}
