package cli

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"net"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"time"

	"github.com/spf13/cobra"

	"github.com/petri-life/petri/app/internal/source"
	"github.com/petri-life/petri/app/internal/webapp"
	"github.com/petri-life/petri/library"
)

type serveFlags struct {
	listen, export string
	noOpen         bool
}

func (a *app) serveCommand() *cobra.Command {
	var f serveFlags
	cmd := &cobra.Command{
		Use:   "serve",
		Short: "Open the browser app",
		Long:  "Open the browser app, or export it as a static site.\nUnless Petri came from a release archive, the first use builds the app, which needs Go,\nand a network unless Go's module cache has Petri's modules.",
		Example: `  petri serve
  petri serve --export site`,
		Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			if err := refuseIf(f.export != "", cmd.Flags(), "is for serving, and --export only writes files; leave it out", "listen", "no-open"); err != nil {
				return err
			}
			return a.serve(cmd.Context(), f)
		},
	}
	// The port is fixed because the browser keeps settings by port.
	cmd.Flags().StringVar(&f.listen, "listen", "127.0.0.1:1970", "the `ADDRESS` to listen on")
	cmd.Flags().BoolVar(&f.noOpen, "no-open", false, "do not open a browser")
	cmd.Flags().StringVar(&f.export, "export", "", "write a static site to this `DIR` and stop")
	return cmd
}

// site returns the browser app, which it builds unless a release or an earlier use has.
func (a *app) site(ctx context.Context) (fs.FS, error) {
	if a.sources == nil {
		return nil, errors.New("this program was built without the app's sources")
	}
	if site, ok := webapp.ReadyBuilt(a.sources); ok {
		return site, nil
	}
	cache, err := os.UserCacheDir()
	if err != nil {
		return nil, fmt.Errorf("there is no cache folder to build the app in: %w", err)
	}
	stop := func() {}
	folder, err := webapp.Site(ctx, a.sources, filepath.Join(cache, "petri"), func() { stop = a.newMeter().show("building the app, this once") })
	stop()
	return os.DirFS(folder), err
}

func (a *app) serve(ctx context.Context, f serveFlags) error {
	if f.export != "" {
		if err := webapp.CheckExport(f.export); err != nil {
			return err
		}
	}
	site, err := a.site(ctx)
	if err != nil {
		return err
	}
	if f.export != "" {
		if err := webapp.Export(site, f.export); err != nil {
			return err
		}
		return a.print("Exported the app to " + printable(f.export) + "\n")
	}
	listener, err := net.Listen("tcp", f.listen)
	if err != nil {
		return fmt.Errorf("%w; is Petri serving already? --listen takes another address", err)
	}
	server := &http.Server{ReadHeaderTimeout: 10 * time.Second, Handler: webapp.Handler(site, func() []library.Entry {
		entries, warnings := source.Collected()
		a.warn(warnings)
		return entries
	}, func(mayIndex bool) library.Index { return a.names(ctx, mayIndex) })}
	defer server.Close()
	address := "http://" + listener.Addr().String() + "/"
	if err := a.print("Petri is at " + address + " until Ctrl-C\n"); err != nil {
		return err
	}
	if !f.noOpen {
		go openBrowser(address)
	}
	_, err = interruptible(ctx, func() (any, error) { return nil, server.Serve(listener) })
	return err
}

// openBrowser does its best; the address has been printed either way.
func openBrowser(address string) {
	switch runtime.GOOS {
	case "darwin":
		_ = exec.Command("open", address).Run()
	case "windows":
		_ = exec.Command("rundll32", "url.dll,FileProtocolHandler", address).Run()
	default:
		_ = exec.Command("xdg-open", address).Run()
	}
}
