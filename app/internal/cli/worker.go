package cli

import (
	"context"
	"crypto/tls"
	"crypto/x509"
	"errors"
	"fmt"
	"net/url"
	"os"
	"runtime"
	"strconv"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/petri-life/petri/app/internal/cluster"
)

// tokenVariable holds the token. No flag does, since every user of a machine can see those.
const tokenVariable = "PETRI_TOKEN"

func (a *app) workerCommand() *cobra.Command {
	var (
		access  accessFlags
		threads int
	)
	cmd := &cobra.Command{
		Use:   "worker nats://HOST:PORT",
		Short: "Lend this machine to a census that runs on another",
		Long: `Lend this machine to a census that was started with --listen or --nats.
A worker may start first, and waits for the next search until Ctrl-C. With the same
token in ` + tokenVariable + ` on both machines:

  on alpha:  petri census --soups 1e9 --seed hello --state search --listen 0.0.0.0:4222
  on beta:   petri worker nats://alpha:4222`,
		Example: "  petri worker nats://alpha:4222 --threads 2",
		Args: func(_ *cobra.Command, args []string) error {
			if len(args) != 1 {
				return usagef("worker takes one address, such as nats://HOST:4222; see petri worker --help")
			}
			return nil
		},
		RunE: func(cmd *cobra.Command, args []string) error {
			return a.work(cmd.Context(), args[0], &access, threads)
		},
	}
	cmd.Flags().Var(newValue(&threads, "N", "", wholeNumber(1, 4096)), "threads", "the most cores to use (default all)")
	access.add(cmd.Flags())
	return cmd
}

func (a *app) work(ctx context.Context, address string, access *accessFlags, threads int) error {
	address, err := parseServers(address)
	if err != nil {
		return usagef("%w", err)
	}
	link, err := access.link(address)
	if err != nil {
		return err
	}
	err = cluster.Work(ctx, link, coresFor(threads), func(news string) { a.tell(address + ": " + news) })
	return fmt.Errorf("%s: %w", address, withAccessAdvice(err))
}

func coresFor(threads int) int {
	if all := runtime.GOMAXPROCS(0); threads == 0 || threads > all {
		return all
	}
	return threads
}

// parseServers reads the URLs of NATS servers, with commas between them.
func parseServers(text string) (string, error) {
	if strings.Contains(text, "@") {
		return "", errors.New("a token in an address can be seen by other users; put it in " + tokenVariable + " or --token-file")
	}
	servers := strings.Split(text, ",")
	for i, server := range servers {
		if server = strings.TrimSpace(server); !strings.Contains(server, "://") {
			server = "nats://" + server
		}
		u, err := url.Parse(server)
		if err == nil && u.Port() != "" {
			_, err = strconv.ParseUint(u.Port(), 10, 16)
		}
		if err != nil || u.Scheme != "nats" && u.Scheme != "tls" || u.Hostname() == "" || strings.Trim(u.Path, "/") != "" {
			return "", fmt.Errorf("%.60q is not the address of a NATS server; write nats://HOST:PORT or tls://HOST:PORT", text)
		}
		servers[i] = u.Scheme + "://" + u.Host
	}
	return strings.Join(servers, ","), nil
}

// accessFlags say how a NATS server and those who join it know each other.
type accessFlags struct{ tokenFile, cert, key, ca string }

func (f *accessFlags) add(flags *pflag.FlagSet) {
	flags.Var(newValue(&f.tokenFile, "FILE", "", parsePath), "token-file", "read the NATS token from this file, and not from "+tokenVariable)
	flags.Var(newValue(&f.cert, "FILE", "", parsePath), "tls-cert", "this machine's TLS certificate, in PEM")
	flags.Var(newValue(&f.key, "FILE", "", parsePath), "tls-key", "the key of --tls-cert")
	flags.Var(newValue(&f.ca, "FILE", "", parsePath), "tls-ca", "insist on TLS, and trust the certificates in this file in place of the system's")
}

func (f *accessFlags) link(servers string) (link cluster.Link, err error) {
	link.URL = servers
	if link.TLS, err = f.tlsConfig(); err == nil {
		link.Token, err = f.token()
	}
	return link, err
}

func (f *accessFlags) token() (string, error) {
	if f.tokenFile == "" {
		return strings.TrimSpace(os.Getenv(tokenVariable)), nil
	}
	text, err := os.ReadFile(f.tokenFile)
	if err != nil {
		// The name is left out, in case the token itself was given by mistake.
		return "", fmt.Errorf("--token-file: %w", withoutPath(err))
	}
	const longest = 1024 // the server takes the token in a line of 4,096 bytes
	token := strings.TrimSpace(strings.TrimPrefix(string(text), "\ufeff"))
	if token == "" || len(token) > longest || strings.ContainsAny(token, "\n\x00") {
		return "", fmt.Errorf("%s must hold a token of one line, in at most %d bytes of UTF-8", f.tokenFile, longest)
	}
	return token, nil
}

// tlsConfig returns nil if no flag asks for TLS.
func (f *accessFlags) tlsConfig() (*tls.Config, error) {
	switch {
	case (f.cert == "") != (f.key == ""):
		return nil, usagef("--tls-cert and --tls-key go together; give both")
	case f.cert == "" && f.ca == "":
		return nil, nil
	}
	config := &tls.Config{MinVersion: tls.VersionTLS12}
	if f.cert != "" {
		pair, err := tls.LoadX509KeyPair(f.cert, f.key)
		if err != nil {
			return nil, fmt.Errorf("%s and %s are not a certificate and its key: %w", f.cert, f.key, err)
		}
		config.Certificates = []tls.Certificate{pair}
	}
	if f.ca != "" {
		text, err := os.ReadFile(f.ca)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", f.ca, withoutPath(err))
		}
		if config.RootCAs = x509.NewCertPool(); !config.RootCAs.AppendCertsFromPEM(text) {
			return nil, fmt.Errorf("%s holds no certificate in PEM", f.ca)
		}
	}
	return config, nil
}

func withAccessAdvice(err error) error {
	switch {
	case errors.Is(err, cluster.ErrToken):
		return fmt.Errorf("%w; put the server's in %s or --token-file", err, tokenVariable)
	case errors.Is(err, cluster.ErrOpen):
		return fmt.Errorf("%w; put one in %s or --token-file", err, tokenVariable)
	case errors.Is(err, cluster.ErrOwnCertificate):
		return fmt.Errorf("%w; give one that it trusts with --tls-cert and --tls-key", err)
	case errors.Is(err, cluster.ErrCertificate):
		return fmt.Errorf("%w; use a host name that it lists, and give its issuer with --tls-ca", err)
	}
	return err
}
