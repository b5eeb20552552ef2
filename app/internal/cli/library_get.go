package cli

import (
	"cmp"
	"context"
	"fmt"
	"math/big"
	"os"
	"strings"

	"github.com/spf13/cobra"

	"github.com/petri-life/petri/app/internal/download"
	"github.com/petri-life/petri/app/internal/source"
	"github.com/petri-life/petri/internal/memory"
)

// mirrorVariable stands in for --mirror.
const mirrorVariable = "PETRI_MIRROR"

func (a *app) getCommand(f *libraryFlags) *cobra.Command {
	var mirror string
	cmd := &cobra.Command{
		Use: "get NAME", Short: "Download a well-known collection", Example: "  petri library get hensel",
		Long: "Download a collection of up to " + memory.Format(download.Largest) + " into your data folder, where it works offline.\n" +
			"An earlier copy is replaced only once the new one has been checked.\n",
		Args: oneArgument("NAME"),
		RunE: func(cmd *cobra.Command, args []string) error {
			known, ok := source.KnownAs(args[0])
			if !ok {
				return unknownCollection(args[0], cmd.ValidArgs)
			}
			request, err := download.Known(known, cmp.Or(mirror, os.Getenv(mirrorVariable)))
			if err != nil {
				return usagef("the mirror %w", err)
			}
			return a.download(cmd.Context(), request, f.json)
		},
	}
	for _, known := range source.KnownCollections() {
		cmd.Long += fmt.Sprintf("\n  %-12s %s", known.Name, known.About)
		cmd.ValidArgs = append(cmd.ValidArgs, known.Name)
	}
	cmd.Flags().StringVar(&mirror, "mirror", "", "take the file from the folder at this `URL` (default $"+mirrorVariable+")")
	return cmd
}

func unknownCollection(name string, choices []string) error {
	if download.IsURL(name) {
		return usagef("get takes the name of a collection; for an address use petri library add")
	}
	if home, ok := source.KnownAs(source.HomeOf(name)); ok {
		return usagef("%.60q is a pattern of a collection; download that with petri library get %s", name, home.Name)
	}
	return usagef("unknown collection %.60q; choose from %s", name, strings.Join(choices, ", "))
}

func (a *app) download(ctx context.Context, request download.Request, asJSON bool) error {
	store, err := source.UserStore()
	if err != nil {
		return fmt.Errorf("there is no folder for downloads: %w", err)
	}
	meter := a.newMeter()
	meter.span = big.NewInt(meterSteps)
	request.Progress = meter.transfer
	stop := meter.show("asking " + request.URL.Host)
	got, err := download.Fetch(ctx, store, request)
	if stop(); err != nil {
		return fmt.Errorf("cannot download %s: %w", request.URL.Redacted(), err)
	}
	a.warnOfUnreadable(got.Unreadable)
	a.index(ctx, got.Collection)
	var text strings.Builder
	fmt.Fprintf(&text, "Added %s, with %s in %s\n", got.Name, countPatterns(got.Patterns), memory.Format(got.Bytes))
	for _, fact := range [][2]string{{"By", got.Credit}, {"From", got.URL}, {"File", got.Path}} {
		if fact[1] != "" {
			fmt.Fprintf(&text, "%-5s %s\n", fact[0], printable(fact[1]))
		}
	}
	return a.reportChange(text.String(), collectionsReport{Collection: &got.Collection, Patterns: got.Patterns, Bytes: got.Bytes}, asJSON)
}

// transfer takes a report on a download, as its Request.Progress.
func (m *meter) transfer(done, all int64) {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	if m.text = memory.Format(done); all > 0 {
		m.text, m.step = m.text+" of "+memory.Format(all), min(int(done*meterSteps/all), meterSteps-1)
	}
}
