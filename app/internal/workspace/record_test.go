package workspace

import (
	"errors"
	"fmt"
	"math/big"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/petri-life/petri/format"
	"github.com/petri-life/petri/internal/patterntest"
	"github.com/petri-life/petri/internal/readings"
)

const rPentomino = ".OO OO. .O."

func cellsOf(w *Workspace) string {
	var text strings.Builder
	format.Write(&text, w.File(), map[bool]format.Format{false: format.RLE, true: format.RLE3}[w.Solid() != nil])
	_, cells, _ := strings.Cut(text.String(), "rule")
	return fmt.Sprint(Summarise(w.File()).Bounds, cells)
}

func told(samples []readings.Sample) (pairs []string) {
	for _, s := range samples {
		pairs = append(pairs, fmt.Sprint(s.Generation, ":", s.Population))
	}
	return pairs
}

func TestAJumpIsRecordedGenerationByGeneration(t *testing.T) {
	w := workspaceOf(t, "Life", patterntest.Picture(rPentomino))
	if err := w.GoTo(t.Context(), big.NewInt(1103)); err != nil {
		t.Fatal(err)
	}
	// LifeWiki: it peaks at 319 cells in generation 821, and ends with 116.
	present, previous := w.Record()
	if got := told(present); len(got) != 1104 || got[821] != "821:319" || got[1103] != "1103:116" || previous != nil {
		t.Fatalf("%d samples, and %d before", len(got), len(previous))
	}
	if err := errors.Join(w.Reset(), w.Draw(dotAt(9, true)), w.Advance(t.Context(), big.NewInt(2))); err != nil {
		t.Fatal(err)
	}
	if now, before := w.Record(); !slices.Equal(told(now), []string{"0:6", "1:6", "2:7"}) || !slices.Equal(told(before), told(present)) {
		t.Errorf("the next run is %v, after one of %d samples", told(now), len(before))
	}
}

func TestALongRunIsRecordedWholeAndEvenly(t *testing.T) {
	for _, frame := range []int64{7, 5000, 50_000} {
		w := workspaceOf(t, "Life", patterntest.Picture(".O. ..O OOO"))
		for w.Generation().Int64() < 50_000 {
			if err := w.Advance(t.Context(), big.NewInt(frame)); err != nil {
				t.Fatal(err)
			}
		}
		present, _ := w.Record()
		if len(present) > 2*fullRecord+1 || present[0].Generation.Sign() != 0 {
			t.Errorf("%d samples from generation %v", len(present), present[0].Generation)
		}
		for i, s := range present[1:] {
			if gap := minus(s.Generation, present[i].Generation).Int64(); gap < 1 || gap > 64 {
				t.Fatalf("in frames of %d, there are %d generations before %v", frame, gap, s.Generation)
			}
		}
	}
}

// The record must be that of the way to the present state, whatever else was tried meanwhile.
func TestTheRecordHoldsOnlyWhatHappened(t *testing.T) {
	for seed := range uint64(20) {
		random := rand.New(rand.NewPCG(seed, 0))
		w := workspaceOf(t, "Life", patterntest.Picture(rPentomino))
		// Each edition's way: the population in each generation from 0, as far as it has been stepped.
		ways := map[int][]string{w.Edition(): {"0:5"}}
		for range 60 {
			way := ways[w.Edition()]
			var err error
			switch random.IntN(7) {
			case 0:
				err = w.Draw(dotAt(random.Int64N(4), true))
			case 1:
				err = w.Undo()
			case 2:
				err = w.Redo()
			case 3:
				err = w.Reset()
			case 4:
				w.GoTo(t.Context(), big.NewInt(random.Int64N(int64(max(len(way), 1)))))
			default:
				w.Checkpoint()
				err = w.Advance(t.Context(), big.NewInt(1))
			}
			generation := int(w.Generation().Int64())
			if known, ok := ways[w.Edition()]; ok {
				way = known
			} else {
				way = slices.Clone(way[:min(generation, len(way))])
			}
			if generation == len(way) {
				way = append(way, fmt.Sprint(generation, ":", w.Alive()))
			}
			ways[w.Edition()] = way
			if present, _ := w.Record(); err != nil || !slices.Equal(told(present), way[:generation+1]) {
				t.Fatalf("seed %d: got %v, %v; want %v", seed, told(present), err, way[:generation+1])
			}
		}
	}
}

func TestGoingBackFromALongRunSamplesTheShortOneInFull(t *testing.T) {
	for _, stops := range [][]int64{{1e6, 300}, {1e6, 0, 300}} {
		w := workspaceOf(t, "Life", patterntest.Picture(rPentomino))
		for _, generation := range stops {
			if err := w.GoTo(t.Context(), big.NewInt(generation)); err != nil {
				t.Fatal(err)
			}
		}
		if present, _ := w.Record(); len(present) != 301 {
			t.Errorf("after %v there are %d samples", stops, len(present))
		}
	}
}
