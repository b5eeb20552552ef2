package analysis

import (
	"context"
	"slices"

	"github.com/petri-life/petri/internal/outcome"
	"github.com/petri-life/petri/pattern"
	"github.com/petri-life/petri/rule"
	"github.com/petri-life/petri/universe"
)

// NewSifter returns a function that tells whether small patterns on the plane are ash as they
// stand, without running them. It remembers the shapes that it has met, though its answers do
// not depend on them, and it is not safe for concurrent use.
//
// For "ash" it gives the objects, in no order and perhaps one several times. The kind is "unknown" if
// some part is active, has gaps or a period of over 256, and "" for objects that may yet meet.
func NewSifter(r rule.Rule) func(context.Context, pattern.Pattern) ([]Object, string, error) {
	return newSifter(r).sift
}

func newSifter(r rule.Rule) *sifter {
	const enough = 256 << 20
	return &sifter{lab: newLab(context.Background(), universe.Options{Rule: r, Engine: universe.Tiles, Threads: 1, Memory: enough})}
}

type sifter struct {
	lab    *lab
	cells  cells
	bodies []body
}

// ready returns the lab, without an earlier error and with room for more shapes.
func (s *sifter) ready(ctx context.Context) *lab {
	const mostShapes = 30_000
	l := s.lab
	if l.ctx = ctx; l.err != nil || len(l.cycles)+len(l.tried) > mostShapes {
		l.err = nil
		l.forget()
	}
	return l
}

func (s *sifter) sift(ctx context.Context, p pattern.Pattern) ([]Object, string, error) {
	const longestPeriod = 256
	l := s.ready(ctx)
	s.cells = appendCells(s.cells[:0], p, p.Bounds(), uint8(l.beatOf(p)))
	groups, distance := s.cells.clusters(2*l.reach()), 2*l.reach()
	bodies := s.bodies[:0]
	for len(groups) > 0 {
		b := body{cells: groups[len(groups)-1]}
		if b.cycle = l.cycleOf(b.cells, longestPeriod); b.cycle == nil {
			return nil, outcome.Unknown, l.err
		}
		// Bodies that keep their distance, and may touch in another phase, are tried as one.
		touching := slices.IndexFunc(bodies, func(other body) bool {
			return max(b.period, other.period) > 1 && b.sameVelocity(other.cycle) && b.mayTouch(other, distance)
		})
		if touching < 0 {
			bodies, groups = append(bodies, b), groups[:len(groups)-1]
		} else {
			groups[len(groups)-1] = sorted(slices.Concat(b.cells, bodies[touching].cells))
			bodies = slices.Delete(bodies, touching, touching+1)
		}
	}
	if s.bodies = bodies; anyMeet(bodies, point{distance, distance}) {
		return nil, "", nil
	}
	objects := make([]Object, 0, 2*len(bodies))
	for _, b := range bodies {
		objects = append(objects, l.parts(b.cycle)...)
	}
	return objects, outcome.Ash, l.err
}

// mayTouch reports whether two bodies of one velocity may come within a distance of each other.
func (a body) mayTouch(b body, distance int64) bool {
	const small = 1 << 12 // pairs of cells
	if !a.gliding().grow(distance).overlaps(b.gliding()) {
		return false
	}
	period := a.period / gcd(a.period, b.period) * b.period
	if a.moves() || a.phases == nil || b.phases == nil || period*int64(len(a.cells)*len(b.cells)) > small {
		return true
	}
	apart := a.cells[0].minus(a.phases[0][0].point).minus(b.cells[0].minus(b.phases[0][0].point))
	for t := range period {
		for _, p := range a.phases[t%a.period] {
			near := box{p.plus(apart), p.plus(apart)}.grow(distance)
			if slices.ContainsFunc(b.phases[t%b.period], func(q cell) bool { return near.overlaps(box{q.point, q.point}) }) {
				return true
			}
		}
	}
	return false
}
