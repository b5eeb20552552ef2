// Package search discovers patterns: still lifes, oscillators and spaceships that fit a box,
// and what becomes of a spaceship that hits something.
package search

import (
	"cmp"
	"slices"
	"strings"

	"github.com/petri-life/petri/internal/compiled"
	"github.com/petri-life/petri/internal/message"
	"github.com/petri-life/petri/internal/theory"
	"github.com/petri-life/petri/pattern"
	"github.com/petri-life/petri/rule"
)

// A Question asks for a pattern that repeats. Its generations 0 to Period-1 all lie in the box,
// generation Period is generation 0 moved by (Dx, Dy), and no shorter period does the same.
type Question struct {
	// Rule has two states and reads the 3x3 square; nil means Life. Under B0 the pattern is the
	// cells that differ from the background.
	Rule          rule.Rule
	Width, Height int
	Period        int
	Dx, Dy        int
	// Symmetry is one of Symmetries, and holds in every generation. "" means C1.
	Symmetry string
	// Partial, unless it is nil, is rows of 0, 1 and ? that lie in the middle of generation 0.
	Partial []string
}

func tooLarge(most int) error {
	return message.Errorf("the search would cover over %d cells in all; take a smaller box or period", most)
}

// Partial returns the cells within a frame as rows of 0 and 1.
func Partial(p pattern.Pattern, frame pattern.Rect) ([]string, error) {
	const most = 1 << 22
	_, _, width, height, ok := frame.Int64()
	if frame.Empty() {
		return nil, message.New("the box and the period must be at least 1")
	}
	if !ok || float64(width)*float64(height) > most {
		return nil, tooLarge(most)
	}
	return rowsOf(pattern.Crop(p, frame), width, height), nil
}

func rowsOf(b *pattern.Bitmap, width, height int64) (rows []string) {
	for y := range height {
		row := make([]byte, width)
		for x := range width {
			row[x] = '0' + min(b.At(x, y), 1)
		}
		rows = append(rows, string(row))
	}
	return rows
}

// A problem is a question that has been checked.
type problem struct {
	Question
	rule  *compiled.Rule
	table *theory.Table
	turns []turn
}

func newProblem(q Question) (_ *problem, err error) {
	p := &problem{Question: q, rule: compiled.OnPlane(cmp.Or[rule.Rule](q.Rule, rule.Life()))}
	var suits bool
	switch p.table, suits = theory.Of(p.rule); {
	case !suits:
		return nil, message.Errorf("patterns are searched only under rules of two states on the 3x3 square, which %.60v is not", p.rule)
	case p.rule.Stirs:
		return nil, message.Errorf("under the rule %.60v nothing repeats on its own in empty space", p.rule)
	case min(q.Width, q.Height, q.Period) < 1:
		return nil, message.New("the box and the period must be at least 1")
	case max(q.Dx, -q.Dx, q.Dy, -q.Dy) > q.Period:
		return nil, message.Errorf("a move of %d,%d in a period of %d is faster than light, which is one cell a generation", q.Dx, q.Dy, q.Period)
	case p.squares() > float64(p.table.MostSquares()):
		return nil, tooLarge(p.table.MostSquares())
	case q.Period%p.rule.Period != 0:
		return nil, message.Errorf("under %.60v the background blinks, so a period must be even", p.rule)
	case slices.ContainsFunc(q.Partial, func(row string) bool { return len(row) != len(q.Partial[0]) || strings.Trim(row, "01?") != "" }):
		return nil, message.New("a partial pattern is rows of 0, 1 and ?, all equally long")
	case len(q.Partial) > 0 && (len(q.Partial) > q.Height || len(q.Partial[0]) > q.Width):
		return nil, message.Errorf("the partial pattern is %dx%d, and does not fit in a box of %dx%d", len(q.Partial[0]), len(q.Partial), q.Width, q.Height)
	}
	p.turns, err = p.symmetry()
	return p, err
}

// margin is how far beyond the box the rule must be kept, so that nothing is born there.
func (p *problem) margin() int { return 1 + max(p.Dx, -p.Dx, p.Dy, -p.Dy) }

func (p *problem) squares() float64 {
	around := 2 * float64(p.margin())
	return float64(p.Period) * (float64(p.Width) + around) * (float64(p.Height) + around)
}

// bytes returns about what a solver needs for the problem, before it learns anything.
func (p *problem) bytes() float64 { return p.squares() * theory.BytesPerSquare }

// A repeat is a period and a move.
type repeat struct{ period, dx, dy int }

// shorter returns the repeats that the question's would be a multiple of.
func (p *problem) shorter() (repeats []repeat) {
	for k := 2; k <= p.Period; k++ {
		if p.Period%(k*p.rule.Period) == 0 && p.Dx%k == 0 && p.Dy%k == 0 {
			repeats = append(repeats, repeat{p.Period / k, p.Dx / k, p.Dy / k})
		}
	}
	return repeats
}
