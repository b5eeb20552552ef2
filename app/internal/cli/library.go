package cli

import (
	"context"
	"fmt"
	"math/big"
	"strings"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"github.com/petri-life/petri/app/internal/source"
	"github.com/petri-life/petri/app/internal/workspace"
	"github.com/petri-life/petri/library"
)

type libraryFlags struct{ json, polish bool }

func (a *app) libraryCommand() *cobra.Command {
	var f libraryFlags
	cmd := &cobra.Command{
		Use:   "library [WORDS]",
		Short: "Search the built-in patterns and your collections",
		Long: "Search the built-in patterns, your collections and an installed Golly's by name and description.\n" +
			"Without words, list the built-in patterns. Any command takes one's name as its PATTERN.\n" +
			"A name may say its collection, as in hensel/spiral.",
		Example: `  petri library
  petri library gun
  petri library show żołądź --polish`,
		Args: cobra.ArbitraryArgs,
		RunE: func(cmd *cobra.Command, args []string) error {
			return a.search(cmd.Context(), strings.Join(args, " "), f)
		},
	}
	addJSONFlag(cmd.PersistentFlags(), &f.json)
	show := &cobra.Command{
		Use: "show NAME", Short: "Describe and draw a pattern", Example: "  petri library show gosper glider gun",
		Args: cobra.MinimumNArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			return a.show(cmd.Context(), strings.Join(args, " "), f)
		},
	}
	for _, worded := range []*cobra.Command{cmd, show} {
		worded.Flags().BoolVar(&f.polish, "polish", false, "give titles and descriptions in Polish")
		worded.PreRunE = func(cmd *cobra.Command, _ []string) error {
			return refuseIf(f.json, cmd.Flags(), "does nothing with --json, which has both languages; leave it out", "polish")
		}
	}
	cmd.AddCommand(show)
	cmd.AddCommand(a.collectionCommands(&f)...)
	return cmd
}

// A libraryReport is the JSON of the library command.
type libraryReport struct {
	Patterns []entryReport `json:"patterns"`
}

type entryReport struct {
	Name              string   `json:"name"`
	Title             string   `json:"title"`
	Aliases           []string `json:"aliases,omitempty"`
	Family            string   `json:"family"`
	Description       string   `json:"description"`
	Discoverer        string   `json:"discoverer,omitempty"`
	Year              int      `json:"year,omitempty"`
	PolishTitle       string   `json:"title_pl,omitempty"`
	PolishDescription string   `json:"description_pl,omitempty"`
	Rule              string   `json:"rule,omitempty"`
	Kind              string   `json:"kind,omitempty"`
	Since             int64    `json:"since,omitempty"`
	Period            int64    `json:"period,omitempty"`
	Dx                int64    `json:"dx,omitempty"`
	Dy                int64    `json:"dy,omitempty"`
	Dz                int64    `json:"dz,omitempty"`
	Apgcode           string   `json:"apgcode,omitempty"`
	Path              string   `json:"path,omitempty"`
	Collection        string   `json:"collection,omitempty"`
}

func reportEntries(entries ...library.Entry) libraryReport {
	reports := make([]entryReport, len(entries))
	for i, e := range entries {
		title, description := e.InPolish()
		fate, dz := e.Fate()
		reports[i] = entryReport{
			e.Name, e.Title, e.Aliases, e.Family, e.Description, e.Discoverer, e.Year, title, description,
			e.Rule, fate.Kind, fate.Since.Int64(), fate.Period, fate.Dx, fate.Dy, dz, fate.Apgcode, e.Path, e.Collection,
		}
	}
	return libraryReport{reports}
}

// collected returns the patterns of the collections.
func (a *app) collected(ctx context.Context) ([]library.Entry, error) {
	var warnings []string
	entries, err := await(ctx, a, "reading the collections", func() (collected []library.Entry, _ error) {
		collected, warnings = source.Collected()
		return collected, nil
	})
	if err == nil {
		a.warn(warnings)
	}
	return entries, err
}

func (a *app) search(ctx context.Context, words string, f libraryFlags) error {
	entries := library.All()
	if words != "" {
		collected, err := a.collected(ctx)
		if err != nil {
			return err
		}
		entries = append(entries, collected...)
	}
	found := library.Search(entries, words)
	if len(found) == 0 {
		a.tell(source.Missing(entries, words).Error())
	} else if err := source.Elsewhere(entries, words); err != nil {
		a.tell(err.Error())
	}
	source.Qualify(found, entries)
	if f.json {
		return a.printJSON(reportEntries(found...))
	}
	const widestName, widestFamily, narrowest = 30, 20, 30
	size, isTerminal := screenOf(a.stdout)
	var text strings.Builder
	table := tabwriter.NewWriter(&text, 0, 0, 2, ' ', 0)
	for _, e := range found {
		_, about := f.wording(e)
		if e.Path != "" {
			about = e.Path
		} else if isTerminal {
			about = shorten(about, max(size.columns-widestName-widestFamily, narrowest))
		}
		fmt.Fprintf(table, "%s\t%s\t%s\n", printable(e.Name), e.Family, printable(about))
	}
	table.Flush()
	return a.print(text.String())
}

func (f libraryFlags) wording(e library.Entry) (title, description string) {
	if title, description = e.InPolish(); f.polish && title != "" {
		return title, description
	}
	return e.Title, e.Description
}

func (a *app) show(ctx context.Context, name string, f libraryFlags) error {
	e, err := source.Find(name, func() ([]library.Entry, error) { return a.collected(ctx) })
	if err != nil {
		return err
	}
	if e.Collection != "" && strings.Contains(name, "/") {
		e.Name = e.Collection + "/" + e.Name
	}
	file, err := a.load(ctx, source.Entry(e), source.Options{})
	if err != nil {
		return err
	}
	about := summarise(file)
	if f.json {
		e.Rule = about.Rule
		return a.printEntry(e, about.Population)
	}
	size, _ := screenOf(a.stdout)
	size.rows *= 3 // here the picture is what is asked for, so it may scroll
	title, description := f.wording(e)
	text := fmt.Sprintf("%s%s (%s)\n%s\n%s\n", draw(file, size, true), printable(title), printable(e.Name), printable(description), backgroundNote(file, file.Generation))
	var extent, ending string
	if bounds := about.Bounds; bounds != nil {
		extent = fmt.Sprintf("%s in %s", workspace.Count(about.Population, "cell"), bounds.Size())
	}
	if fate, dz := e.Fate(); fate.Kind != "" {
		id := workspace.Identity{Result: fate}
		if file.Space != nil {
			id.Dz = &dz
		}
		ending = id.Fate()
	}
	return a.print(text + entryFacts(reportEntries(e).Patterns[0], setting(file), extent, ending))
}

func (a *app) printEntry(e library.Entry, population *big.Int) error {
	report := reportEntries(e)
	return a.printJSON(struct {
		entryReport
		libraryReport
		Population *big.Int `json:"population"`
	}{report.Patterns[0], report, population})
}

func entryFacts(e entryReport, setting, extent, ending string) string {
	var text strings.Builder
	fact := func(label, value string) {
		if value != "" {
			fmt.Fprintf(&text, "%-11s %s\n", label, printable(value))
		}
	}
	fact("Family", e.Family)
	fact("Aliases", strings.Join(e.Aliases, ", "))
	fact("In Polish", e.PolishTitle)
	fact("Found by", e.Discoverer)
	if e.Year != 0 {
		fact("Year", fmt.Sprint(e.Year))
	}
	fact("Rule", setting)
	fact("Size", extent)
	fact("Fate", ending)
	fact("Apgcode", e.Apgcode)
	fact("Collection", e.Collection)
	fact("File", e.Path)
	return text.String()
}
