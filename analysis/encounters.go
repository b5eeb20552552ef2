package analysis

import (
	"context"
	"fmt"
	"math"
	"slices"

	"github.com/petri-life/petri/internal/message"
	"github.com/petri-life/petri/pattern"
	"github.com/petri-life/petri/rule"
	"github.com/petri-life/petri/universe"
)

// An Encounter is two objects that are about to affect each other for the first time.
type Encounter struct {
	Cells    *pattern.Bitmap // at generation 0, near (0, 0)
	Approach string          // "head-on", "right-angle", "oblique", "overtaking" or "standing"
}

// Encounters returns every way in which two objects can meet on the plane, if one is a spaceship and the other
// repeats too. Two ways count as one if they differ only by a move, a delay or one of the rule's symmetries.
// Both objects are at generation 0 unless, like a universe, they have a method Generation.
func Encounters(ctx context.Context, a, b pattern.Pattern, o universe.Options) ([]Encounter, error) {
	const longest, mostTries = 1024, 1 << 26
	o.Board, o.Generation, o.Progress = rule.Board{}, nil, nil
	var objects [2]*cycle
	l := newStudy(ctx, a, Options{Options: o}).lab
	for i, p := range []pattern.Pattern{a, b} {
		if known, ok := p.(datable); ok {
			o.Generation = known.Generation()
		}
		if p := newStudy(ctx, p, Options{Options: o}).first; canList(p) {
			objects[i] = l.cycleOf(l.cellsOf(p), longest)
		}
		if o.Generation = nil; l.err == nil && (objects[i] == nil || objects[i].phases == nil) {
			return nil, message.Errorf("the %s pattern is not a still life, an oscillator or a spaceship of period %d or less", [...]string{"first", "second"}[i], longest)
		}
	}
	if l.err != nil {
		return nil, l.budget.restate(l.err)
	}
	ship, target := objects[0], objects[1]
	if !ship.moves() {
		ship, target = target, ship
	}
	size := ship.hull.max.minus(ship.hull.min).plus(target.hull.max.minus(target.hull.min))
	side := float64(max(size.x, size.y) + 4*l.reach() + 1)
	switch tries := side * side * float64(ship.period*target.period) * float64(len(l.rule.Symmetries())); {
	case !ship.moves():
		return nil, message.New("neither pattern is a spaceship, so they never meet")
	case tries > mostTries:
		return nil, message.Errorf("the two can lie side by side in %.0f ways, and at most %d are tried; take smaller objects or periods", tries, mostTries)
	}
	m := meetings{lab: l, seen: map[string]bool{}}
	for _, turn := range l.rule.Symmetries() {
		if turned := l.cycleOf(sorted(ship.phases[0].turned(turn)), ship.period); turned != nil && !turned.sameVelocity(target) {
			m.addAll(turned, target)
		}
	}
	if l.err != nil {
		return nil, l.budget.restate(l.err)
	}
	return m.found, nil
}

// meetings gathers encounters. Each has a last generation in which the two objects are just as they would
// be alone, and all that came before and comes after follows from that. So its shape is the encounter's key.
type meetings struct {
	*lab
	seen  map[string]bool
	found []Encounter
}

// addAll tries each phase of a ship in each place near each phase of a target.
func (m *meetings) addAll(ship, target *cycle) {
	past := m.longestApproach(ship, target)
	for i := range ship.period * target.period {
		a, b := body{ship.phases[i%ship.period], ship, i % ship.period}, body{target.phases[i/ship.period], target, i / ship.period}
		if a.cells[0].beat != b.cells[0].beat {
			continue
		}
		own, near := a.cells.bounds(), b.cells.bounds().grow(2*m.reach())
		for y := near.min.y - own.max.y; y <= near.max.y-own.min.y && m.err == nil; y++ {
			for x := near.min.x - own.max.x; x <= near.max.x-own.min.x; x++ {
				if !m.rule.Allows(x, y) {
					continue
				}
				if placed := (body{a.cells.moved(point{x, y}), ship, a.phase}); m.interact(placed, b, 0) && m.areStrangers(placed, b, past) {
					m.add(placed, b)
				}
			}
		}
	}
}

// longestApproach returns for at most how many generations two objects can be near each other as they pass.
func (m *meetings) longestApproach(a, b *cycle) int64 {
	closing := a.shift.times(b.period).minus(b.shift.times(a.period)) // in both periods multiplied
	p, q := body{a.phases[0], a, 0}.gliding(), body{b.phases[0], b, 0}.gliding()
	span := p.max.minus(p.min).plus(q.max.minus(q.min))
	speed := float64(max(closing.x, -closing.x, closing.y, -closing.y)) / float64(a.period*b.period)
	return int64(math.Ceil(float64(max(span.x, span.y)+4*m.reach()+1) / speed))
}

// interact reports whether two bodies, n generations on, have another next generation together than apart.
func (m *meetings) interact(a, b body, n int64) bool {
	p, q := m.cellsAfter(a, n), m.cellsAfter(b, n)
	return p.bounds().grow(2*m.reach()).overlaps(q.bounds()) && !slices.Equal(m.next(sorted(slices.Concat(p, q))), m.together(a, b, n+1))
}

// together returns the cells of two bodies n generations on. One that both have is there twice.
func (m *meetings) together(a, b body, n int64) cells {
	return sorted(slices.Concat(m.cellsAfter(a, n), m.cellsAfter(b, n)))
}

// areStrangers reports whether two bodies have not interacted in some generations past.
func (m *meetings) areStrangers(a, b body, past int64) bool {
	for n := int64(1); n <= past; n++ {
		if m.interact(a, b, -n) {
			return false
		}
	}
	return true
}

func (m *meetings) add(a, b body) {
	const encounterBytes, run = 2000, 4 // generations to watch before they meet
	key := fmt.Sprint(a.cells[0].beat, canonical(m.rule.Grid, m.rule.Symmetries(), m.together(a, b, 0).withoutBeat()))
	if m.seen[key] || !m.afford(int64(len(m.found))*encounterBytes) {
		return
	}
	n := int64(-run)
	for m.cellsAfter(a, n)[0].beat != 0 || m.cellsAfter(a, n).bounds().grow(2*m.reach()).overlaps(m.cellsAfter(b, n).bounds()) {
		n--
	}
	start := m.together(a, b, n)
	m.seen[key] = true
	m.found = append(m.found, Encounter{start.moved(m.homeward(start.bounds().min)).bitmap(), m.approach(a.shift, b.shift)})
}

// approach names the angle between two courses.
func (m *meetings) approach(a, b point) string {
	x, y := m.rule.Grid.Turns()[2].Apply(b.x, b.y) // the least rotation
	switch inLine, forwards := a.x*b.y == a.y*b.x, a.x*b.x+a.y*b.y; {
	case b == point{}:
		return "standing"
	case inLine && forwards < 0:
		return "head-on"
	case inLine:
		return "overtaking"
	case m.rule.Grid.Rotations() == 4 && a.x*y == a.y*x:
		return "right-angle"
	}
	return "oblique"
}
