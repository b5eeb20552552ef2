package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/petri-life/petri/format"
	"github.com/petri-life/petri/internal/patterntest"
)

// An impatient context cancels itself once it has been consulted often enough,
// which interrupts a run in the middle without a clock.
type impatient struct {
	context.Context
	cancel   func()
	patience atomic.Int64
}

func (c *impatient) Err() error {
	if c.patience.Add(-1) < 0 {
		c.cancel()
	}
	return c.Context.Err()
}

func (c *impatient) Done() <-chan struct{} {
	_ = c.Err()
	return c.Context.Done()
}

func TestInterruptedRunSavesTheGenerationThatItNames(t *testing.T) {
	const start = "../../../examples/glider-on-torus.rle"
	ctx := &impatient{}
	ctx.Context, ctx.cancel = context.WithCancel(t.Context())
	ctx.patience.Store(12)
	broken, unbroken := filepath.Join(t.TempDir(), "broken.rle"), filepath.Join(t.TempDir(), "unbroken.rle")

	got := petri(ctx, "", "run", start, "-g", "1e30", "--engine", "naive", "-o", broken)
	saved, err := format.ReadFile(broken, format.Options{})
	if err != nil {
		t.Fatalf("%+v: %v", got, err)
	}
	if want := fmt.Sprintf("saved generation %v to", saved.Generation); got.status != exitInterrupted || !strings.Contains(got.stderr, want) {
		t.Fatalf("got %+v; want mention of %q", got, want)
	}
	runJSON(t, start, "-g", saved.Generation.String(), "-o", unbroken)
	want, err := format.ReadFile(unbroken, format.Options{})
	if err != nil {
		t.Fatal(err)
	}
	patterntest.AssertSame(t, saved.Cells, want.Cells)
}

func TestInterruptedRunListsItsPassesSoFar(t *testing.T) {
	ctx := &impatient{}
	ctx.Context, ctx.cancel = context.WithCancel(t.Context())
	ctx.patience.Store(2000)
	got := petri(ctx, "", "run", "glider", "--board", "torus:20x20", "-g", "1e30", "--passes", "6,6,3,3")
	if got.status != exitInterrupted || !regexp.MustCompile(`Passes in generations: \d+ \d+`).MatchString(got.stderr) {
		t.Errorf("got %+v", got)
	}
}

func TestInterruptedSaveLeavesOnlyTheOldFile(t *testing.T) {
	folder := t.TempDir()
	path := filepath.Join(folder, "out.rle")
	if err := os.WriteFile(path, []byte("old"), 0o666); err != nil {
		t.Fatal(err)
	}
	ctx, cancel := context.WithCancel(t.Context())
	err := new(app).save(ctx, path, func(w io.Writer) error {
		_, err := io.WriteString(w, "half of the new")
		cancel()
		<-t.Context().Done()
		return err
	})
	text, _ := os.ReadFile(path)
	entries, _ := os.ReadDir(folder)
	if !errors.Is(err, context.Canceled) || string(text) != "old" || len(entries) != 1 {
		t.Errorf("got %v, %q, %v", err, text, entries)
	}
}
