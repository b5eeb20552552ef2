package chart

import (
	"errors"
	"image/color"
	"math"
	"math/big"
	"strconv"
	"strings"

	"github.com/dustin/go-humanize"
	"gonum.org/v1/plot"
	"gonum.org/v1/plot/plotter"

	"github.com/petri-life/petri/internal/colours"
	"github.com/petri-life/petri/internal/readings"
	"github.com/petri-life/petri/rule"
)

// Population charts a series: the population, or a model's measure, or else the count of
// each of its states. On a logarithmic axis a population of 0 lies on the floor.
func Population(s Series, logarithmic bool, o Options) (*Chart, error) {
	if len(s) == 0 {
		return nil, errors.New("there are no samples to chart")
	}
	p, c := plot.New(), o.inks()
	p.X.Label.Text = "Generation"
	// Far from generation 0, a float cannot tell the samples of a short run apart.
	first, origin := s[0].Generation, new(big.Int)
	if span := new(big.Int).Sub(s[len(s)-1].Generation, first); first.BitLen() > span.BitLen()+20 {
		origin, p.X.Label.Text = first, "Generations after "+first.String()
	}
	grid := plotter.NewGrid()
	grid.Horizontal.Color, grid.Vertical.Color = c.faint, c.faint
	p.Add(grid)
	const largest = 1e300
	named := s[0].named()
	curves, floor := o.curves(named, s[0].rule), 0.5
	if len(named.Measures) > 0 {
		floor = 0.001
	}
	for _, curve := range curves {
		points := make(plotter.XYs, len(s))
		for i, sample := range s {
			points[i].X, _ = new(big.Int).Sub(sample.Generation, origin).Float64()
			points[i].Y, _ = curve.value(sample).Float64()
			if max(points[i].X, points[i].Y) > largest {
				return nil, errors.New("numbers over 1e300 cannot be charted; write CSV")
			}
			if logarithmic {
				points[i].Y = max(points[i].Y, floor)
			}
		}
		line, err := plotter.NewLine(points)
		if err != nil {
			return nil, err
		}
		line.Color, line.Width = curve.colour, 1.1
		if p.Add(line); len(curves) > 1 {
			line.Width, p.Y.Label.Text = 1.6, "Cells"
			p.Legend.Add(curve.name, line)
		} else {
			p.Y.Label.Text = strings.ToUpper(curve.name[:1]) + curve.name[1:]
		}
	}
	p.Legend.Top, p.Legend.Padding, p.Legend.TextStyle.Font, p.Legend.TextStyle.Color = true, 2, sans(11), c.ink
	p.X.Max = max(p.X.Max, p.X.Min+1)
	p.X.Tick.Marker, p.Y.Tick.Marker = plot.TickerFunc(evenTicks), plot.TickerFunc(evenTicks)
	if logarithmic {
		p.Y.Scale, p.Y.Tick.Marker, p.Y.Label.Text = plot.LogScale{}, plot.TickerFunc(powerTicks), p.Y.Label.Text+" (logarithmic)"
		p.Y.Min = max(math.Pow(10, math.Floor(math.Log10(p.Y.Min))), floor)
		p.Y.Max = math.Pow(10, math.Floor(math.Log10(p.Y.Max))+1)
	} else {
		p.Y.Min, p.Y.Max = 0, max(p.Y.Max*(0.99+0.06*float64(len(curves))), 2*floor) // with room for the legend
		if len(named.Measures) > 0 {
			p.Y.Tick.Marker = plot.DefaultTicks{}
		}
	}
	p.BackgroundColor = c.paper
	p.Title.Text, p.Title.Padding, p.Title.TextStyle.Font, p.Title.TextStyle.Color = o.title(), 10, sans(15), c.ink
	for _, axis := range []*plot.Axis{&p.X, &p.Y} {
		axis.Color, axis.Tick.Color, axis.Padding = c.ink, c.ink, 0
		axis.Label.Padding, axis.Label.TextStyle.Font, axis.Label.TextStyle.Color = 8, sans(12), c.ink
		axis.Tick.Label.Font, axis.Tick.Label.Color, axis.Tick.Length = sans(10), c.ink, 4
	}
	return &Chart{width: 600, height: 340, paper: c.paper, draw: p.Draw}, nil
}

// A curve is one line of a chart.
type curve struct {
	name   string
	colour color.Color
	value  func(Sample) *big.Float
}

func (o Options) curves(first readings.Named, under rule.Rule) (curves []curve) {
	if len(first.Measures) > 0 {
		return []curve{{first.Measures[0].Name, o.inks().line, func(s Sample) *big.Float { return big.NewFloat(s.measure) }}}
	}
	for _, reading := range first.States {
		if reading.State != 0 {
			curves = append(curves, curve{reading.Name, colours.States(o.Theme, under)[reading.State], func(s Sample) *big.Float { return new(big.Float).SetInt(s.counts[reading.State]) }})
		}
	}
	if curves == nil {
		return []curve{{"population", o.inks().line, func(s Sample) *big.Float { return new(big.Float).SetInt(s.Population) }}}
	}
	return curves
}

// evenTicks marks whole numbers that are 1, 2 or 5 times a power of ten apart.
func evenTicks(least, most float64) (ticks []plot.Tick) {
	const mostTicks = 8
	step := max(1, math.Pow(10, math.Floor(math.Log10((most-least)/mostTicks))))
	for _, factor := range []float64{2, 2.5, 2} {
		if (most-least)/step > mostTicks {
			step *= factor
		}
	}
	for n := math.Ceil(least / step); n*step <= most; n++ {
		ticks = append(ticks, tick(n*step, most))
	}
	return ticks
}

func powerTicks(least, most float64) (ticks []plot.Tick) {
	const mostTicks = 10
	first, last := math.Ceil(math.Log10(least)-1e-9), math.Round(math.Log10(most))
	for n := last; n >= first; n -= math.Ceil((last - first + 1) / mostTicks) {
		ticks = append(ticks, tick(math.Pow(10, n), most))
	}
	return ticks
}

// tick labels a value in a way that suits the greatest on its axis.
func tick(value, most float64) plot.Tick {
	if most >= 1e10 || value < 1 {
		return plot.Tick{Value: value, Label: strconv.FormatFloat(value, 'g', 6, 64)}
	}
	return plot.Tick{Value: value, Label: humanize.Comma(int64(math.Round(value)))}
}
