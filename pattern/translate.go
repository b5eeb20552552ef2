package pattern

import (
	"iter"
	"math/big"
)

// Translate returns a view of p that is moved dx cells right and dy cells down.
func Translate(p Pattern, dx, dy *big.Int) Pattern {
	if dx.Sign() == 0 && dy.Sign() == 0 {
		return p
	}
	// A pattern that moves itself keeps its type, and with it its fast paths.
	if mover, ok := p.(interface{ Translate(dx, dy *big.Int) Pattern }); ok {
		return mover.Translate(dx, dy)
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

func (t translated) Translate(dx, dy *big.Int) Pattern {
	return Translate(t.Pattern, sum(t.dx, dx), sum(t.dy, dy))
}

// Bytes returns about how much memory the pattern takes, or 0 if it does not say.
func (t translated) Bytes() int64 {
	if sized, ok := t.Pattern.(interface{ Bytes() int64 }); ok {
		return sized.Bytes()
	}
	return 0
}
