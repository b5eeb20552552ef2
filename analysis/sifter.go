package analysis

import (
	"context"
	"slices"

	"github.com/petri-life/petri/pattern"
	"github.com/petri-life/petri/rule"
	"github.com/petri-life/petri/universe"
)

// A Sifter tells whether small patterns on the plane are ash as they stand, without running
// them. It remembers the shapes that it has met. It is not safe for concurrent use.
type Sifter struct {
	lab   *lab
	cells cells
}

// A Verdict is what a Sifter makes of a pattern.
type Verdict uint8

const (
	Settled Verdict = iota // it is objects that never meet again
	Meeting                // it is objects, but some may yet meet
	Unclear                // some part is active, or has gaps or a period of over 256
)

// NewSifter returns a sifter for a rule.
func NewSifter(r rule.Rule) *Sifter {
	const enough = 256 << 20
	return &Sifter{lab: newLab(context.Background(), universe.Options{Rule: r, Engine: universe.Tiles, Threads: 1, Memory: enough})}
}

// Sift returns the objects of a pattern that is Settled, in no order, and one of them perhaps
// several times. Its answer does not depend on what it has been asked before.
func (s *Sifter) Sift(ctx context.Context, p pattern.Pattern) ([]Object, Verdict, error) {
	const longestPeriod, mostShapes = 256, 100_000
	l := s.lab
	if l.ctx = ctx; l.err != nil || len(l.cycles)+len(l.tried) > mostShapes {
		l.err = nil
		clear(l.cycles)
		clear(l.tried)
	}
	s.cells = appendCells(s.cells[:0], p, p.Bounds(), uint8(l.beatOf(p)))
	groups, distance := s.cells.clusters(2*l.reach()), 2*l.reach()
	bodies := make([]body, 0, len(groups))
	for len(groups) > 0 {
		b := body{cells: groups[len(groups)-1]}
		if b.cycle = l.cycleOf(b.cells, longestPeriod); b.cycle == nil {
			return nil, Unclear, l.err
		}
		// Bodies that keep their distance, and may touch in another phase, are tried as one.
		touching := slices.IndexFunc(bodies, func(other body) bool {
			return max(b.period, other.period) > 1 && b.sameVelocity(other.cycle) && b.gliding().grow(distance).overlaps(other.gliding())
		})
		if touching < 0 {
			bodies, groups = append(bodies, b), groups[:len(groups)-1]
		} else {
			groups[len(groups)-1] = sorted(slices.Concat(b.cells, bodies[touching].cells))
			bodies = slices.Delete(bodies, touching, touching+1)
		}
	}
	if anyMeet(bodies, point{distance, distance}) {
		return nil, Meeting, nil
	}
	objects := make([]Object, 0, 2*len(bodies))
	for _, b := range bodies {
		objects = append(objects, l.parts(b.cycle)...)
	}
	return objects, Settled, l.err
}
