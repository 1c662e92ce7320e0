package setup

import (
	"os"
	"path/filepath"
	"runtime"

	"passo/protocol"
)

// System is what decides where browsers look for a native host.
type System struct {
	OS string // as in runtime.GOOS
	// ConfigDir is as os.UserConfigDir gives it.
	ConfigDir string
	UserHome  string
	// Program is the passo that browsers are to start.
	Program string
}

// ThisSystem describes the machine and the program that is running.
func ThisSystem() (System, error) {
	configDir, err := os.UserConfigDir()
	if err != nil {
		return System{}, protocol.Errorf(protocol.CodeUsage, "Set HOME", "Cannot tell where browsers keep their settings: %v", err)
	}
	userHome, _ := os.UserHomeDir() // only for noticing confined browsers
	program, err := thisProgram()
	return System{OS: runtime.GOOS, ConfigDir: configDir, UserHome: userHome, Program: program}, err
}

// A browser is known by its folder under System.ConfigDir, or on Windows by its
// key under HKEY_CURRENT_USER\Software.
type browser struct {
	name                   string
	linux, darwin, windows string
}

var browsers = []browser{
	{"Chrome", "google-chrome", "Google/Chrome", `Google\Chrome`},
	{"Chromium", "chromium", "Chromium", `Chromium`},
	{"Edge", "microsoft-edge", "Microsoft Edge", `Microsoft\Edge`},
	{"Brave", "BraveSoftware/Brave-Browser", "BraveSoftware/Brave-Browser", `BraveSoftware\Brave-Browser`},
}

func (b browser) dataDir(s System) string {
	if s.OS == "darwin" {
		return filepath.Join(s.ConfigDir, b.darwin)
	}
	return filepath.Join(s.ConfigDir, b.linux)
}

func (b browser) registryKey() string {
	return `Software\` + b.windows + `\NativeMessagingHosts\` + protocol.NativeHost
}

// confinedDirs are where Snap and Flatpak keep a browser's data, under the user's home.
var confinedDirs = []string{
	"snap/chromium", "snap/brave",
	".var/app/com.google.Chrome", ".var/app/org.chromium.Chromium",
	".var/app/com.microsoft.Edge", ".var/app/com.brave.Browser",
}

// HasConfinedBrowser reports whether the user has a browser from Snap or
// Flatpak. Those cannot start a native host.
func (s System) HasConfinedBrowser() bool {
	for _, dir := range confinedDirs {
		if _, err := os.Stat(filepath.Join(s.UserHome, dir)); err == nil {
			return true
		}
	}
	return false
}
