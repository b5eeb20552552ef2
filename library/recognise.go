package library

import (
	"context"

	"github.com/petri-life/petri/analysis"
	"github.com/petri-life/petri/format"
	"github.com/petri-life/petri/internal/compiled"
	"github.com/petri-life/petri/internal/grid"
	"github.com/petri-life/petri/internal/outcome"
	"github.com/petri-life/petri/pattern"
	"github.com/petri-life/petri/rule"
	"github.com/petri-life/petri/universe"
)

// ByApgcode returns the built-in pattern that has an apgcode under a rule. An object
// of squares that goes through the same phases as in Life keeps its name from Life.
func ByApgcode(code string, r rule.Rule) (Entry, bool) {
	return namedAsOwnOrLife(code, r, func(under rule.Rule) (Entry, bool) {
		notation := under.String()
		for _, e := range builtIn() {
			if code != "" && e.apgcode == code && e.Rule == notation {
				return e, true
			}
		}
		return Entry{}, false
	})
}

// namedAsOwnOrLife looks an object up under its rule, and failing that under Life if it does the same there.
func namedAsOwnOrLife(code string, r rule.Rule, lookUp func(under rule.Rule) (Entry, bool)) (Entry, bool) {
	c, life := compiled.OnPlane(r), rule.Life()
	if e, ok := lookUp(c.Plain()); ok || c.Grid != grid.Square || c.Plain().String() == life.String() {
		return e, ok
	}
	if e, ok := lookUp(life); ok && actsAsInLife(code, c.Plain()) {
		return e, true
	}
	return Entry{}, false
}

// actsAsInLife reports whether an object has the same phases under a rule as under Life. Its apgcode
// shows only one of them.
func actsAsInLife(code string, r rule.Rule) bool {
	cells, period, ok := objectOf(code)
	if !ok {
		return false
	}
	own, err := universe.New(cells, universe.Options{Rule: r, Threads: 1, Memory: indexMemory})
	inLife, errInLife := universe.New(cells, universe.Options{Threads: 1, Memory: indexMemory})
	if err != nil || errInLife != nil {
		return false
	}
	for ctx := context.Background(); period > 0; period-- {
		if own.Step(ctx, 1) != nil || inLife.Step(ctx, 1) != nil || !pattern.Equal(own, inLife) {
			return false
		}
	}
	return true
}

// Recognise returns the built-in pattern that some cells are under a rule, in any
// phase, rotation or reflection, or failing that the one that they end as. result is
// what analysis.Identify says of them.
func Recognise(cells pattern.Pattern, r rule.Rule, result analysis.Result) (Entry, bool) {
	cells, r = compiled.OnPlane(r).Bare(cells)
	shape := analysis.Shape(cells, r)
	for _, e := range builtIn() {
		// One that has an apgcode is known by it, which is quicker.
		if shape != "" && e.Rule == r.String() && (e.apgcode == "" || e.since > 0) && e.hasPhase(cells, shape, result) {
			return e, true
		}
	}
	for _, e := range builtIn() {
		if result.Engine != "" && e.engine == result.Engine && e.Rule == r.String() {
			return e, true
		}
	}
	return ByApgcode(apgcodeOf(result), r)
}

// apgcodeOf returns the code by which a result is named. A ship that goes round a torus has no
// apgcode as a whole, but is still that ship.
func apgcodeOf(result analysis.Result) string {
	if result.Apgcode == "" && result.Kind == outcome.Oscillator && len(result.Objects) == 1 && result.Objects[0].Count == 1 {
		return result.Objects[0].Apgcode
	}
	return result.Apgcode
}

// hasPhase reports whether the entry has a shape, as it is or, if it is an engine with
// the result's period, in its first two periods.
func (e Entry) hasPhase(cells pattern.Pattern, shape string, result analysis.Result) bool {
	const enough = 64 << 20
	file, err := e.Read(format.Options{Memory: enough})
	if err != nil {
		return false
	}
	same := func(p pattern.Pattern) bool {
		return p.Population().Cmp(cells.Population()) == 0 && analysis.Shape(p, file.Rule) == shape
	}
	if e.kind != result.Kind || e.period != result.Period || e.kind != outcome.Puffer && e.kind != outcome.Growing {
		return same(file.Cells)
	}
	u, err := universe.New(file.Cells, universe.Options{Rule: file.Rule, Engine: universe.Tiles, Threads: 1, Memory: enough})
	for step := int64(0); err == nil && step <= 2*e.period; step++ {
		if same(u) {
			return true
		}
		err = u.Step(context.Background(), 1)
	}
	return false
}
