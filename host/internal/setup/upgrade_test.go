package setup

import (
	"bufio"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"passo/host/internal/config"
)

// TestStandInHost is the running program of the test below.
func TestStandInHost(t *testing.T) {
	if os.Getenv("PASSO_TEST_STAND_IN") == "" {
		t.Skip("only another test runs it")
	}
	_, err := io.Copy(os.Stdout, os.Stdin)
	require.NoError(t, err)
}

func TestUpgradeReplacesARunningProgram(t *testing.T) {
	for _, homeName := range []string{"passo", "moved"} {
		dir := t.TempDir()
		home := config.Home(filepath.Join(dir, homeName))
		// As Linux, so that no test writes to a registry.
		old := System{OS: "linux", ConfigDir: dir, Program: filepath.Join(dir, "it's [100%].exe")}
		next := old
		next.Program = filepath.Join(dir, "download.exe")
		require.NoError(t, os.WriteFile(next.Program, []byte("newer"), 0o700))
		_, err := upgrade(io.Discard, next, home)
		require.ErrorContains(t, err, "no installed Passo")

		self, err := os.ReadFile(os.Args[0])
		require.NoError(t, err)
		require.NoError(t, os.WriteFile(old.Program, self, 0o700))
		require.NoError(t, register(old, home))
		host := exec.Command(old.Program, "-test.run=TestStandInHost")
		host.Env = append(os.Environ(), "PASSO_TEST_STAND_IN=1")
		in, _ := host.StdinPipe()
		out, _ := host.StdoutPipe()
		require.NoError(t, host.Start())

		installed, err := upgrade(io.Discard, next, home)
		assert.NoError(t, err)
		assert.Equal(t, old.Program, installed)
		now, _ := os.ReadFile(old.Program)
		assert.True(t, string(now) == "newer")
		_, _ = io.WriteString(in, "alive\n")
		echo, _ := bufio.NewReader(out).ReadString('\n')
		assert.Equal(t, "alive\n", echo)

		require.NoError(t, in.Close())
		require.NoError(t, host.Wait())
		sweep(old.Program)
		left, _ := filepath.Glob(filepath.Join(dir, "*"+asideMark+"*"))
		assert.Empty(t, left)
	}
}
