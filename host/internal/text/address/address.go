// Package address reads web addresses the way people write them.
package address

import (
	"net"
	"net/url"
	"regexp"
	"strings"

	"golang.org/x/net/publicsuffix"
)

var scheme = regexp.MustCompile(`^[a-zA-Z][a-zA-Z0-9+-]*:([^0-9]|$)`)

// Complete adds the scheme that a person left out: http for this machine and
// for IP addresses, https otherwise.
func Complete(written string) string {
	written = strings.TrimSpace(written)
	if written == "" || scheme.MatchString(written) {
		return written
	}
	if u, err := url.Parse("http://" + written); err == nil && isDirect(u.Hostname()) {
		return "http://" + written
	}
	return "https://" + written
}

// Origin returns the scheme, host and port of an address, or "" if it is none.
func Origin(address string) string {
	u, err := url.Parse(address)
	if err != nil {
		return ""
	}
	return u.Scheme + "://" + u.Host
}

func isDirect(host string) bool {
	return host == "localhost" || strings.HasSuffix(host, ".localhost") || net.ParseIP(host) != nil
}

// fileEndings are top-level domains that, in a sentence, more often end a file's name.
var fileEndings = map[string]bool{"md": true, "zip": true, "mov": true, "py": true, "sh": true, "rs": true}

// Named returns the complete addresses that a sentence names, in order. E-mail
// addresses and file names are not among them.
func Named(sentence string) []string {
	var found []string
	for word := range strings.FieldsSeq(sentence) {
		word = strings.TrimRight(strings.TrimLeft(word, `"'“‘«(<[`), `"'”’»)>].,;:!?`)
		u, err := url.Parse(Complete(word))
		if err != nil || u.User != nil || u.Hostname() == "" || u.Scheme != "http" && u.Scheme != "https" {
			continue
		}
		host := strings.ToLower(u.Hostname())
		suffix, listed := publicsuffix.PublicSuffix(host)
		known := (listed || strings.Contains(suffix, ".")) && host != suffix && !fileEndings[suffix]
		if known || isDirect(host) || scheme.MatchString(word) {
			found = append(found, u.String())
		}
	}
	return found
}
