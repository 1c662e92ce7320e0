// Command passo carries out tasks in the user's own browser, with local models.
package main

import (
	"os"

	"passo/host/internal/cli"
)

// version is replaced in packages, with -ldflags "-X main.version=…".
var version = "0.1.0"

func main() { os.Exit(cli.Main(version, os.Args[1:])) }
