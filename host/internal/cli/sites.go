package cli

import (
	"fmt"

	"github.com/spf13/cobra"

	"passo/host/internal/config"
	"passo/host/internal/policy"
	"passo/protocol"
)

func sitesCommand() *cobra.Command {
	return &cobra.Command{
		Use: "sites [allow|deny|ask SITE]", Short: "List or change the sites that tasks may use",
		Long: "A task may use the site where it starts and those that it names, and asks before any other.\n" +
			"An allowed site never asks. A denied one is never used, even with --yes.\n" +
			"`ask` takes a site off both lists. An entry covers its subdomains.",
		Example:   "  passo sites deny mybank.example",
		ValidArgs: []string{string(protocol.SiteAllow), string(protocol.SiteDeny), string(protocol.SiteAsk)},
		RunE: func(_ *cobra.Command, args []string) error {
			home, err := config.FindHome()
			if err != nil {
				return err
			}
			var sites protocol.Sites
			switch len(args) {
			case 0:
				sites, err = policy.Lists(home)
			case 2:
				sites, err = policy.SetRule(home, protocol.SiteChange{Rule: protocol.SiteRule(args[0]), Site: args[1]})
			default:
				err = protocol.Errorf(protocol.CodeUsage, "Write it like `passo sites deny example.com`", "sites takes a rule and one site")
			}
			if err != nil {
				return err
			}
			for _, site := range sites.Allow {
				fmt.Println("allow", site)
			}
			for _, site := range sites.Deny {
				fmt.Println("deny ", site)
			}
			if len(sites.Allow)+len(sites.Deny) == 0 {
				fmt.Println("No site is allowed or denied for good.")
			}
			return nil
		},
	}
}
