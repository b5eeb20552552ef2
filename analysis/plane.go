package analysis

import (
	"math/big"
	"time"

	"github.com/petri-life/petri/internal/outcome"
	"github.com/petri-life/petri/internal/repeat"
	"github.com/petri-life/petri/internal/spec"
	"github.com/petri-life/petri/pattern"
	"github.com/petri-life/petri/rule"
	"github.com/petri-life/petri/universe"
)

// stride is how many generations pass between looks at a pattern: as many as the tile
// engine takes at once.
const stride = 8

// onPlane follows a pattern on the plane, a tube or a strip until something can be established.
func (s *study) onPlane() Result {
	s.now = s.start(s.first)
	population := s.now.Population()
	if population.Sign() > 0 && s.alwaysGrows() {
		return s.at(outcome.Growing, 0)
	}
	// Under an explosive rule the limit of generations would never be reached.
	mostCells := new(big.Int).Add(new(big.Int).Lsh(population, 1), big.NewInt(1<<20))
	var watch repeat.Watch
	nextTry, reportAt := 0, time.Now()
	for s.err == nil {
		now := s.runs().Of(budgeted{s.now, s.lab})
		if c, _ := watch.Look(s.ctx, now, uint64(s.generation)); c.Kind != outcome.Unknown {
			return s.repeating(c)
		}
		population = now.Population()
		last := s.generation+stride > s.limit || population.Cmp(mostCells) > 0
		s.populations = append(s.populations, population.Int64())
		if n := len(s.populations); n >= nextTry || last {
			result, tried := s.establish()
			if result.Kind != "" {
				return result
			}
			if nextTry = n + max(4, n/32); tried {
				nextTry += n / 4
			}
		}
		if last {
			break
		}
		s.step(s.now, stride)
		s.generation += stride
		if s.progress != nil && time.Now().After(reportAt) {
			s.progress(universe.Progress{Generation: big.NewInt(s.generation), Population: population, Engine: s.now.Engine()})
			reportAt = time.Now().Add(time.Second / 4)
		}
	}
	return s.lastLook()
}

// alwaysGrows reports whether a cell is always born beyond an outermost corner of a pattern.
func (s *study) alwaysGrows() bool {
	if s.options.Board.Topology != rule.Plane {
		return false
	}
	if r, ok := s.rule.Step.(rule.LifeLike); ok || s.rule.Rows == spec.NoRows {
		return ok && r.Birth.Has(1)
	}
	for _, above := range []int{0, 2} { // the last row's end, seen from below and to one side
		n := rule.NewNeighbourhood(s.rule.Step)
		if n.Cells[above] = 1; s.rule.Step.Next(n) != 0 {
			return true
		}
	}
	return false
}

// lastLook goes on to the very generation of the limit, and there tests a small pattern
// without waiting for its population to suggest anything.
func (s *study) lastLook() Result {
	const small = 2048
	if rest := s.limit - s.generation; rest < stride {
		s.step(s.now, rest)
		s.generation = s.limit
	}
	population := s.now.Population()
	if population.Sign() == 0 {
		return s.repeating(s.measure(s.now, 1))
	}
	if population.Cmp(big.NewInt(small)) <= 0 && canList(s.now) {
		if result := s.settled(shortPeriod / stride); result.Kind != "" {
			return result
		}
	}
	return Result{Kind: outcome.Unknown, Since: big.NewInt(s.generation), Population: population}
}

// canList reports whether a pattern has cells, and is small enough to be taken apart.
func canList(p pattern.Pattern) bool {
	bounds := p.Bounds()
	return !bounds.Empty() && max(bounds.Width.BitLen(), bounds.Height.BitLen()) <= farthestBits &&
		p.Population().Cmp(big.NewInt(mostKeptCells)) <= 0
}

// establish tests what the population suggests. tried says whether it suggested anything.
func (s *study) establish() (result Result, tried bool) {
	const leastSpan = 12
	n := len(s.populations)
	if !canList(s.now) {
		return Result{}, false
	}
	if lag, _ := polynomialLag(s.populations, 0, leastSpan); lag != 0 {
		return s.settled(lag * stride), true
	}
	for degree := 1; degree <= 2; degree++ {
		if lag, from := polynomialLag(s.populations, degree, max(leastSpan, n/3)); lag != 0 {
			return s.growing(degree, lag, from), true
		}
	}
	return Result{}, false
}

// polynomialLag returns the least lag at which the last values of a series are a
// polynomial of a degree, for at least span values and two lags, and the index from
// which they are. The lag is 0 if there is none.
func polynomialLag(series []int64, degree, span int) (lag, from int64) {
	weights := [][]int64{{1, -1}, {1, -2, 1}, {1, -3, 3, -1}}[degree]
	for q := 1; (degree+3)*q <= len(series); q++ {
		reach := (degree + 1) * q
		i := len(series) - 1
		for ; i >= reach; i-- {
			var difference int64
			for k, weight := range weights {
				difference += weight * series[i-k*q]
			}
			if difference != 0 {
				break
			}
		}
		if len(series)-1-i >= max(span, 2*q) {
			return int64(q), int64(i + 1 - reach)
		}
	}
	return 0, 0
}
