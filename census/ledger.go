package census

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/petri-life/petri/internal/atomicfile"
)

// A Ledger is the tally of a search's soups from 0 up to Tally.Soups, and the folder that
// keeps it. Whatever moment it was saved at, going on from there gives the same counts.
type Ledger struct {
	Search Search
	Tally  Tally
	dir    string
}

const (
	ledgerFile = "census.json"
	// Version 1 lacks only Tally.Growths and Search.ShipsOnly, so it is read in the same way.
	ledgerVersion = 2
)

type storedLedger struct {
	Version int     `json:"version"`
	Search  *Search `json:"search"`
	Tally   *Tally  `json:"tally"`
}

// OpenLedger returns the ledger in a folder, or an empty one if there is none yet. It
// writes nothing. If dir is "", the ledger is never saved.
func OpenLedger(dir string, s Search) (*Ledger, error) {
	l := &Ledger{Search: s.settled(), dir: dir}
	if err := l.Search.validate(); err != nil || dir == "" {
		return l, err
	}
	stored, err := ReadLedger(dir)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return l, nil
	case err != nil:
		return nil, err
	case stored.Search.written() != s.written():
		return nil, fmt.Errorf("%s holds another search (%v); give the same rule, symmetry and seed, or another folder", dir, stored.Search)
	}
	return stored, nil
}

// ReadLedger returns the ledger in a folder, whichever search it is of. If there is none,
// the error is an fs.ErrNotExist.
func ReadLedger(dir string) (*Ledger, error) {
	path := filepath.Join(dir, ledgerFile)
	text, err := atomicfile.Read(path)
	if err != nil {
		return nil, err
	}
	var head struct{ Version int }
	if json.Unmarshal(text, &head) == nil && head.Version > ledgerVersion {
		return nil, fmt.Errorf("%s has version %d, and this Petri knows only %d; use a newer one", path, head.Version, ledgerVersion)
	}
	var stored storedLedger
	if err := json.Unmarshal(text, &stored); err != nil || stored.Version < 1 || stored.Search == nil || stored.Tally == nil {
		return nil, fmt.Errorf("%s is damaged, or not a census; restore it, or give another folder", path)
	}
	return &Ledger{*stored.Search, *stored.Tally, dir}, nil
}

// Save replaces the stored ledger in one step, and has it on the disk when it returns.
func (l *Ledger) Save() error {
	if l.dir == "" {
		return nil
	}
	if err := os.MkdirAll(l.dir, 0o777); err != nil {
		return err
	}
	err := atomicfile.Write(filepath.Join(l.dir, ledgerFile), func(w io.Writer) error {
		return json.NewEncoder(w).Encode(storedLedger{ledgerVersion, &l.Search, &l.Tally})
	})
	if err != nil {
		return err
	}
	// The rename lasts only once the folder is synced, which Windows neither needs nor allows.
	if folder, err := os.Open(l.dir); err == nil {
		_ = folder.Sync()
		folder.Close()
	}
	return nil
}
