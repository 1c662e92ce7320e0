package config

import (
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"passo/protocol"
)

func newHome(t *testing.T) Home {
	for name := range defaults {
		t.Setenv(Variable(name), "")
	}
	return Home(filepath.Join(t.TempDir(), "home"))
}

func TestFlagsBeatTheEnvironmentWhichBeatsTheFile(t *testing.T) {
	home := newHome(t)
	require.NoError(t, Save(home, map[string]any{"planner": "file", "executor": "file", "embedder": "file"}))
	t.Setenv("PASSO_PLANNER", "environment")
	t.Setenv("PASSO_EXECUTOR", "environment")
	t.Setenv("PASSO_ASK_ALWAYS", "true")
	s, err := Load(home, map[string]string{"planner": "flag"})
	require.NoError(t, err)
	assert.Equal(t, []string{"flag", "environment", "file"}, []string{s.Planner, s.Executor, s.Embedder})
	assert.True(t, s.AskAlways)
	assert.False(t, s.AllowRemote)
}

func TestDamagedFileGetsOneLineAndIsKept(t *testing.T) {
	for content, want := range map[string]string{
		"planner: [":        "Cannot read",
		"\x00\x01\x02":      "Cannot read",
		"plannr: x":         `There is no setting "plannr"`,
		"max_steps: many":   "wrong type",
		"max_steps: 0":      "max_steps is 0",
		"ask_always: sure":  "wrong type",
		"history_days: -1":  "history_days is -1",
		"view: tall":        `view is "tall"`,
		"history_days: 0.5": "not a whole number",
		"version: 2":        "Upgrade Passo",
	} {
		home := newHome(t)
		require.NoError(t, WriteFile(home.SettingsFile(), []byte(content)))
		_, err := Load(home, nil)
		require.True(t, protocol.Is(err, protocol.CodeUsage), "%q: %v", content, err)
		assert.ErrorContains(t, err, want)
		assert.ErrorContains(t, err, home.SettingsFile())
		assert.NotContains(t, err.Error(), "\n")

		assert.Error(t, Save(home, map[string]any{"executor": "other"}))
		kept, _ := os.ReadFile(home.SettingsFile())
		assert.Equal(t, content, string(kept))
	}
}

func TestSwitchesTakeWords(t *testing.T) {
	home := newHome(t)
	require.NoError(t, WriteFile(home.SettingsFile(), []byte("ask_always: yes\nplanner: no")))
	s, err := Load(home, map[string]string{"scout": "Off", "raw_table": "on", "allow_remote": "no"})
	require.NoError(t, err)
	assert.Equal(t, []any{true, false, true, false, "no"}, []any{s.AskAlways, s.Scout, s.RawTable, s.AllowRemote, s.Planner})
}

func TestFileAsPeopleSaveIt(t *testing.T) {
	const plain = "max_steps: 40\nview: wide\n"
	for name, content := range map[string]string{
		"byte order mark": "\ufeff" + plain,
		"UTF-16":          "\xff\xfe" + strings.Join(strings.Split(plain, ""), "\x00") + "\x00",
		"Windows lines":   strings.ReplaceAll(plain, "\n", "\r\n"),
		"capitals":        "Max_Steps: 40\nVIEW: Wide",
		"comments":        "max_steps: '40' # more\nview: wide # all",
		"an empty value":  plain + "history_days:",
	} {
		home := newHome(t)
		require.NoError(t, WriteFile(home.SettingsFile(), []byte(content)))
		s, err := Load(home, nil)
		require.NoError(t, err, name)
		assert.Equal(t, []any{40, ViewWide, 90}, []any{s.MaxSteps, s.View, s.HistoryDays}, name)
	}
}

func TestStateIsPrivate(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("Windows has no permission bits")
	}
	home := newHome(t)
	require.NoError(t, Save(home, map[string]any{"openai_key": "key"}))
	for path, want := range map[string]os.FileMode{string(home): 0o700, home.SettingsFile(): 0o600} {
		info, err := os.Stat(path)
		require.NoError(t, err)
		assert.Equal(t, want, info.Mode().Perm(), path)
	}
}
