package address

import (
	"net"
	"net/url"
	"strings"

	"golang.org/x/net/idna"
	"golang.org/x/net/publicsuffix"
)

// Host returns the host name of a web address as a browser would look it up, and
// its port. The name is empty for anything but http and https.
func Host(address string) (name, port string) {
	// Browsers read a backslash as a slash. Go refuses a stray % after the host, where browsers do not.
	scheme, rest, _ := strings.Cut(strings.ReplaceAll(strings.TrimSpace(address), `\`, "/"), "://")
	if end := strings.IndexAny(rest, "/?#"); end >= 0 {
		rest = rest[:end]
	}
	u, err := url.Parse(scheme + "://" + rest[strings.LastIndex(rest, "@")+1:])
	if err != nil || u.Scheme != "http" && u.Scheme != "https" {
		return "", ""
	}
	name, port = strings.TrimSuffix(strings.ToLower(u.Hostname()), "."), u.Port()
	if ascii, err := idna.Lookup.ToASCII(name); err == nil {
		name = ascii
	}
	if port == "" {
		port = map[string]string{"http": "80", "https": "443"}[u.Scheme]
	}
	return name, port
}

// Site names the site of a web address: its registered domain, such as
// example.co.uk. On this machine and at an IP address, each port is a site.
func Site(address string) string {
	name, port := Host(address)
	if isDirect(name) {
		return net.JoinHostPort(name, port)
	}
	if domain, err := publicsuffix.EffectiveTLDPlusOne(name); err == nil {
		return domain
	}
	return name
}
