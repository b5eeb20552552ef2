package general

import (
	"context"
	"errors"
	"math/rand/v2"
	"testing"

	"github.com/petri-life/petri/internal/compiled"
	"github.com/petri-life/petri/internal/engine"
	"github.com/petri-life/petri/internal/memory"
	"github.com/petri-life/petri/internal/patterntest"
	"github.com/petri-life/petri/rule"
)

func TestRunningSumsCountAgainstTheMemory(t *testing.T) {
	config := engine.Config{Rule: compiled.OnPlane(rule.MustParse("R500,C2,S2-3,B3,NC")), Threads: 1, Memory: 16 << 20}
	if _, err := (Maker{}).New(patterntest.Picture("OOO"), config); !errors.As(err, new(*memory.LimitError)) {
		t.Errorf("four tables of 16 MB in 16 MiB give %v", err)
	}
}

// An endsSoon is a context that has ended from the second time that it is asked.
type endsSoon struct {
	context.Context
	asked int
}

func (c *endsSoon) Err() error {
	if c.asked++; c.asked > 1 {
		return context.Canceled
	}
	return nil
}

func TestAStepUnderManyWeightsCanBeInterrupted(t *testing.T) {
	random, weights := rand.New(rand.NewPCG(1, 1)), make([]byte, 201*201)
	for i := range weights {
		weights[i] = '0' + byte(random.IntN(8))
	}
	cells := patterntest.Picture("OOO")
	e, err := Maker{}.New(cells, engine.Config{Rule: compiled.OnPlane(rule.MustParse("R100,C2,S2,B3,NW" + string(weights))), Threads: 1, Memory: 1 << 30})
	if err != nil {
		t.Fatal(err)
	}
	if done, err := e.Step(&endsSoon{Context: t.Context()}, 1); done != 0 || !errors.Is(err, context.Canceled) {
		t.Errorf("it took %d generations, with the error %v", done, err)
	}
	patterntest.AssertSame(t, e, cells)
}
