package chart

import (
	"image/color"
	"math"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/dustin/go-humanize"
	"gonum.org/v1/plot"
	"gonum.org/v1/plot/plotter"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"

	"github.com/petri-life/petri/render/internal/paper"
)

// A graph is curves between two axes.
type graph struct {
	*plot.Plot
	options     Options
	curves      []curve
	measure     bool // whether they show a model's measure, and not counts
	logarithmic bool
}

// A curve is one line of a graph.
type curve struct {
	name   string
	colour color.Color
	value  func(Sample) float64
}

func (o Options) newGraph(of Sample, logarithmic bool) graph {
	g := graph{plot.New(), o, o.curves(of), len(of.named().Measures) > 0, logarithmic}
	grid := plotter.NewGrid()
	grid.Horizontal.Color, grid.Vertical.Color = o.inks().faint, o.inks().faint
	g.Add(grid)
	if g.Y.Label.Text = o.say("Cells"); len(g.curves) == 1 {
		g.Y.Label.Text = capital(g.curves[0].name)
	}
	return g
}

func capital(name string) string {
	_, size := utf8.DecodeRuneInString(name)
	return strings.ToUpper(name[:size]) + name[size:]
}

// floor is where 0 lies on a logarithmic axis.
func (g graph) floor() float64 {
	if g.measure {
		return 0.001
	}
	return 0.5
}

func (g graph) height(value float64) float64 {
	if g.logarithmic {
		return max(value, g.floor())
	}
	return value
}

// dashes tell curves apart where they are printed without colour.
var dashes = [][]vg.Length{{7, 3}, nil, {2, 2}, {8, 2.5, 2, 2.5}}

// addLine draws one of the curves through some points.
func (g graph) addLine(curve int, points plotter.XYs) error {
	line, err := plotter.NewLine(points)
	if err != nil {
		return err
	}
	if line.Color, line.Width = g.curves[curve].colour, 1.1; len(g.curves) > 1 {
		line.Width, line.Dashes = 1.6, dashes[curve%len(dashes)]
		g.Legend.Add(g.curves[curve].name, line)
	}
	g.Add(line)
	return nil
}

// finish sets the upright axis and the looks, once all is added.
func (g graph) finish() *Chart {
	c := g.options.inks()
	if g.logarithmic {
		g.Y.Scale, g.Y.Tick.Marker, g.Y.Label.Text = plot.LogScale{}, powerTicks(10), g.Y.Label.Text+g.options.say(" (logarithmic)")
		g.Y.Min = max(math.Pow(10, math.Floor(math.Log10(g.Y.Min))), g.floor())
		g.Y.Max = math.Pow(10, math.Floor(math.Log10(g.Y.Max))+1)
	} else {
		g.Y.Min, g.Y.Max, g.Y.Tick.Marker = 0, max(g.Y.Max*1.05, 2*g.floor()), plot.TickerFunc(evenTicks)
		if g.measure {
			g.Y.Tick.Marker = plot.TickerFunc(decimalTicks)
		}
	}
	g.BackgroundColor = c.paper
	g.Title.Text, g.Title.Padding, g.Title.TextStyle.Font, g.Title.TextStyle.Color = paper.Shorten(g.options.Title), 10, paper.Sans(15), c.ink
	for _, axis := range []*plot.Axis{&g.X, &g.Y} {
		axis.Color, axis.Tick.Color, axis.Padding = c.ink, c.ink, 0
		axis.Label.Padding, axis.Label.TextStyle.Font, axis.Label.TextStyle.Color = 8, paper.Sans(12), c.ink
		axis.Tick.Label.Font, axis.Tick.Label.Color, axis.Tick.Length = paper.Sans(10), c.ink, 4
	}
	// The legend stands beside the curves, where it can cover none.
	const titleHeight = 26
	legendWidth := vg.Length(110)
	for _, curve := range g.curves {
		const thumbnail = 50 // with the space around it
		legendWidth = max(legendWidth, thumbnail+paper.Pen{Size: 11}.Width(curve.name))
	}
	legend := g.Legend
	legend.Top, legend.Left, legend.Padding, legend.ThumbnailWidth = true, true, 4, 28
	legend.TextStyle.Font, legend.TextStyle.Color, g.Legend = paper.Sans(11), c.ink, plot.NewLegend()
	return g.options.chart(600, 340, func(c draw.Canvas) {
		if len(g.curves) > 1 {
			legend.Draw(draw.Crop(c, c.Size().X-legendWidth+border, 0, 0, -titleHeight))
			c = draw.Crop(c, 0, -legendWidth, 0, 0)
		}
		g.Draw(c)
	})
}

// evenTicks marks whole numbers that are 1, 2 or 5 times a power of ten apart.
func evenTicks(least, most float64) []plot.Tick { return roundTicks(least, most, 1) }

// decimalTicks is evenTicks for numbers that need not be whole.
func decimalTicks(least, most float64) []plot.Tick { return roundTicks(least, most, 0) }

func roundTicks(least, most, leastStep float64) (ticks []plot.Tick) {
	const mostTicks, slack = 8, 1e-9
	step := max(leastStep, math.Pow(10, math.Floor(math.Log10((most-least)/mostTicks))))
	for _, factor := range []float64{2, 2.5, 2} {
		if (most-least)/step > mostTicks {
			step *= factor
		}
	}
	for n := math.Ceil(least/step - slack); n <= most/step+slack && len(ticks) <= mostTicks; n++ {
		ticks = append(ticks, tick(min(max(n*step, least), most), most))
	}
	return ticks
}

// powerTicks marks at most so many powers of ten, and where there is room their multiples too.
func powerTicks(mostTicks float64) plot.TickerFunc {
	return func(least, most float64) (ticks []plot.Tick) {
		const slack, mostDivided = 1e-9, 6
		first, last := math.Ceil(math.Log10(least)-slack), math.Floor(math.Log10(most)+slack)
		for n := last; n >= first; n -= math.Ceil((last - first + 1) / mostTicks) {
			ticks = append(ticks, tick(math.Pow(10, n), most))
		}
		for n := first; n <= last && last-first <= mostDivided; n++ {
			for times := 2.0; times < 10 && times*math.Pow(10, n) <= most; times++ {
				ticks = append(ticks, plot.Tick{Value: times * math.Pow(10, n)})
			}
		}
		return ticks
	}
}

// tick labels a value in a way that suits the greatest on its axis.
func tick(value, most float64) plot.Tick {
	if most >= 1e10 || value < 1000 {
		return plot.Tick{Value: value, Label: strconv.FormatFloat(value, 'g', 6, 64)}
	}
	return plot.Tick{Value: value, Label: humanize.Comma(int64(math.Round(value)))}
}
