package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net"
	"path/filepath"
	"strconv"
	"strings"
	"time"

	"github.com/spf13/pflag"

	"github.com/petri-life/petri/app/internal/cluster"
	"github.com/petri-life/petri/census"
)

// clusterFlags spread a census over many machines.
type clusterFlags struct {
	listen         *net.TCPAddr
	nats           string
	coordinateOnly bool
	access         accessFlags

	// These are set by check.
	state string
	link  cluster.Link
}

func (f *clusterFlags) add(flags *pflag.FlagSet) {
	flags.Var(newValue(&f.listen, "ADDRESS", "", parseListen), "listen", "let workers join at HOST:PORT, or at a PORT on loopback; needs --state")
	flags.Var(newValue(&f.nats, "URL", "", parseServers), "nats", "share the work through an existing NATS cluster")
	flags.BoolVar(&f.coordinateOnly, "coordinate-only", false, "leave all soups to the workers")
	f.access.add(flags)
}

// parseListen reads HOST:PORT, a port alone or a host alone.
func parseListen(text string) (*net.TCPAddr, error) {
	if strings.Contains(text, "@") {
		return nil, errors.New("a token belongs in " + tokenVariable + " or --token-file, and not in an address")
	}
	address := strings.TrimPrefix(text, "nats://")
	if _, err := strconv.Atoi(address); err == nil {
		address = "127.0.0.1:" + address
	} else if _, _, err := net.SplitHostPort(address); err != nil {
		address = net.JoinHostPort(cmp.Or(strings.Trim(address, "[]"), "127.0.0.1"), "4222")
	}
	resolved, err := net.ResolveTCPAddr("tcp", address)
	if err != nil {
		return nil, fmt.Errorf("%.60q is not an address here; write 127.0.0.1:4222, or 0.0.0.0:4222 for every interface", text)
	}
	return resolved, nil
}

func (f *clusterFlags) wanted() bool { return f.listen != nil || f.nats != "" }

// check finds what is wrong with the flags before the folder is touched.
func (f *clusterFlags) check(state string) (err error) {
	switch {
	case !f.wanted() && (f.coordinateOnly || f.access != accessFlags{}):
		return usagef("--coordinate-only, --token-file and the TLS flags are for many machines; add --listen or --nats")
	case !f.wanted():
		return nil
	case f.listen != nil && f.nats != "":
		return usagef("--listen starts a server and --nats uses another; give only one")
	case f.listen != nil && state == "":
		return usagef("--listen needs --state DIR, to keep the workers' results in")
	case f.listen != nil && f.access.ca != "":
		return usagef("--tls-ca is for those who join a server; give --listen --tls-cert and --tls-key")
	}
	f.state = state
	if f.link, err = f.access.link(f.nats); err != nil || f.listen == nil {
		return err
	}
	if err := cluster.MayListen(f.listen, f.link.Token); err != nil {
		return usagef("--listen %v: %w", f.listen, withAccessAdvice(err))
	}
	return nil
}

func (f *clusterFlags) run(ctx context.Context, a *app, ledger *census.Ledger, soups uint64, threads int, progress func(uint64)) error {
	// The ledger comes first, since it says which search a folder belongs to.
	if err := ledger.Save(); err != nil || ledger.Tally.Soups == soups {
		return err
	}
	name, err := cluster.NameIn(f.state)
	if err != nil {
		return err
	}
	link := f.link
	if f.listen != nil {
		server, err := f.startServer(a)
		if err != nil {
			return err
		}
		defer server.Close()
		link = server.Link()
	}

	coordinator := cluster.Coordinator{Link: link, Name: name, Ledger: ledger, Progress: progress, Tell: a.tell, Patience: 10 * time.Second}
	if !f.coordinateOnly {
		coordinator.Threads = coresFor(threads)
	}
	err = coordinator.Run(ctx, soups)
	if err != nil && f.nats != "" {
		return fmt.Errorf("%s: %w", f.nats, withAccessAdvice(err))
	}
	return err
}

func (f *clusterFlags) startServer(a *app) (*cluster.Server, error) {
	server, err := cluster.Listen(f.listen, filepath.Join(f.state, storeFolder), f.link.Token, f.link.TLS)
	if e, ok := errors.AsType[*net.OpError](err); ok {
		return nil, fmt.Errorf("cannot listen on %v: %w; is this census running already? --listen takes another address", f.listen, e.Err)
	}
	if err != nil {
		return nil, err
	}
	a.tell("workers can join with: " + f.workerCommand(server.URL()))
	if f.link.TLS == nil && !f.listen.IP.IsLoopback() {
		a.tell("warning: without --tls-cert the token crosses the network in the clear")
	}
	return server, nil
}
