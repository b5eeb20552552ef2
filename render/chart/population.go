package chart

import (
	"errors"
	"math/big"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/plotter"

	"github.com/petri-life/petri/internal/colours"
)

// Population charts a series: the population, or a model's measure, or else the count of
// each of its states. On a logarithmic axis a population of 0 lies on the floor.
func Population(s Series, logarithmic bool, o Options) (*Chart, error) {
	if len(s) == 0 || o.LogTime && len(s) == 1 {
		return nil, errors.New("there are no samples to chart")
	}
	g := o.newGraph(s[0], logarithmic)
	g.X.Label.Text, g.X.Tick.Marker = o.say("Generation"), plot.TickerFunc(evenTicks)
	// Far from generation 0, a float cannot tell the samples of a short run apart.
	first, origin := s[0].Generation, new(big.Int)
	if span := new(big.Int).Sub(s[len(s)-1].Generation, first); first.BitLen() > span.BitLen()+20 || o.LogTime && first.Sign() > 0 {
		origin, g.X.Label.Text = first, o.say("Generations after ")+first.String()
	}
	if o.LogTime {
		s, g.X.Scale, g.X.Tick.Marker, g.X.Label.Text = s[1:], plot.LogScale{}, powerTicks(7), g.X.Label.Text+o.say(" (logarithmic)")
		g.X.Min = 1
	}
	const largest = 1e300
	for c, curve := range g.curves {
		points := make(plotter.XYs, len(s))
		for i, sample := range s {
			points[i] = plotter.XY{X: float(new(big.Int).Sub(sample.Generation, origin)), Y: g.height(curve.value(sample))}
			if max(points[i].X, points[i].Y) > largest {
				return nil, errors.New("numbers over 1e300 cannot be charted; write CSV")
			}
		}
		if err := g.addLine(c, points); err != nil {
			return nil, err
		}
	}
	g.X.Max = max(g.X.Max, g.X.Min+1)
	return g.finish(), nil
}

func float(n *big.Int) float64 {
	f, _ := n.Float64()
	return f
}

// curves returns what to show of samples like one.
func (o Options) curves(like Sample) (curves []curve) {
	named := like.named()
	if len(named.Measures) > 0 {
		return []curve{{o.say(named.Measures[0].Name), o.inks().line, func(s Sample) float64 { return s.measure }}}
	}
	for _, reading := range named.States {
		if reading.State != 0 {
			curves = append(curves, curve{o.say(reading.Name), colours.States(o.Theme, like.rule)[reading.State], func(s Sample) float64 { return float(s.counts[reading.State]) }})
		}
	}
	if curves == nil {
		return []curve{{o.say("population"), o.inks().line, func(s Sample) float64 { return float(s.Population) }}}
	}
	return curves
}
