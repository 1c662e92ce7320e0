package protocol

// Methods about the lists of sites. The extension and local programs call them.
const (
	MethodSitesList = "sites.list" // nothing → Sites
	MethodSitesSet  = "sites.set"  // SiteChange → Sites, as they are afterwards
)

// Sites are the user's lists, each sorted. An entry is a host name, which also
// covers its subdomains, and may end in a port.
type Sites struct {
	// Allow are used without asking.
	Allow []string `json:"allow,omitempty"`
	// Deny are never used, whatever else allows them.
	Deny []string `json:"deny,omitempty"`
}

// SiteRule is what happens when a task comes to a site.
type SiteRule string

// The rules.
const (
	SiteAllow SiteRule = "allow"
	SiteDeny  SiteRule = "deny"
	SiteAsk   SiteRule = "ask" // on neither list
)

// SiteChange puts a site under a rule.
type SiteChange struct {
	// Site is an entry, or any address on the site.
	Site string   `json:"site"`
	Rule SiteRule `json:"rule"`
}
