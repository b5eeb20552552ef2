package construct

import (
	"context"
	"fmt"
	"math/big"

	"github.com/petri-life/petri/internal/font"
	"github.com/petri-life/petri/internal/message"
	"github.com/petri-life/petri/pattern"
)

// LongestText is the most characters that Ticker takes.
const LongestText = 100

// Each dot of a ticker's text is a middleweight spaceship. A row of dots comes from a printer, whose
// loop has a glider for each dot that is left out. The printers stand in a V that points away from
// the text, so that the ships of each pass those of the others.
const (
	dotPeriod     = 46
	dotWidth      = dotPeriod / 2
	dotHeight     = 25 // lets ships pass a printer
	printerOffset = 4  // dots from one printer to the next
	textGap       = 10 // dots before the text comes again

	// The ship that a glider will destroy would be in the square from here, if it had been fired by now.
	dotX, dotY = 52, 11
)

// Ticker makes a pattern of Life that prints a line of text for ever, in spaceships that fly left.
// It has printed the text once already.
func Ticker(ctx context.Context, text string, o Options) (*Machine, error) {
	if letters := len([]rune(text)); letters > LongestText {
		return nil, message.Errorf("the text has %d characters, and a ticker takes at most %d", letters, LongestText)
	}
	dots, err := font.Set(text)
	if err != nil {
		return nil, err
	}
	_, _, width, height, _ := dots.Bounds().Int64()
	if width == 0 {
		return nil, message.New("there is nothing to print; give a text such as HELLO")
	}
	dots = pattern.Crop(dots, dots.Bounds())
	t, columns := loop(printerLoop).fit(width+textGap, dotPeriod)
	var cells pattern.Bitmap
	for row := range height {
		if pattern.Within(dots, pattern.NewRect(0, row, width, 1)).Bounds().Empty() {
			continue
		}
		offset := printerOffset * min(row, height/2*2-row)
		isBlank := func(column int64) bool { return column < columns && dots.At(column, row) == 0 }
		printed, err := t.fill(ctx, columns+offset, dotPeriod, isBlank, o)
		if err != nil {
			return nil, err
		}
		// The text's top left goes to (0, 0). The ships before it were fired while the loop was empty.
		start := dotX - (columns+offset)*dotWidth
		place := ahead(-start, row*dotHeight-dotY)
		if row > height/2 {
			place.y, place.downY = row*dotHeight+dotY+dotHeight-1, -1
		}
		kept := printed.Bounds()
		kept.X = big.NewInt(start)
		kept.Width = big.NewInt(2 * (columns + offset) * dotPeriod)
		place.draw(&cells, pattern.Within(printed, kept))
	}
	m := newMachine(&cells, columns*dotPeriod, "Ticker", fmt.Sprintf("It prints %q in spaceships.", text),
		"Each row is a loop of Mike Playle's Snarks, whose gliders shoot down ships from Matthias Merzenich's gun.")
	return m.checked(o.prints(ctx, m, dots))
}

// prints reports whether a period adds one copy of a text to a ticker, and changes nothing else.
func (o Options) prints(ctx context.Context, m *Machine, dots pattern.Pattern) (bool, error) {
	ships, err := o.output(ctx, m.Cells, m.Period)
	if err != nil || ships == nil {
		return false, err
	}
	ships = moved(ships, m.Period/2, 0)
	area := ships.Bounds().Union(pattern.NewRect(0, 0, 1, 1))
	var read pattern.Bitmap
	for run := range pattern.Runs(ships, area) {
		read.Set(run.X/dotWidth, run.Y/dotHeight, 1)
	}
	return area.X.Sign() == 0 && area.Y.Sign() == 0 && pattern.Equal(&read, dots), nil
}
