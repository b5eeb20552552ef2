package analysis

import (
	"testing"

	"github.com/petri-life/petri/pattern"
	"github.com/petri-life/petri/universe"
)

func TestABudgetTakesBackWhatAnEngineHasWorkedOut(t *testing.T) {
	u, err := universe.New(pattern.Soup(128, 128, 0.4, 1), universe.Options{Engine: universe.HashLife})
	if err != nil || u.Step(t.Context(), 512) != nil {
		t.Fatal(err)
	}
	before := bytesOf(u)
	b := newBudget(before)
	hold(b, u)
	if b.reclaim(before); bytesOf(u) >= before {
		t.Errorf("it took %d bytes, and takes %d", before, bytesOf(u))
	}
}
