package setup

import (
	"bytes"
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"

	"passo/host/internal/config"
	"passo/protocol"
)

// asideMark is in the name of a program that an upgrade has moved out of the way.
const asideMark = ".replaced-"

// upgrade puts the running program in the place of the one that browsers start, and returns that place.
func upgrade(out io.Writer, s System, home config.Home) (string, error) {
	installed := registeredProgram(s, home)
	old, err := os.ReadFile(installed)
	if err != nil {
		return "", protocol.Errorf(protocol.CodeUsage, "Put passo where it will stay, and run `passo setup` without --upgrade", "There is no installed Passo to upgrade")
	}
	program, err := os.ReadFile(s.Program)
	if err == nil && bytes.Equal(old, program) {
		fmt.Fprintf(out, "%s is this version already.\n", installed)
		return installed, nil
	}
	if err == nil {
		err = replace(installed, program)
	}
	if err != nil {
		return "", fileFault("replace "+installed, err)
	}
	fmt.Fprintf(out, "Replaced %s. Restart your browser, and any assistant that uses Passo.\n", installed)
	return installed, nil
}

// replace works while the program runs: Windows lets a running program be renamed, but neither written nor deleted.
func replace(path string, program []byte) error {
	fresh, aside := path+asideMark+"new", path+asideMark+rand.Text()[:8]
	defer sweep(path)
	if err := os.WriteFile(fresh, program, 0o755); err != nil {
		return err
	}
	if err := os.Rename(path, aside); err != nil {
		return err
	}
	if err := os.Rename(fresh, path); err != nil {
		return errors.Join(err, os.Rename(aside, path))
	}
	return nil
}

// sweep deletes the copies that upgrades of a program left. One that still runs stays until the next time.
func sweep(path string) {
	if _, err := os.Stat(path); err != nil {
		return // A copy may be all that is left.
	}
	dir, name := filepath.Split(path)
	entries, _ := os.ReadDir(dir)
	for _, entry := range entries {
		if strings.HasPrefix(entry.Name(), name+asideMark) {
			_ = os.Remove(filepath.Join(dir, entry.Name()))
		}
	}
}

// registeredProgram is the passo that browsers start for a home, or "" if there is none.
func registeredProgram(s System, home config.Home) string {
	if hostPath(s, home) != s.Program {
		return launchedBy(s, home)
	}
	for _, p := range places(s, home) {
		// Any other name is the launcher of another home.
		if host := p.registeredHost(); host != "" && filepath.Base(host) != filepath.Base(launcherPath(s, home)) {
			return host
		}
	}
	return ""
}

// launchedBy reads the program's path back from a home's launcher.
func launchedBy(s System, home config.Home) string {
	script, _ := os.ReadFile(launcherPath(s, home))
	s.Program = "\x00"
	before, after, _ := strings.Cut(launcher(s, home), s.Program)
	escaped, ours := strings.CutPrefix(string(script), before)
	if !ours {
		return ""
	}
	escaped = strings.TrimSuffix(escaped, after)
	if s.OS == "windows" {
		return strings.ReplaceAll(escaped, "%%", "%")
	}
	return strings.ReplaceAll(escaped, `'\''`, "'")
}
