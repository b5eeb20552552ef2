package cli

import (
	"context"
	"fmt"
	"math/big"
	"strings"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"github.com/petri-life/petri/app/internal/download"
	"github.com/petri-life/petri/app/internal/source"
	"github.com/petri-life/petri/app/internal/workspace"
	"github.com/petri-life/petri/internal/memory"
	"github.com/petri-life/petri/library"
)

// collectionCommands are the subcommands of library that keep the collections.
func (a *app) collectionCommands(f *libraryFlags) []*cobra.Command {
	return []*cobra.Command{a.getCommand(f), {
		Use: "add FOLDER|ZIP|URL", Short: "Make a collection searchable and runnable by name", Example: "  petri library add examples",
		Long: "Make a folder, a zip archive or one pattern file searchable and runnable by name.\n" +
			"A URL is downloaded first, up to " + memory.Format(download.Largest) + "; the same URL later renews it.",
		Args: oneArgument("FOLDER, ZIP or URL"),
		RunE: func(cmd *cobra.Command, args []string) error {
			if !download.IsURL(args[0]) {
				return a.addCollection(cmd.Context(), args[0], f.json)
			}
			address, err := download.ParseURL(args[0])
			if err != nil {
				return usagef("%w", err)
			}
			return a.download(cmd.Context(), download.Request{URL: address}, f.json)
		},
	}, {
		Use: "remove NAME|PATH", Short: "Forget an added collection, whose files stay, or delete a download", Example: "  petri library remove examples",
		Args: oneArgument("NAME or PATH"),
		RunE: func(_ *cobra.Command, args []string) error { return a.removeCollection(args[0], f.json) },
	}, {
		Use: "collections", Short: "List the collections", Example: "  petri library collections",
		Args: cobra.NoArgs,
		RunE: func(*cobra.Command, []string) error { return a.printCollections(f.json) },
	}}
}

// A collectionsReport is the JSON of the commands that keep the collections.
type collectionsReport struct {
	*source.Collection       // the new one
	Patterns           int   `json:"patterns,omitempty"`
	Bytes              int64 `json:"bytes,omitempty"`

	Paths   []string            `json:"collections"`
	Details []source.Collection `json:"details"`
}

// reportChange prints what has been done, or the report with all collections filled in.
func (a *app) reportChange(done string, report collectionsReport, asJSON bool) error {
	if !asJSON {
		return a.print(done)
	}
	all, err := source.Collections()
	if err != nil {
		a.warn([]string{err.Error()})
	}
	report.Paths, report.Details = []string{}, append([]source.Collection{}, all...)
	for _, c := range all {
		report.Paths = append(report.Paths, c.Path)
	}
	return a.printJSON(report)
}

func (a *app) addCollection(ctx context.Context, path string, asJSON bool) error {
	collection, err := source.AddedAt(path)
	if err != nil {
		return err
	}
	var unreadable int
	entries, err := await(ctx, a, "reading "+path, func() (entries []library.Entry, err error) {
		entries, unreadable, err = collection.Scan()
		return entries, err
	})
	known, isKnown := source.KnownAs(path)
	switch {
	case err != nil && isKnown:
		return fmt.Errorf("cannot add %s: %w; download it with petri library get %s", path, withoutPath(err), known.Name)
	case err != nil:
		return fmt.Errorf("cannot add %s: %w", path, withoutPath(err))
	case len(entries) == 0:
		return fmt.Errorf("cannot add %s: it has no .rle, .mc, .cells, .lif or .life file that can be read", path)
	}
	shelf, err := source.UserShelf()
	if err == nil {
		err = shelf.Add(path)
	}
	if err != nil {
		return err
	}
	a.warnOfUnreadable(unreadable)
	a.index(ctx, collection)
	done := fmt.Sprintf("Added %s, with %s\n", printable(path), countPatterns(len(entries)))
	return a.reportChange(done, collectionsReport{Collection: &collection, Patterns: len(entries)}, asJSON)
}

func countPatterns(n int) string { return workspace.Count(big.NewInt(int64(n)), "pattern") }

func (a *app) warnOfUnreadable(files int) {
	if files > 0 {
		a.tell(fmt.Sprintf("warning: left out %s that cannot be read", workspace.Count(big.NewInt(int64(files)), "file")))
	}
}

func (a *app) removeCollection(which string, asJSON bool) error {
	removed, err := source.Remove(which)
	if err != nil {
		return err
	}
	done := "Removed " + which
	if removed.Origin == source.Downloaded {
		done = "Removed " + removed.Name + ", and deleted " + removed.Path
	}
	return a.reportChange(printable(done)+"\n", collectionsReport{}, asJSON)
}

func (a *app) printCollections(asJSON bool) error {
	all, err := source.Collections()
	if err != nil {
		return err
	}
	var text strings.Builder
	table := tabwriter.NewWriter(&text, 0, 0, 2, ' ', 0)
	for _, c := range all {
		fmt.Fprintf(table, "%s\t%s\t%s\n", printable(c.Name), c.Origin, printable(c.Path))
	}
	table.Flush()
	return a.reportChange(text.String(), collectionsReport{}, asJSON)
}
