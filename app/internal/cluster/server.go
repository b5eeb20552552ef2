package cluster

import (
	"cmp"
	"crypto/tls"
	"errors"
	"fmt"
	"net"
	"os"
	"strconv"
	"strings"
	"sync/atomic"
	"time"

	"github.com/nats-io/nats-server/v2/server"
)

// ErrOpen refuses to let anybody on the network write into a census.
var ErrOpen = errors.New("other machines can reach this address, so it needs a token")

// MayListen returns ErrOpen for an address beyond loopback without a token.
func MayListen(address *net.TCPAddr, token string) error {
	if token == "" && !address.IP.IsLoopback() {
		return ErrOpen
	}
	return nil
}

// A Server is a NATS server inside this process.
type Server struct {
	nats       *server.Server
	url, token string
}

// Listen starts a server that keeps its streams in the folder store. Port 0 is any free
// port, and secure may be nil.
func Listen(address *net.TCPAddr, store, token string, secure *tls.Config) (*Server, error) {
	if err := MayListen(address, token); err != nil {
		return nil, err
	}
	// The server opens its store before its port. If the same command is running
	// already, this finds out before their store is touched.
	probe, err := net.ListenTCP("tcp", address)
	if err != nil {
		return nil, err
	}
	probe.Close()
	host := "0.0.0.0"
	if address.IP != nil {
		host = (&net.IPAddr{IP: address.IP, Zone: address.Zone}).String()
	}
	s, err := server.NewServer(&server.Options{
		Host: host, Port: cmp.Or(address.Port, server.RANDOM_PORT),
		Authorization: token, AuthTimeout: 10, TLSConfig: secure, TLSTimeout: 10,
		JetStream: true, StoreDir: store,
		SyncAlways: true, // or an acknowledged write may wait two minutes for the disk
		NoSigs:     true,
	})
	if err != nil {
		return nil, err
	}
	var log fatalLog
	s.SetLogger(&log, false, false)
	s.Start()
	if log.fatal.Load() != nil || !s.ReadyForConnections(time.Minute) {
		s.Shutdown()
		return nil, fmt.Errorf("the NATS server did not start: %s", *cmp.Or(log.fatal.Load(), new("it gave no reason")))
	}
	scheme := "nats://"
	if secure != nil {
		scheme = "tls://"
	}
	if name, err := os.Hostname(); err == nil && (address.IP == nil || address.IP.IsUnspecified()) {
		host = name
	}
	if secure != nil {
		host = certifiedName(secure, host)
	}
	url := scheme + net.JoinHostPort(host, strconv.Itoa(s.Addr().(*net.TCPAddr).Port))
	return &Server{s, url, token}, nil
}

// certifiedName returns host, or if the server's certificate is not for that, a name that it is for.
func certifiedName(secure *tls.Config, host string) string {
	if len(secure.Certificates) == 0 || secure.Certificates[0].Leaf == nil {
		return host
	}
	leaf := secure.Certificates[0].Leaf
	names := append([]string{host}, leaf.DNSNames...)
	for _, ip := range leaf.IPAddresses {
		names = append(names, ip.String())
	}
	for _, name := range names {
		if !strings.Contains(name, "*") && leaf.VerifyHostname(name) == nil {
			return name
		}
	}
	return host
}

// URL is where workers find the server.
func (s *Server) URL() string { return s.url }

// Link leads to the server from this process, without the network or TLS.
func (s *Server) Link() Link { return Link{Token: s.token, embedded: s.nats} }

// Close stops the server.
func (s *Server) Close() {
	s.nats.Shutdown()
	s.nats.WaitForShutdown()
}

// fatalLog keeps the reason why a server did not start, which it tells only its log.
type fatalLog struct{ fatal atomic.Pointer[string] }

func (l *fatalLog) Fatalf(format string, args ...any) {
	l.fatal.CompareAndSwap(nil, new(fmt.Sprintf(format, args...)))
}
func (*fatalLog) Errorf(string, ...any)  {}
func (*fatalLog) Warnf(string, ...any)   {}
func (*fatalLog) Noticef(string, ...any) {}
func (*fatalLog) Debugf(string, ...any)  {}
func (*fatalLog) Tracef(string, ...any)  {}
