package pattern

import (
	"iter"
	"math/big"

	"github.com/petri-life/petri/internal/memory"
)

// Translate returns a view of p that is moved dx cells right and dy cells down.
func Translate(p Pattern, dx, dy *big.Int) Pattern {
	if dx.Sign() == 0 && dy.Sign() == 0 {
		return p
	}
	if t, ok := p.(translated); ok {
		return Translate(t.Pattern, sum(t.dx, dx), sum(t.dy, dy))
	}
	return translated{p, new(big.Int).Set(dx), new(big.Int).Set(dy)}
}

type translated struct {
	Pattern
	dx, dy *big.Int
}

func (t translated) Bounds() Rect { return t.Pattern.Bounds().Translate(t.dx, t.dy) }

func (t translated) Tiles(window Rect) iter.Seq[Tile] {
	return t.Pattern.Tiles(window.Translate(new(big.Int).Neg(t.dx), new(big.Int).Neg(t.dy)))
}

// Moved returns the pattern before it was moved, and the move.
func (t translated) Moved() (p Pattern, dx, dy *big.Int) { return t.Pattern, t.dx, t.dy }

// Bytes returns about how much memory the pattern takes, or 0 if it does not say.
func (t translated) Bytes() int64 { return memory.Of(t.Pattern) }
