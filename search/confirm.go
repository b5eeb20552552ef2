package search

import (
	"context"
	"math/big"

	"github.com/petri-life/petri/analysis"
	"github.com/petri-life/petri/internal/message"
	"github.com/petri-life/petri/pattern"
	"github.com/petri-life/petri/universe"
)

// confirm returns the pattern that has some cells, once an engine that shares nothing with
// the search has seen that it answers the question.
func (p *problem) confirm(has func(x, y int) bool) (Pattern, error) {
	answer := Pattern{Cells: new(pattern.Bitmap)}
	for i := range p.Width * p.Height {
		if x, y := i%p.Width, i/p.Width; has(x, y) {
			answer.Cells.Set(int64(x), int64(y), 1)
		}
	}
	answer.Rows = rowsOf(answer.Cells, int64(p.Width), int64(p.Height))
	ctx, o := context.Background(), universe.Options{Rule: p.rule, Threads: 1}
	u, err := universe.New(answer.Cells, o)
	if err != nil {
		return answer, err
	}
	repeats := map[int]repeat{p.Period: {p.Period, p.Dx, p.Dy}}
	for _, r := range p.shorter() {
		repeats[r.period] = r
	}
	holds, box := !u.Bounds().Empty(), pattern.NewRect(0, 0, int64(p.Width), int64(p.Height))
	for generation := 1; generation <= p.Period && holds; generation++ {
		holds = box.Contains(u.Bounds())
		if err := u.Step(ctx, 1); err != nil {
			return answer, err
		}
		if r, ok := repeats[generation]; ok && holds {
			holds = pattern.Equal(u, pattern.Translate(answer.Cells, big.NewInt(int64(r.dx)), big.NewInt(int64(r.dy)))) == (generation == p.Period)
		}
	}
	if !holds {
		return answer, message.New("a fault in Petri itself: the pattern found does not do what was asked")
	}
	result, err := analysis.CheckPeriod(ctx, answer.Cells, int64(p.Period), o)
	answer.Apgcode = result.Apgcode
	return answer, err
}
