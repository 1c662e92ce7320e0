package setup

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"passo/host/internal/config"
)

// thisProgram returns the running program's path. It prefers the name on PATH:
// a package manager keeps that link across upgrades, but not the file behind it.
func thisProgram() (string, error) {
	program, err := os.Executable()
	if err != nil {
		return "", fmt.Errorf("find the running program: %w", err)
	}
	if onPath, err := exec.LookPath("passo"); err == nil && filepath.IsAbs(onPath) {
		a, errA := os.Stat(program)
		b, errB := os.Stat(onPath)
		if errA == nil && errB == nil && os.SameFile(a, b) {
			return onPath, nil
		}
	}
	return program, nil
}

func launcherPath(s System, home config.Home) string {
	if s.OS == "windows" {
		return home.Path("host.cmd")
	}
	return home.Path("host.sh")
}

// launcher is a script that starts the program in the given home. A host gets
// the browser's environment, in which the user's PASSO_HOME is seldom set.
func launcher(s System, home config.Home) string {
	if s.OS == "windows" {
		escape := strings.NewReplacer("%", "%%").Replace
		// The code page is for paths beyond ASCII. chcp would eat the browser's first message.
		return "@echo off\r\nchcp 65001 <nul >nul\r\n" +
			`set "PASSO_HOME=` + escape(string(home)) + "\"\r\n" +
			`"` + escape(s.Program) + "\" %*\r\n"
	}
	quote := func(text string) string { return "'" + strings.ReplaceAll(text, "'", `'\''`) + "'" }
	return "#!/bin/sh\nPASSO_HOME=" + quote(string(home)) + " exec " + quote(s.Program) + " \"$@\"\n"
}
