package cli

import (
	"context"
	"crypto/ed25519"
	"crypto/rand"
	"crypto/x509"
	"encoding/json"
	"encoding/pem"
	"errors"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"reflect"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/nats-io/nats-server/v2/server"

	"github.com/petri-life/petri/census"
)

// A machine is petri in a process of its own.
type machine struct {
	t              *testing.T
	cmd            *exec.Cmd
	stdout, stderr string // files
}

// patience only keeps a broken test from hanging.
const patience = 2 * time.Minute

func startMachine(t *testing.T, token string, args ...string) *machine {
	t.Helper()
	ctx, cancel := context.WithTimeout(t.Context(), patience)
	folder := t.TempDir()
	m := &machine{t, exec.CommandContext(ctx, "petri", args...), filepath.Join(folder, "out"), filepath.Join(folder, "err")}
	stdout, outErr := os.Create(m.stdout)
	stderr, errErr := os.Create(m.stderr)
	m.cmd.Env, m.cmd.Stdout, m.cmd.Stderr = append(os.Environ(), tokenVariable+"="+token), stdout, stderr
	if err := errors.Join(outErr, errErr, m.cmd.Start(), stdout.Close(), stderr.Close()); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { m.kill(); cancel() })
	return m
}

func (m *machine) kill() {
	_ = m.cmd.Process.Kill()
	_ = m.cmd.Wait()
}

func (m *machine) read(path string) string {
	text, err := os.ReadFile(path)
	if err != nil {
		m.t.Fatal(err)
	}
	return string(text)
}

func (m *machine) until(what string, holds func() bool) {
	m.t.Helper()
	for start := time.Now(); !holds(); time.Sleep(5 * time.Millisecond) {
		if time.Since(start) > patience {
			m.t.Fatalf("waited in vain for %s; got %q", what, m.read(m.stderr))
		}
	}
}

// says waits for something on standard error, and returns it.
func (m *machine) says(pattern string) (said string) {
	m.t.Helper()
	wanted := regexp.MustCompile(pattern)
	m.until(pattern, func() bool { said = wanted.FindString(m.read(m.stderr)); return said != "" })
	return said
}

func (m *machine) url() string {
	m.t.Helper()
	return strings.TrimSpace(m.says(`\w+://127\.0\.0\.1:\d+\s`))
}

func (m *machine) ends() result {
	_ = m.cmd.Wait()
	return result{m.cmd.ProcessState.ExitCode(), m.read(m.stdout), m.read(m.stderr)}
}

func (m *machine) failsWith(status int, words string) {
	m.t.Helper()
	if got := m.ends(); got.status != status || !errorLine.MatchString(got.stderr) || !strings.Contains(got.stderr, words) || strings.Contains(got.stderr, "sesame") {
		m.t.Errorf("%v: got %+v; want status %d and one line with %q and no token", m.cmd.Args, got, status, words)
	}
}

// assertCountsAsAlone waits for a census, and compares its report and its folder with those of a local one.
func (m *machine) assertCountsAsAlone(state string, search ...string) {
	m.t.Helper()
	type outcome struct {
		Soups   uint64
		Objects map[string]uint64
		tally   census.Tally
	}
	outcomeOf := func(got result, state string) (o outcome) {
		ledger, err := census.ReadLedger(state)
		if err := errors.Join(err, json.Unmarshal([]byte(got.stdout), &o)); err != nil || got.status != exitDone || len(o.Objects) == 0 ||
			strings.Contains(got.stderr, "warning") || strings.Contains(got.stderr, "sesame") {
			m.t.Fatalf("got %+v, %v", got, err)
		}
		o.tally = ledger.Tally
		return o
	}
	got, alone := outcomeOf(m.ends(), state), m.t.TempDir()
	if want := outcomeOf(petri(m.t.Context(), "", censusIn(alone, search)...), alone); !reflect.DeepEqual(got, want) {
		m.t.Errorf("got %+v; want %+v", got, want)
	}
}

func censusIn(state string, search []string, more ...string) []string {
	return append(append([]string{"census", "--json", "--state", state}, search...), more...)
}

func TestWorkersCountAsOneMachineThoughAWorkerAndTheCoordinatorAreKilled(t *testing.T) {
	t.Parallel()
	state, search := t.TempDir(), []string{"--seed", "killed", "--soups", "15000"}
	counted := func() uint64 {
		ledger, err := census.ReadLedger(state)
		if err != nil {
			t.Fatal(err)
		}
		return ledger.Tally.Soups
	}
	coordinator := startMachine(t, "sesame", censusIn(state, search, "--listen", "0", "--coordinate-only")...)
	url := coordinator.url()
	first := startMachine(t, "sesame", "worker", url, "--threads", "1")
	first.until("a saved result", func() bool { return counted() > 0 })
	first.kill()
	second := startMachine(t, "sesame", "worker", url)
	second.says(`searching B3/S23, C1, seed "killed"`)
	coordinator.kill()
	if counted() == 15000 {
		t.Fatal("the search ended before it could be broken")
	}
	second.says("waiting for the coordinator")
	third := startMachine(t, "sesame", "worker", url, "--threads", "1")
	third.says("waiting for the coordinator")
	startMachine(t, "sesame", censusIn(state, search, "--listen", url, "--coordinate-only")...).assertCountsAsAlone(state, search...)

	state, search = t.TempDir(), []string{"--seed", "next", "--soups", "200", "--rule", "HighLife", "--symmetry", "C2_4"}
	third.kill()
	startMachine(t, "sesame", censusIn(state, search, "--listen", url, "--coordinate-only")...).assertCountsAsAlone(state, search...)
	second.says(`searching B36/S23, C2_4, seed "next"`)
}

func TestAFolderGoesFromOneMachineToManyAndBack(t *testing.T) {
	t.Parallel()
	state := t.TempDir()
	for _, stage := range [][]string{{"--soups", "100"}, {"--soups", "300", "--listen", "0"}, {"--soups", "401"}, {"--soups", "600", "--listen", "0"}} {
		search := []string{"--seed", "moved", stage[0], stage[1]}
		startMachine(t, "", censusIn(state, search, stage[2:]...)...).assertCountsAsAlone(state, search...)
	}
}

func TestAWrongTokenIsTurnedAway(t *testing.T) {
	t.Parallel()
	state, search, file := t.TempDir(), []string{"--seed", "token", "--soups", "50"}, filepath.Join(t.TempDir(), "token")
	if err := os.WriteFile(file, []byte("sesame\r\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	coordinator := startMachine(t, "", censusIn(state, search, "--listen", "0", "--coordinate-only", "--token-file", file)...)
	url := coordinator.url()
	startMachine(t, "sesame seed", "worker", url).failsWith(exitFailure, "wrong or missing token")
	startMachine(t, "", "worker", url).failsWith(exitFailure, tokenVariable)
	startMachine(t, "barley", "census", "--nats", url).failsWith(exitFailure, "wrong or missing token")
	startMachine(t, "sesame", "worker", strings.Replace(url, "nats", "tls", 1)).failsWith(exitFailure, "does not offer TLS")
	startMachine(t, "sesame", censusIn(t.TempDir(), search, "--listen", url)...).failsWith(exitFailure, "cannot listen")
	startMachine(t, "sesame", "worker", url)
	coordinator.assertCountsAsAlone(state, search...)
}

// selfSigned writes a certificate for some names, or else for 127.0.0.1, and its key.
func selfSigned(t *testing.T, names ...string) (certFile, keyFile string) {
	public, private, err := ed25519.GenerateKey(nil)
	template := &x509.Certificate{NotAfter: time.Now().Add(time.Hour), DNSNames: names}
	if names == nil {
		template.IPAddresses = []net.IP{{127, 0, 0, 1}}
	}
	cert, certErr := x509.CreateCertificate(rand.Reader, template, template, public, private)
	key, keyErr := x509.MarshalPKCS8PrivateKey(private)
	certFile, keyFile = filepath.Join(t.TempDir(), "cert.pem"), filepath.Join(t.TempDir(), "key.pem")
	if err := errors.Join(err, certErr, keyErr,
		os.WriteFile(certFile, pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: cert}), 0o600),
		os.WriteFile(keyFile, pem.EncodeToMemory(&pem.Block{Type: "PRIVATE KEY", Bytes: key}), 0o600)); err != nil {
		t.Fatal(err)
	}
	return certFile, keyFile
}

func TestWorkersJoinOverTLS(t *testing.T) {
	t.Parallel()
	cert, key := selfSigned(t)
	stranger, _ := selfSigned(t)
	state, search := t.TempDir(), []string{"--seed", "tls", "--soups", "50"}
	coordinator := startMachine(t, "sesame", censusIn(state, search, "--listen", "0", "--coordinate-only", "--tls-cert", cert, "--tls-key", key)...)
	url := coordinator.url()
	startMachine(t, "sesame", "worker", url, "--tls-ca", stranger).failsWith(exitFailure, "certificate was not accepted")
	startMachine(t, "sesame", "worker", strings.Replace(url, "tls", "nats", 1)).failsWith(exitFailure, "--tls-ca")
	startMachine(t, "sesame", "worker", url, "--tls-ca", cert)
	coordinator.assertCountsAsAlone(state, search...)
}

// existingServer starts an operator's server on loopback, with JetStream.
func existingServer(t *testing.T, o *server.Options) *server.Server {
	o.Host, o.Port, o.JetStream, o.StoreDir, o.NoSigs = "127.0.0.1", server.RANDOM_PORT, true, t.TempDir(), true
	existing, err := server.NewServer(o)
	if err != nil {
		t.Fatal(err)
	}
	existing.Start()
	t.Cleanup(func() { existing.Shutdown(); existing.WaitForShutdown() })
	if !existing.ReadyForConnections(patience) {
		t.Fatal("the server did not start")
	}
	return existing
}

func TestACensusNeedsOnlyOneConnection(t *testing.T) {
	t.Parallel()
	url, state, search := existingServer(t, &server.Options{MaxConn: 1}).ClientURL(), t.TempDir(), []string{"--seed", "one", "--soups", "100"}
	startMachine(t, "", censusIn(state, search, "--nats", url)...).assertCountsAsAlone(state, search...)
}

func TestRefusalsOverTLSNameTheirCause(t *testing.T) {
	t.Parallel()
	cert, key := selfSigned(t)
	secure, err := server.GenTLSConfig(&server.TLSConfigOpts{CertFile: cert, KeyFile: key, CaFile: cert, Verify: true})
	if err != nil {
		t.Fatal(err)
	}
	start := func(connections int) string {
		return existingServer(t, &server.Options{TLSConfig: secure, TLSTimeout: patience.Seconds(), MaxConn: connections}).ClientURL()
	}
	startMachine(t, "", "worker", start(10), "--tls-ca", cert).failsWith(exitFailure, "missing client certificate; give one that it trusts with --tls-cert")
	worker := []string{"worker", start(1), "--tls-ca", cert, "--tls-cert", cert, "--tls-key", key}
	startMachine(t, "", worker...).says("joined")
	startMachine(t, "", worker...).failsWith(exitFailure, "max_connections")
}

func TestTwoSearchesShareAnExistingServer(t *testing.T) {
	t.Parallel()
	existing := existingServer(t, &server.Options{Authorization: "sesame"})
	url, states := existing.ClientURL(), []string{t.TempDir(), t.TempDir()}
	searches := [][]string{{"--seed", "one", "--soups", "500"}, {"--seed", "two", "--soups", "300", "--symmetry", "D2_+2"}}
	one := startMachine(t, "sesame", censusIn(states[0], searches[0], "--nats", url, "--coordinate-only")...)
	two := startMachine(t, "sesame", censusIn(states[1], searches[1], "--nats", url, "--coordinate-only")...)
	one.until("both coordinators", func() bool { return existing.NumClients() == 2 })
	startMachine(t, "sesame", "worker", url)
	one.assertCountsAsAlone(states[0], searches[0]...)
	two.assertCountsAsAlone(states[1], searches[1]...)
}

func TestSenselessClusterFlagsAreRefusedBeforeAFolderIsMade(t *testing.T) {
	t.Parallel()
	state := filepath.Join(t.TempDir(), "state")
	for words, args := range map[string][]string{
		"needs a token":    censusIn(state, nil, "--listen", "0.0.0.0:0"),
		"so it needs a":    censusIn(state, nil, "--listen", ":0"),
		"needs --state":    {"census", "--listen", "0"},
		"give only one":    censusIn(state, nil, "--listen", "0", "--nats", "127.0.0.1:0"),
		"add --listen":     censusIn(state, nil, "--coordinate-only"),
		"go together":      censusIn(state, nil, "--listen", "0", "--tls-cert", "cert.pem"),
		"not an address":   censusIn(state, nil, "--listen", "99999"),
		"by other users":   {"worker", "nats://sesame@127.0.0.1:0"},
		"nats://HOST:PORT": {"worker", "http://127.0.0.1:0"},
		"one address":      {"worker"},
	} {
		startMachine(t, "", args...).failsWith(exitUsage, words)
	}
	if _, err := os.Stat(state); !errors.Is(err, os.ErrNotExist) {
		t.Errorf("the folder: %v", err)
	}
}
