package batch

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"passo/host/internal/config"
	"passo/protocol"
)

func read(t *testing.T, text string, fixed map[string]string) ([]*Row, []string, error) {
	path := filepath.Join(t.TempDir(), "rows.csv")
	require.NoError(t, os.WriteFile(path, []byte(text), 0o600))
	return Read(path, []protocol.Param{{Name: "title"}, {Name: "body"}}, fixed)
}

func TestColumns(t *testing.T) {
	tests := []struct {
		name, text string
		fixed      map[string]string
		want       map[string]string
		fault      string
	}{
		{"a spare column", "Body,id,Title\n,7,a", nil, map[string]string{"title": "a", "body": ""}, ""},
		{"a parameter left to its default", "title\na", nil, map[string]string{"title": "a"}, ""},
		{"a header that may be misspelt", "title,bdy\na,b", nil, nil, `no column is called body, and it may be meant by "bdy"`},
		{"the same, settled by --set", "title,bdy\na,b", map[string]string{"body": "c"}, map[string]string{"title": "a", "body": "c"}, ""},
		{"one name twice", "title,Title\na,b", nil, nil, "two columns"},
		{"a column and --set", "title\na", map[string]string{"title": "b"}, nil, "both"},
		{"no rows", "title\n", nil, nil, "0 rows"},
	}
	for _, tt := range tests {
		t.Run(tt.name, func(t *testing.T) {
			rows, _, err := read(t, tt.text, tt.fixed)
			if tt.fault != "" {
				assert.ErrorContains(t, err, tt.fault)
				return
			}
			require.NoError(t, err)
			assert.Equal(t, tt.want, rows[0].Values)
		})
	}
}

func TestResumeFollowsValuesNotPositions(t *testing.T) {
	home := config.Home(t.TempDir())
	path := home.Path("results.csv")
	resume := func(text string, work func([]*Row)) (statuses []Status) {
		rows, columns, err := read(t, text, nil)
		require.NoError(t, err)
		results, err := OpenResults(home, path, rows, columns)
		require.NoError(t, err)
		defer results.Close()
		_, err = OpenResults(home, path, rows, columns)
		assert.True(t, protocol.Is(err, protocol.CodeBusy))
		work(rows)
		require.NoError(t, results.Write())
		for _, row := range rows {
			statuses = append(statuses, row.Status)
		}
		return statuses
	}
	sent := []protocol.Step{{Action: protocol.Action{Verb: protocol.VerbClick}}}
	resume("title\na\nb\nc\nd\n", func(rows []*Row) {
		rows[0].End(protocol.Run{Status: protocol.StatusDone})
		rows[1].End(protocol.Run{Status: protocol.StatusFailed})
		rows[2].End(protocol.Run{Status: protocol.StatusFailed, Steps: sent})
		rows[3].Begin()
	})
	assert.Equal(t, []Status{Pending, Unknown, Unknown, Failed}, resume("title\nnew\nd\nc\nb\n", func([]*Row) {}))
	assert.Equal(t, []Status{Done, Pending}, resume("title\na\na\n", func([]*Row) {}), "a row that left and came back, and its twin")

	rows, columns, _ := read(t, "title,body\na,b\n", nil)
	_, err := OpenResults(home, path, rows, columns)
	assert.ErrorContains(t, err, "Cannot resume")
}
