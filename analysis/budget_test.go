package analysis

import (
	"errors"
	"fmt"
	"testing"

	"github.com/petri-life/petri/internal/memory"
	"github.com/petri-life/petri/internal/outcome"
	"github.com/petri-life/petri/internal/patterntest"
	"github.com/petri-life/petri/pattern"
	"github.com/petri-life/petri/universe"
)

// leastMemory returns about the least limit under which a universe can be made.
func leastMemory(p pattern.Pattern, o universe.Options) int64 {
	for o.Memory = 1 << 20; ; o.Memory += o.Memory / 16 {
		if _, err := universe.New(p, o); err == nil {
			return o.Memory
		}
	}
}

func TestWhatFitsTheMemoryLimitIsFollowed(t *testing.T) {
	blinker, o := patterntest.Picture("OOO"), optionsFor(t, "B3/S23:T8192,4096")
	o.Threads, o.Limit = 2, 1
	o.Memory = leastMemory(blinker, o.Options)
	if got, err := Identify(t.Context(), blinker, o); err != nil || got.Kind != outcome.Unknown {
		t.Errorf("Identify gives %+v, %v", got, err)
	}
	// Any of the nine variants takes all of the memory, and one of them is empty.
	o.Memory += o.Memory / 2
	variants, err := Perturb(t.Context(), patterntest.Picture("O"), o, nil)
	if err != nil || len(variants) != 9 {
		t.Fatalf("Perturb gives %d variants, %v", len(variants), err)
	}
	for _, v := range variants {
		if v.Kind != outcome.Extinct {
			t.Errorf("(%v, %v) is %q", v.X, v.Y, v.Kind)
		}
	}
}

func TestARefusalQuotesTheWholeLimit(t *testing.T) {
	o := optionsFor(t, "B3/S23:T16384,16384")
	o.Threads, o.Memory = 2, 8<<20
	_, identifying := Identify(t.Context(), patterntest.Picture("OOO"), o)
	_, perturbing := Perturb(t.Context(), patterntest.Picture("OOO"), o, nil)
	_, checking := CheckPeriod(t.Context(), patterntest.Picture("OOO"), 2, o.Options)
	for _, err := range []error{identifying, perturbing, checking} {
		if over, ok := errors.AsType[*memory.LimitError](err); !ok || over.Limit != o.Memory {
			t.Errorf("got %v; want a refusal at 8 MiB", err)
		}
	}
}

func TestTooLittleMemoryGivesAnErrorAndNoOtherVerdict(t *testing.T) {
	soup := pattern.Soup(48, 48, 0.4, 1)
	want := identified(t, soup, Options{})
	for limit := int64(1 << 12); limit < 1<<24; limit *= 3 {
		got, err := Identify(t.Context(), soup, Options{Options: universe.Options{Memory: limit}})
		if over, ok := errors.AsType[*memory.LimitError](err); ok && over.Limit == limit && limit < 1<<22 {
			continue
		}
		if err != nil || fmt.Sprint(got) != fmt.Sprint(want) {
			t.Errorf("within %d bytes: got %v, %v; want %v", limit, got, err, want)
		}
	}
}
