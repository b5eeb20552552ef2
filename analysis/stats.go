package analysis

import (
	"context"
	"fmt"
	"math/big"
	"slices"

	"github.com/petri-life/petri/internal/grid"
	"github.com/petri-life/petri/internal/message"
	"github.com/petri-life/petri/internal/outcome"
	"github.com/petri-life/petri/pattern"
	"github.com/petri-life/petri/rule"
	"github.com/petri-life/petri/universe"
)

// Stats are the figures of a still life, an oscillator or a spaceship, over one period.
type Stats struct {
	MinPopulation, MaxPopulation int64
	Heat                         float64 // the cells that change in a generation, on average

	// The Rotor is the cells that change, and the Stator those that are always alive. Both are nil for
	// a spaceship. Volatility is the rotor's share of the two, and StrictVolatility that of
	// the cells which take the whole period to repeat.
	Rotor, Stator                pattern.Pattern
	Volatility, StrictVolatility float64

	// Mod is the first generation in which the pattern is itself again, if need be turned or reflected.
	// Symmetry is that of each phase, such as "C1" or "D4+". They are 0 and "" if the pattern needs a board's edges.
	Mod      int64
	Symmetry string

	// The pattern does the same under every rule from the one with the fewest births and survivals
	// to that with the most. Those that count neighbours are Totalistic.
	Totalistic, Isotropic RuleRange
}

// Repeats reports whether the result is a still life, an oscillator or a spaceship.
func (r Result) Repeats() bool {
	return r.Kind == outcome.StillLife || r.Kind == outcome.Oscillator || r.Kind == outcome.Spaceship
}

// Measure returns the figures of a pattern, given what Identify says of it with the same options.
func Measure(ctx context.Context, p pattern.Pattern, r Result, o universe.Options) (*Stats, error) {
	const mostCells = 1 << 27
	if !r.Repeats() {
		return nil, message.New("only a still life, an oscillator or a spaceship has figures")
	}
	if cells := new(big.Int).Mul(r.Population, big.NewInt(r.Period)); cells.Cmp(big.NewInt(mostCells)) > 0 {
		return nil, message.Errorf("the pattern has %v cells in all its phases, and figures are taken for at most %d", cells, mostCells)
	}
	s := newStudy(ctx, p, Options{Options: o})
	u := s.after(s.first, new(big.Int).Sub(r.Since, s.base).Int64())
	if bounds := u.Bounds(); !bounds.Empty() && max(bounds.Width.BitLen(), bounds.Height.BitLen()) > farthestBits {
		return nil, message.Errorf("the pattern is over 2^%d cells across", farthestBits)
	}
	l := s.lab
	if o.Board.Topology != rule.Plane && r.Apgcode != "" { // it needs no edges, though it may lie across one
		whole, options := unrolled(s.cellsOf(u), o.Board, 2*s.reach()), s.options
		options.Board, options.Engine = rule.Board{}, universe.Auto
		if l = newLab(ctx, options); s.err == nil {
			u = l.start(l.pattern(whole))
		}
	}
	stats := l.statsOf(u, r)
	if s.err == nil {
		s.err = l.err
	}
	if s.err != nil {
		return nil, s.budget.restate(s.err)
	}
	if dx, dy := new(big.Int).Neg(s.movedX), new(big.Int).Neg(s.movedY); stats.Rotor != nil {
		stats.Rotor, stats.Stator = pattern.Translate(stats.Rotor, dx, dy), pattern.Translate(stats.Stator, dx, dy)
	}
	return stats, nil
}

// A change is when in a period a cell takes a state.
type change struct {
	generation int64
	state      uint8
}

// statsOf runs a universe through its period.
func (l *lab) statsOf(u *universe.Universe, r Result) *Stats {
	const changeBytes = 64
	stats, onPlane := &Stats{MinPopulation: r.Population.Int64()}, l.options.Board.Topology == rule.Plane
	first, changes, heat := l.cellsOf(u), map[point][]change{}, 0
	var used *transitions
	if onPlane && l.err == nil {
		stats.Mod, stats.Symmetry, used = r.Period, symmetryName(l.turnsOnto(first, first)), newTransitions(l.rule)
	}
	for t, now := int64(1), first; t <= r.Period && l.err == nil; t++ {
		population := u.Living().Population().Int64()
		stats.MinPopulation, stats.MaxPopulation = min(stats.MinPopulation, population), max(stats.MaxPopulation, population)
		used.note(now)
		next := l.cellsOf(l.step(u, 1))
		changed := now.withoutBeat().differences(next.withoutBeat())
		if heat += len(changed); r.Kind != outcome.Spaceship && l.afford(int64(heat)*changeBytes) {
			for _, c := range changed {
				changes[c.point] = append(changes[c.point], change{t, next.stateAt(c.point)})
			}
		}
		if t < stats.Mod && r.Period%t == 0 && l.turnsOnto(first, next) != nil {
			stats.Mod = t
		}
		now = next
	}
	stats.Heat = float64(heat) / float64(r.Period)
	stats.Totalistic, stats.Isotropic = used.ranges()
	if r.Kind != outcome.Spaceship {
		stats.addRotor(first, changes, r.Period)
	}
	return stats
}

func (s *Stats) addRotor(first cells, changes map[point][]change, period int64) {
	var rotor, stator pattern.Bitmap
	strict, all := 0, len(changes)
	for p, history := range changes {
		if rotor.Set(p.x, p.y, 1); !repeatsSooner(history, period) {
			strict++
		}
	}
	for _, c := range first {
		if changes[c.point] == nil {
			stator.Set(c.x, c.y, c.state)
			all++
		}
	}
	s.Rotor, s.Stator = &rotor, &stator
	s.Volatility, s.StrictVolatility = float64(len(changes))/float64(max(all, 1)), float64(strict)/float64(max(all, 1))
}

// repeatsSooner reports whether a cell's changes in a period are a shorter list several times over.
func repeatsSooner(history []change, period int64) bool {
	for times := 2; times <= len(history); times++ {
		if len(history)%times == 0 && period%int64(times) == 0 {
			n, lag := len(history)/times, period/int64(times)
			if slices.EqualFunc(history[:len(history)-n], history[n:], func(a, b change) bool { return b == change{a.generation + lag, a.state} }) {
				return true
			}
		}
	}
	return false
}

// turnsOnto returns those of the rule's symmetries that make some cells into others, moved.
func (l *lab) turnsOnto(from, to cells) (turns []grid.Turn) {
	for _, t := range l.rule.Symmetries() {
		if len(from) != len(to) {
			break
		}
		if _, ok := l.shiftTo(sorted(from.turned(t)), to); ok {
			turns = append(turns, t)
		}
	}
	return turns
}

// symmetryName returns C and the size of a group of rotations, or D if it has mirrors too.
// On squares, a sign after D2 or D4 draws those.
func symmetryName(group []grid.Turn) string {
	mirror := slices.IndexFunc(group, func(t grid.Turn) bool { return t.Mirrored })
	if mirror < 0 {
		return fmt.Sprint("C", len(group))
	}
	name := fmt.Sprint("D", len(group))
	switch t := group[mirror]; {
	case t.Grid == grid.Square && len(group) == 2:
		name += [...]string{"|", `\`, "-", "/"}[t.Rotations]
	case t.Grid == grid.Square && len(group) == 4:
		name += [...]string{"+", "x"}[t.Rotations%2]
	}
	return name
}
