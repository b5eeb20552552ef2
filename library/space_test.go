package library

import (
	"slices"
	"testing"

	"github.com/petri-life/petri/format"
	"github.com/petri-life/petri/internal/volume"
	"github.com/petri-life/petri/space"
)

func TestEveryFactInSpaceIsRecomputed(t *testing.T) {
	var rules []string
	for _, e := range inSpace() {
		found, err := e.Read(format.Options{Space: &format.SpaceOptions{}})
		if err != nil || found.Space == nil {
			t.Fatalf("%s gives %v", e.Name, err)
		}
		file := found.Space
		r, err := space.Identify(t.Context(), file.Cells, 100, space.Options{Rule: file.Rule})
		moves := space.Point{X: int(e.dx), Y: int(e.dy), Z: int(e.dz)}
		if err != nil || r.Kind != e.kind || r.Since.Int64() != e.since || r.Period != e.period || r.Moves != moves {
			t.Errorf("%s is %+v, with error %v", e.Name, r, err)
		}
		if e.Rule != file.Rule.String() || e.polishDescription == "" || !slices.Equal(file.Comments, []string{e.Description}) {
			t.Errorf("%s has the rule %q and the comments %q", e.Name, e.Rule, file.Comments)
		}
		for _, name := range e.names() {
			if owner, _ := Find(All(), name); owner.Name != e.Name {
				t.Errorf("%s and %s share %q", owner.Name, e.Name, name)
			}
		}
		rules = append(rules, volume.RuleName(file.Rule))
	}
	if !slices.Contains(rules, "Life 4555") || !slices.Contains(rules, "Life 5766") {
		t.Errorf("the library has patterns only for %q", rules)
	}
}
