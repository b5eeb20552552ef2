package cli

import (
	"context"
	"fmt"
	"math/big"
	"strings"

	"github.com/spf13/cobra"

	"github.com/petri-life/petri/app/internal/source"
	"github.com/petri-life/petri/app/internal/workspace"
	"github.com/petri-life/petri/library"
)

// collectionCommands are the subcommands of library that keep the list of collections.
func (a *app) collectionCommands(f *libraryFlags) []*cobra.Command {
	return []*cobra.Command{{
		Use: "add FOLDER|ZIP", Short: "Make a collection searchable and runnable by name", Example: "  petri library add examples",
		Args: oneArgument("FOLDER or ZIP"),
		RunE: func(cmd *cobra.Command, args []string) error { return a.addCollection(cmd.Context(), args[0], f.json) },
	}, {
		Use: "remove FOLDER|ZIP", Short: "Forget a collection; its files stay", Example: "  petri library remove examples",
		Args: oneArgument("FOLDER or ZIP"),
		RunE: func(_ *cobra.Command, args []string) error {
			return a.changeShelf(source.Shelf.Remove, args[0], "Removed "+args[0], f.json)
		},
	}, {
		Use: "collections", Short: "List the collections", Example: "  petri library collections",
		Args: cobra.NoArgs,
		RunE: func(*cobra.Command, []string) error { return a.printCollections(f.json) },
	}}
}

func (a *app) addCollection(ctx context.Context, path string, asJSON bool) error {
	var unreadable int
	entries, err := await(ctx, a, "reading "+path, func() (entries []library.Entry, err error) {
		entries, unreadable, err = library.Scan(path)
		return entries, err
	})
	switch {
	case err != nil:
		return fmt.Errorf("cannot add %s: %w", path, withoutPath(err))
	case len(entries) == 0:
		return fmt.Errorf("cannot add %s: it has no .rle, .mc, .cells, .lif or .life file that can be read", path)
	case unreadable > 0:
		a.tell(fmt.Sprintf("warning: left out %s that cannot be read", workspace.Count(big.NewInt(int64(unreadable)), "file")))
	}
	return a.changeShelf(source.Shelf.Add, path, fmt.Sprintf("Added %s, with %s", path, workspace.Count(big.NewInt(int64(len(entries))), "pattern")), asJSON)
}

func (a *app) changeShelf(change func(source.Shelf, string) error, path, done string, asJSON bool) error {
	shelf, err := source.UserShelf()
	if err == nil {
		err = change(shelf, path)
	}
	switch {
	case err != nil:
		return err
	case asJSON:
		return a.printCollections(true)
	}
	return a.print(printable(done) + "\n")
}

func (a *app) printCollections(asJSON bool) error {
	paths, err := source.Collections()
	if err != nil {
		return err
	}
	if asJSON {
		return a.printJSON(map[string][]string{"collections": append([]string{}, paths...)})
	}
	var text strings.Builder
	for _, path := range paths {
		fmt.Fprintln(&text, printable(path))
	}
	return a.print(text.String())
}
