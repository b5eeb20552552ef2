package cluster

import (
	"errors"
	"net"
	"regexp"
)

// A greeting is a dialer that keeps the first bytes that servers send. A full server says
// so and hangs up at once, and the client then often reports only a broken pipe or a
// failed TLS handshake.
type greeting struct {
	net.Dialer
	heard []byte
}

func (g *greeting) Dial(network, address string) (net.Conn, error) {
	conn, err := g.Dialer.Dial(network, address)
	if err != nil {
		return nil, err
	}
	return &greetedConn{conn, g}, nil
}

var protocolError = regexp.MustCompile(`-ERR '([ -&(-~]*)'`)

// complaint returns the error that a server sent in the clear, or nil. It is for after a failure to connect.
func (g *greeting) complaint() error {
	if found := protocolError.FindSubmatch(g.heard); found != nil {
		return errors.New(string(found[1]))
	}
	return nil
}

type greetedConn struct {
	net.Conn
	greeting *greeting
}

func (c *greetedConn) Read(p []byte) (int, error) {
	const enough = 16 << 10
	n, err := c.Conn.Read(p)
	if g := c.greeting; len(g.heard) < enough {
		g.heard = append(g.heard, p[:n]...)
	}
	return n, err
}

// Write leaves it to the next read to find that the server has hung up, after its last words.
func (c *greetedConn) Write(p []byte) (int, error) {
	n, err := c.Conn.Write(p)
	if e, ok := errors.AsType[*net.OpError](err); ok && !e.Timeout() {
		return len(p), nil
	}
	return n, err
}
