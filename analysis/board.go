package analysis

import (
	"cmp"
	"math/big"

	"github.com/petri-life/petri/internal/outcome"
	"github.com/petri-life/petri/pattern"
	"github.com/petri-life/petri/rule"
	"github.com/petri-life/petri/universe"
)

// onBoard follows a pattern on a bounded board, where all ends in a repeat.
func (s *study) onBoard() Result {
	s.options.Progress = s.progress
	u := s.start(s.first)
	s.options.Progress = nil
	var end universe.Stability
	if s.err == nil {
		end, s.err = u.UntilStable(s.ctx, uint64(s.limit))
	}
	if s.err != nil || end.Kind == outcome.Unsettled {
		return Result{Kind: outcome.Unknown, Since: big.NewInt(s.limit), Population: u.Living().Population()}
	}
	since := end.Since.Int64() - s.beatOf(s.first)
	u = s.after(s.first, since)
	c := s.measure(u, int64(end.Period))
	result, period := s.whole(s.runFrom(u), since, c), c.Full
	s.nameAsOnPlane(&result, u, period)
	return result
}

// nameAsOnPlane adds the objects of a pattern on another board, if they repeat on the
// plane too, within a period.
func (s *study) nameAsOnPlane(result *Result, p pattern.Pattern, period int64) {
	const longest = 8 * shortPeriod
	if s.rule.Stirs || s.reach() > longestReach || s.err != nil || !canList(p) || !s.budget.fits(p.Population().Int64()*listedBytes) {
		return
	}
	board := s.options.Board
	all := unrolled(s.cellsOf(p), board, 2*s.reach())
	if s.err != nil || atTwist(all.bounds(), board, s.reach()) {
		return
	}
	options := s.options
	options.Board, options.Engine = rule.Board{}, universe.Auto
	plane := newLab(s.ctx, options)
	plane.budget = s.budget
	defer plane.forget()
	if plane.count(result, all, min(period, longest)); result.Objects != nil && period <= longest && result.Kind != outcome.Ash {
		if whole := plane.cycleOf(all, period); whole != nil && whole.period == period && plane.truePeriodOf(whole) == result.Period {
			result.Apgcode = plane.apgcodeOf(whole)
		}
	}
	s.err = cmp.Or(s.err, plane.err)
}

// atTwist reports whether a box is within reach of an edge that cannot be unrolled.
func atTwist(b box, board rule.Board, reach int64) bool {
	return board.Topology > rule.Walls && !pattern.Area(board).Contains(b.grow(reach).rect())
}

// unrolled moves the clusters that cross the joined edges of a torus or tube into one piece.
func unrolled(all cells, board rule.Board, reach int64) cells {
	if board.Topology != rule.Torus {
		return all
	}
	index := make(map[point]int, len(all)) // of the cells that are not yet placed
	for i, c := range all {
		index[c.point] = i
	}
	take := func(at, to point) (taken cells) {
		if i, ok := index[at]; ok {
			delete(index, at)
			return cells{{to, all[i].state, all[i].beat}}
		}
		return nil
	}
	var placed cells
	for _, first := range all {
		next, side := len(placed), 2*reach+1
		for placed = append(placed, take(first.point, first.point)...); next < len(placed) && len(index) > 0; next++ {
			for i := range side * side {
				p := placed[next].plus(point{i%side - reach, i/side - reach})
				x, y, _ := board.Locate(p.x, p.y)
				placed = append(placed, take(point{x, y}, p)...)
			}
		}
	}
	return sorted(placed)
}
