package chart

import (
	"fmt"
	"image/color"
	"math"
	"slices"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/plotter"
	"gonum.org/v1/plot/vg/draw"
)

// Spread charts a sweep's measure, or else the count of each state, against its parameter.
// A line joins the means of the seeds, in a band from their least to their greatest.
func Spread(r *Results, logarithmic bool, o Options) (*Chart, error) {
	last := r.runs[0].last
	g := o.newGraph(last, logarithmic)
	g.Y.Label.Text += o.say(" in generation ") + last.Generation.String()
	g.X.Label.Text, g.X.Tick.Marker = o.say(r.label), plot.TickerFunc(decimalTicks)
	if r.seeds > 1 {
		g.X.Label.Text += fmt.Sprintf(o.say(" (mean and range of %d seeds)"), r.seeds)
	}
	means := make([]plotter.XYs, len(g.curves))
	for c, curve := range g.curves {
		var ranges plotter.YErrors
		var lows, highs plotter.XYs
		for runs := range slices.Chunk(r.runs, r.seeds) {
			least, most, sum, x := math.Inf(1), 0.0, 0.0, runs[0].value
			for _, run := range runs {
				y := curve.value(run.last)
				least, most, sum = min(least, y), max(most, y), sum+y
			}
			least, most, mean := g.height(least), g.height(most), g.height(sum/float64(len(runs)))
			means[c], ranges = append(means[c], plotter.XY{X: x, Y: mean}), append(ranges, struct{ Low, High float64 }{mean - least, most - mean})
			lows, highs = append(lows, plotter.XY{X: x, Y: least}), append(highs, plotter.XY{X: x, Y: most})
		}
		slices.Reverse(highs)
		if err := g.addBand(curve.colour, append(lows, highs...)); err != nil {
			return nil, err
		}
		if err := g.addMarks(curve.colour, means[c], ranges); err != nil {
			return nil, err
		}
	}
	for c := range g.curves { // over all bands
		if err := g.addLine(c, means[c]); err != nil {
			return nil, err
		}
	}
	if g.X.Min == g.X.Max {
		g.X.Min, g.X.Max = 0, max(1, 2*g.X.Max)
	}
	return g.finish(), nil
}

func (g graph) addBand(colour color.Color, outline plotter.XYs) error {
	band, err := plotter.NewPolygon(outline)
	if err != nil {
		return err
	}
	pale := color.NRGBAModel.Convert(colour).(color.NRGBA)
	pale.A = 0x48
	band.Color, band.LineStyle.Width = pale, 0
	g.Add(band)
	return nil
}

// addMarks puts a dot at each mean and a bar over its range, unless they would crowd.
func (g graph) addMarks(colour color.Color, means plotter.XYs, ranges plotter.YErrors) error {
	const mostMarks = 50
	if len(means) > mostMarks {
		return nil
	}
	dots, err := plotter.NewScatter(means)
	if err != nil {
		return err
	}
	bars, err := plotter.NewYErrorBars(struct {
		plotter.XYs
		plotter.YErrors
	}{means, ranges})
	if err != nil {
		return err
	}
	dots.GlyphStyle, bars.Color, bars.Width = draw.GlyphStyle{Color: colour, Radius: 2.2, Shape: draw.CircleGlyph{}}, colour, 0.8
	g.Add(bars, dots)
	return nil
}
