package construct

import (
	"context"
	"math/big"

	"github.com/petri-life/petri/format"
	"github.com/petri-life/petri/internal/compiled"
	"github.com/petri-life/petri/internal/grid"
	"github.com/petri-life/petri/internal/quadtree"
	"github.com/petri-life/petri/pattern"
	"github.com/petri-life/petri/rule"
)

// A matcher turns and moves patterns to lay them on a target.
type matcher struct {
	under       *compiled.Rule // of those patterns
	target      *format.File
	targetUnder *compiled.Rule
	turns       []grid.Turn
	moves       bool
}

func newMatcher(a, b *format.File, upTo UpTo) matcher {
	m := matcher{under: compiled.Of(a.Rule, a.Board), target: b, targetUnder: compiled.Of(b.Rule, b.Board), moves: upTo != Exactly}
	if m.turns = m.under.Grid.Turns(); upTo == Exactly || upTo == Position {
		m.turns = m.turns[:1]
	}
	return m
}

// onOneBackground returns some cells and those of the target in a form that can be compared, if there is one.
func (m matcher) onOneBackground(cells pattern.Pattern, generation *big.Int) (a, b pattern.Pattern, ok bool) {
	holes, targetHoles := m.under.Holes(generation), m.targetUnder.Holes(m.target.Generation)
	if holes == targetHoles || holes && !m.under.Board.Bounded() || targetHoles && !m.target.Board.Bounded() {
		return cells, m.target.Cells, holes == targetHoles
	}
	return m.under.Living(cells, generation), m.targetUnder.Living(m.target.Cells, m.target.Generation), true
}

// match returns the turns and the move that make some cells the target's.
func (m matcher) match(ctx context.Context, cells pattern.Pattern, generation *big.Int) (found Difference, ok bool, err error) {
	a, b, ok := m.onOneBackground(cells, generation)
	if !ok || a.Population().Cmp(b.Population()) != 0 {
		return found, false, nil
	}
	from, to := a.Bounds(), b.Bounds()
	if !m.moves || from.Empty() {
		return Difference{Dx: new(big.Int), Dy: new(big.Int)}, pattern.Equal(a, b), nil
	}
	for _, turn := range m.turns {
		image, err := turned(a, m.under, turn)
		if err != nil {
			return found, false, err
		}
		now := image.Bounds()
		dx, dy := minus(to.X, now.X), minus(to.Y, now.Y)
		if ok = m.keepsShape(dx, dy) && pattern.Equal(pattern.Translate(image, dx, dy), b); !ok && m.wraps(turn, a) {
			dx, dy, ok = m.moveRound(ctx, image, b)
		}
		if ok {
			return placement(turn, from, now.Translate(dx, dy)), true, nil
		} else if ctx.Err() != nil {
			break
		}
	}
	return found, false, ctx.Err()
}

func placement(turn grid.Turn, from, to pattern.Rect) Difference {
	return Difference{Turns: spell(turn), Dx: minus(to.X, from.X), Dy: minus(to.Y, from.Y)}
}

// keepsShape reports whether a move leaves each triangle pointing as it did.
func (m matcher) keepsShape(dx, dy *big.Int) bool {
	return m.under.Grid != grid.Triangular || dx.Bit(0) == dy.Bit(0)
}

// wraps reports whether some cells and the target are on one torus, which a turn lays on itself,
// and are few enough to be listed.
func (m matcher) wraps(turn grid.Turn, cells pattern.Pattern) bool {
	const mostCells = 1 << 24
	board := m.target.Board
	if board.Topology != rule.Torus || board != m.under.Board || cells.Population().Cmp(big.NewInt(mostCells)) > 0 {
		return false
	}
	// Two places that are one cell must still be one cell after the turn.
	for _, beyond := range [][2]int64{{board.Width, 0}, {0, board.Height}} {
		x, y, _ := board.Locate(beyond[0], beyond[1])
		x, y, _ = board.Locate(turn.Apply(x, y))
		if otherX, otherY, _ := board.Locate(turn.Apply(beyond[0], beyond[1])); x != otherX || y != otherY {
			return false
		}
	}
	return true
}

// moveRound returns a move round the torus that makes a into b, which has as many cells. It tries
// the first cell of a on each of b's.
func (m matcher) moveRound(ctx context.Context, a, b pattern.Pattern) (dx, dy *big.Int, ok bool) {
	cells, targets, target := list(a), list(b), new(pattern.Bitmap)
	for _, c := range targets {
		target.Set(c.x, c.y, c.state)
	}
	lands := func(dx, dy int64) bool {
		for _, c := range cells {
			if x, y, _ := m.target.Board.Locate(c.x+dx, c.y+dy); target.At(x, y) != c.state {
				return false
			}
		}
		return true
	}
	for i := 0; i < len(targets) && ctx.Err() == nil; i++ {
		dx, dy = big.NewInt(targets[i].x-cells[0].x), big.NewInt(targets[i].y-cells[0].y)
		if m.keepsShape(dx, dy) && lands(dx.Int64(), dy.Int64()) {
			return dx, dy, true
		}
	}
	return nil, nil, false
}

type cell struct {
	x, y  int64
	state uint8
}

// list returns the live cells of a pattern on a board.
func list(p pattern.Pattern) (cells []cell) {
	bounds := p.Bounds()
	for run := range pattern.Runs(p, bounds) {
		for i := range run.Length {
			cells = append(cells, cell{bounds.X.Int64() + run.X + i, bounds.Y.Int64() + run.Y, run.State})
		}
	}
	return cells
}

// nearest returns the least difference from the target, of some cells as they are and in each
// turn with a corner of their bounds on the target's. A large tree is not turned, which would be slow.
func (m matcher) nearest(ctx context.Context, cells pattern.Pattern, generation *big.Int) (Difference, error) {
	a, b, ok := m.onOneBackground(cells, generation)
	best := Difference{Dx: new(big.Int), Dy: new(big.Int), Backgrounds: !ok}
	fewest, err := best.subtract(a, b)
	from, to, turns := a.Bounds(), b.Bounds(), m.turns
	if err != nil || !m.moves || from.Empty() || to.Empty() {
		return best, err
	}
	if quadtree.Behind(a) && a.Population().BitLen() > 20 {
		turns = turns[:1]
	}
	for _, turn := range turns {
		image, err := turned(a, m.under, turn)
		if err != nil {
			return best, err
		}
		now := image.Bounds()
		for _, dx := range alignments(now.X, now.Width, to.X, to.Width) {
			for _, dy := range alignments(now.Y, now.Height, to.Y, to.Height) {
				if !m.keepsShape(dx, dy) {
					continue
				}
				d := placement(turn, from, now.Translate(dx, dy))
				count, err := d.subtract(pattern.Translate(image, dx, dy), b)
				if err != nil {
					return best, err
				} else if ctx.Err() != nil {
					return best, ctx.Err()
				}
				if d.Backgrounds = !ok; count.Cmp(fewest) < 0 {
					best, fewest = d, count
				}
			}
		}
	}
	return best, nil
}

// alignments returns the moves that bring the start of one span to that of another, and its end to the other's.
func alignments(start, length, toStart, toLength *big.Int) []*big.Int {
	move := minus(toStart, start)
	if length.Cmp(toLength) == 0 {
		return []*big.Int{move}
	}
	return []*big.Int{move, new(big.Int).Add(move, minus(toLength, length))}
}
