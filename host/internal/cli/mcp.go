package cli

import (
	"github.com/spf13/cobra"

	"passo/host/internal/mcp"
)

func mcpCommand(version string) *cobra.Command {
	return &cobra.Command{
		Use: "mcp", Short: "Offer the browser to an assistant, as an MCP server on stdio", Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			settings, err := loadSettings(cmd)
			if err != nil {
				return err
			}
			return mcp.Serve(cmd.Context(), version, settings, overrides(cmd))
		},
	}
}
