package handout

import (
	"cmp"
	"fmt"
	"image/color"

	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"

	"github.com/petri-life/petri/internal/compiled"
	"github.com/petri-life/petri/internal/polish"
	"github.com/petri-life/petri/render"
	"github.com/petri-life/petri/render/internal/paper"
	"github.com/petri-life/petri/rule"
)

// A swatch is one colour of a strip's key, and the name of its state.
type swatch struct {
	colour color.Color
	name   string
}

// keyTo returns the states that some panels show. Two states need no key.
func keyTo(panels []*render.Panel, under rule.Rule, inPolish bool) (key []swatch) {
	if under.States() <= 2 {
		return nil
	}
	var shown [256]color.Color
	for _, p := range panels {
		for state, colour := range p.Colours() {
			shown[state] = colour
		}
	}
	looks := compiled.OnPlane(under).Looks
	for state, colour := range shown {
		if colour == nil {
			continue
		}
		name := ""
		if state < len(looks) {
			name = looks[state].Name
		}
		if inPolish {
			name = cmp.Or(polish.Of(name), name)
		}
		key = append(key, swatch{colour, paper.Shorten(cmp.Or(name, fmt.Sprintf(wordsIn(inPolish).state, state)))})
	}
	return key
}

// A placedKey is swatches in lines, like words.
type placedKey struct {
	swatches      []swatch
	pen           paper.Pen
	places        []vg.Point // of each swatch's top left corner, from the key's
	width, height vg.Length  // with the space above the first line
}

func placeKey(key []swatch, pen paper.Pen, room vg.Length) placedKey {
	k, line, x := placedKey{swatches: key, pen: pen}, up(pen.Size*1.6), vg.Length(0)
	for i, s := range key {
		width := line + up(pen.Width(s.name))
		if i == 0 || x+width > room {
			x, k.height = 0, max(k.height, up(pen.Size/2))+line
		}
		k.places = append(k.places, vg.Point{X: x, Y: up(pen.Size) - k.height})
		k.width, x = max(k.width, x+width), x+width+line
	}
	return k
}

func (k placedKey) draw(c draw.Canvas, corner vg.Point) {
	side := up(k.pen.Size)
	for i, s := range k.swatches {
		at := corner.Add(k.places[i])
		square := vg.Rectangle{Min: at.Add(vg.Point{Y: -side}), Max: at.Add(vg.Point{X: side})}.Path()
		c.SetColor(s.colour)
		c.Fill(square)
		c.SetLineStyle(draw.LineStyle{Color: k.pen.Ink, Width: side / 16})
		c.Stroke(square)
		k.pen.Write(c, at.Add(vg.Point{X: side * 1.4, Y: -side / 2}), s.name)
	}
}
