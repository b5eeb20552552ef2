package hashlife

import (
	"errors"
	"math/big"
	"testing"

	"github.com/petri-life/petri/internal/compiled"
	"github.com/petri-life/petri/internal/engine"
	"github.com/petri-life/petri/internal/engine/enginetest"
	"github.com/petri-life/petri/internal/engine/general"
	"github.com/petri-life/petri/internal/memory"
	"github.com/petri-life/petri/internal/patterntest"
	"github.com/petri-life/petri/pattern"
	"github.com/petri-life/petri/rule"
)

func TestSuite(t *testing.T) {
	enginetest.Run(t, enginetest.Subject{Maker: Maker{}, Topologies: []rule.Topology{rule.Plane}, Peer: general.Maker{}})
}

func TestSuiteInLittleMemory(t *testing.T) {
	enginetest.Run(t, enginetest.Subject{Maker: Maker{}, Topologies: []rule.Topology{rule.Plane}, Memory: 300 << 10})
}

func stepped(t *testing.T, cells pattern.Pattern, limit int64, steps ...uint64) *Engine {
	t.Helper()
	e, err := Maker{}.New(cells, engine.Config{Rule: compiled.OnPlane(nil), Threads: 1, Memory: limit})
	for _, n := range steps {
		if err == nil {
			_, err = e.Step(t.Context(), n)
		}
	}
	if err != nil {
		t.Fatal(err)
	}
	return e.(*Engine)
}

func TestCollectingGarbageChangesNothing(t *testing.T) {
	const limit = 400 << 10
	soup := pattern.Soup(300, 300, 0.4, 7)
	tight := stepped(t, soup, limit, 3000)
	patterntest.AssertSame(t, tight, stepped(t, soup, 1<<30, 3000))
	if tight.Collections() < 5 || tight.Bytes() > limit*12/10 {
		t.Errorf("%d collections left %d bytes", tight.Collections(), tight.Bytes())
	}
}

func TestSingleStepsEqualOneJumpWhereverThePatternSits(t *testing.T) {
	singles := make([]uint64, 150)
	for i := range singles {
		singles[i] = 1
	}
	far := new(big.Int).Lsh(big.NewInt(1), 200)
	for _, at := range []*big.Int{big.NewInt(0), big.NewInt(-31), big.NewInt(4090), big.NewInt(-1 << 40), far, new(big.Int).Neg(far)} {
		soup := pattern.Translate(pattern.Soup(40, 40, 0.4, 3), at, new(big.Int).Neg(at))
		patterntest.AssertSame(t, stepped(t, soup, 1<<30, singles...), stepped(t, soup, 1<<30, 150))
	}
}

func TestAPatternThatOutgrowsMemoryStopsWithAnError(t *testing.T) {
	e, err := Maker{}.New(pattern.Soup(20, 20, 0.3, 1), engine.Config{Rule: compiled.OnPlane(rule.MustParse("Seeds")), Threads: 1, Memory: 200 << 10})
	if err != nil {
		t.Fatal(err)
	}
	if done, err := e.Step(t.Context(), 1<<20); done == 0 || !errors.As(err, new(*memory.LimitError)) {
		t.Errorf("stepped %d generations with the error %v, want a memory error on the way", done, err)
	}
}

func TestThreadsChangeNothing(t *testing.T) {
	soup := pattern.Soup(400, 400, 0.4, 11)
	for notation, generations := range map[string]uint64{"Life": 1500, "B3/S23/A9": 60} {
		config := engine.Config{Rule: compiled.OnPlane(rule.MustParse(notation)), Threads: 1, Memory: 1 << 30}
		after := func() *Engine {
			e, _ := Maker{}.New(soup, config)
			if _, err := e.Step(t.Context(), generations); err != nil {
				t.Fatal(err)
			}
			return e.(*Engine)
		}
		want := after()
		for config.Threads, config.Memory = range map[int]int64{2: 1 << 30, 5: 1 << 30, 3: 8 << 20} {
			got := after()
			if patterntest.AssertSame(t, got, want); got.helpers[0].frames == nil {
				t.Errorf("under %s, %d threads never shared a jump", notation, config.Threads)
			}
		}
	}
}
