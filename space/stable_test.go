package space

import "testing"

func TestUntilStableStopsWhereTheEndFirstShows(t *testing.T) {
	// Each cell of a 2x2x2 cube has 7 neighbours, and no cell outside it has more than 4.
	for notation, want := range map[string]string{"3D5,6,7/6": "still", "3D4,5/5": "extinct"} {
		r, err := ParseRule(notation)
		if err != nil {
			t.Fatal(err)
		}
		cells, _ := NewGrid(Cube(8), 0)
		for i := range 8 {
			cells.Set(Point{i & 1, i >> 1 & 1, i >> 2}, true)
		}
		u, err := New(cells, Options{Rule: r})
		if err != nil {
			t.Fatal(err)
		}
		if got, err := u.UntilStable(t.Context(), 10); err != nil || got.Kind != want || u.Generation().Int64() != 1 {
			t.Errorf("%s: got %+v, %v at generation %v; want %s at 1", notation, got, err, u.Generation(), want)
		}
	}
}
