package workspace

import (
	"testing"

	"github.com/petri-life/petri/internal/compiled"
	"github.com/petri-life/petri/internal/polish"
	"github.com/petri-life/petri/internal/presets"
	"github.com/petri-life/petri/rule"
)

func TestEveryGroupAndStateOfThePresetsHasAPolishName(t *testing.T) {
	for _, p := range Presets() {
		if polish.Of(p.Group) == "" {
			t.Errorf("%s is in the group %q, which has no Polish name", p.Name, p.Group)
		}
	}
	for _, p := range presets.Flat() {
		for _, look := range compiled.OnPlane(rule.MustParse(p.Notation)).Looks {
			if look.Name != "" && polish.Of(look.Name) == "" {
				t.Errorf("%s has the state %q, which has no Polish name", p.Name, look.Name)
			}
		}
	}
	if got := polish.Of("excited special wire north"); got != "wzbudzony specjalny przewód na północ" {
		t.Errorf("a wire is %q", got)
	}
}
