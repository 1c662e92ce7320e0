// Package protocol defines every message between the extension, the host and
// the command line. Messages are JSON-RPC 2.0; README.md lists the methods.
// The extension's TypeScript types are generated from this package.
package protocol

//go:generate go run ./internal/tsgen ../extension/src/protocol.gen.ts

// Version changes only when an old peer could no longer understand a new one.
// New methods and fields do not change it.
const Version = 1

// NativeHost is the name under which browsers know the host.
const NativeHost = "app.passo.host"

// ExtensionID follows from the key in the extension's manifest.
const ExtensionID = "nlfmbhfaojjpmcbahmefkakhihaomjnj"

// Limits that both sides hold to.
const (
	// MaxToBrowser is Chrome's limit, in bytes, on a message to an extension.
	MaxToBrowser = 1048576
	// MaxToHost is the limit, in bytes, on any other message.
	MaxToHost = 33554432
	// MaxTask is the longest task, in characters.
	MaxTask = 2000
)

// Methods that keep the link up. The extension calls them.
const (
	MethodHello = "hello" // Hello → Welcome; the first call on a link
	MethodPing  = "ping"  // notification; traffic keeps the service worker alive
)

// Hello introduces an extension to a host.
type Hello struct {
	Version int `json:"version"`
	// Build identifies the code that the service worker is running.
	Build string `json:"build"`
	// Profile is a random name that the extension keeps for its browser profile.
	Profile string `json:"profile"`
	// Browser is the browser's brand, to help a person tell profiles apart.
	Browser string `json:"browser"`
}

// Welcome accepts a Hello.
type Welcome struct {
	Version int `json:"version"`
	// Build identifies the extension that this host carries. An extension of
	// another build reloads itself, once.
	Build string `json:"build"`
}

// Pairing tells the extension how to reach a host on a loopback websocket.
type Pairing struct {
	Port  int    `json:"port"`
	Token string `json:"token"`
}
