package universe

import (
	"math/big"
	"testing"

	"github.com/petri-life/petri/internal/patterntest"
	"github.com/petri-life/petri/pattern"
)

func TestAShipThatHashLifeCannotRunStillGoesAnyDistance(t *testing.T) {
	for _, c := range []struct {
		notation, picture string
		period, dx, dy    int64
		exponent          uint
	}{
		{"R3,C2,S2,B3,N+", "OOO..O", 1, -1, 0, 100},
		{"R2,C2,S11-18,B11-15,NL", "..OOOOOO. .OOOO...O .OOOOO.OO ..OOOO.O.", 4, -4, 0, 100},
		{"B3/S23:T0,20", ".O..O O.... O...O OOOO.", 4, -2, 0, 58},
		{"B3/S23|B3/S12:T20,0", "OO.. .OOO ..O.", 4, 0, 1, 50},
		{"R2,C2,S23-42,B24-32,NG", "...OOOO ...O..O ...O..O ..OOOOO OOOO... O.O.... OOO....", 7, 0, 0, 100},
	} {
		ship, turns := patterntest.Picture(c.picture), power(c.exponent)
		times := func(n int64) *big.Int { return new(big.Int).Mul(turns, big.NewInt(n)) }
		u := start(t, ship, under(t, c.notation))
		if err := u.Advance(t.Context(), new(big.Int).Add(times(c.period), big.NewInt(3))); err != nil {
			t.Fatal(c.notation, err)
		}
		patterntest.AssertSame(t, u, pattern.Translate(stepped(t, ship, under(t, c.notation), 3), times(c.dx), times(c.dy)))
	}
}
