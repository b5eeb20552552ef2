package enginetest

import (
	"math/rand/v2"
	"testing"

	"github.com/petri-life/petri/internal/compiled"
	"github.com/petri-life/petri/internal/engine"
	"github.com/petri-life/petri/internal/patterntest"
	"github.com/petri-life/petri/pattern"
	"github.com/petri-life/petri/rule"
)

// boards has every topology, with sides on and off the edges of words.
var boards = []string{
	"plane", "torus:70x22", "torus:2x2", "walls:22x67", "torus:128x6", "tube:0x10", "tube:66x0", "strip:9x0",
	"torus:31+5x20", "torus:20x66-3", "klein:66*x12", "klein:12x21*", "klein:14*+1x9", "klein:9x14*+1", "cross:13x70", "sphere:23",
}

// agreesInEveryFamily takes each rule to the plane and to a few of the boards in turn.
func (s Subject) agreesInEveryFamily(t *testing.T) {
	const boardsEach = 4
	turn := 0
	for i, r := range patterntest.Rules(t) {
		t.Run(r.String(), func(t *testing.T) {
			random, taken := rand.New(rand.NewPCG(uint64(i), 1)), 0
			for try := 0; try < len(boards) && taken < boardsEach; try++ {
				name := boards[0]
				if try > 0 {
					name, turn = boards[1+turn%(len(boards)-1)], turn+1
				}
				board, err := rule.ParseBoard(name)
				if err != nil {
					t.Fatal(err)
				}
				c := compiled.Of(r, board)
				if c.Check() != nil || !s.Runs(c) || s.Memory != 0 && r.States() > 4 {
					continue
				}
				taken++
				t.Run(name, func(t *testing.T) {
					steps := []uint64{1, 2, 9}
					if r.Reach() > 2 {
						steps = []uint64{1, 2}
					} else if board.Topology == rule.Plane && !patterntest.Racing() {
						steps = append(steps, 17)
					}
					config := engine.Config{Rule: c, Generation: random.Uint64N(4), Threads: 2}
					s.compare(t, cornerSoup(random, r, board), config, steps)
				})
			}
		})
	}
}

// cornerSoup returns cells of any state around the board's top left corner, as far as it has them.
func cornerSoup(random *rand.Rand, r rule.Rule, board rule.Board) *pattern.Bitmap {
	const side = 14
	var cells pattern.Bitmap
	left, top := board.Corner()
	for i := range int64(side * side) {
		if x, y, ok := board.Locate(left+i%side-side/2, top+i/side-side/2); ok && random.IntN(5) < 3 {
			cells.Set(x, y, uint8(1+random.IntN(2)*random.IntN(r.States()-1)))
		}
	}
	return &cells
}
