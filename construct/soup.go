package construct

import (
	"cmp"
	"slices"

	"github.com/petri-life/petri/internal/symmetry"
	"github.com/petri-life/petri/pattern"
)

// Soup is pattern.Soup with a symmetry of square cells, by Catagolue's name, such as "D8_4";
// "" means none. It returns the cells and their frame. Where the symmetry needs an odd side and an
// even one is given, or the other way round, the frame is a cell shorter.
func Soup(width, height int64, density float64, seed uint64, symmetryName string) (*pattern.Bitmap, pattern.Rect, error) {
	s, err := symmetry.Named(cmp.Or(symmetryName, symmetry.None))
	if err == nil {
		width, height, err = s.Fit(width, height)
	}
	if err != nil {
		return nil, pattern.Rect{}, err
	}
	chances, frame := pattern.Soup(width, height, density, seed), pattern.NewRect(0, 0, width, height)
	if s.Name == symmetry.None {
		return chances, frame, nil
	}
	// The first of a cell's images decides for them all, so the density stays as it is.
	var soup pattern.Bitmap
	var images []symmetry.Cell
	for run := range pattern.Runs(chances, frame) {
		for i := range run.Length {
			c := symmetry.Cell{X: run.X + i - width/2, Y: run.Y - height/2}
			images = s.AppendImages(images[:0], c)
			if slices.ContainsFunc(images, func(d symmetry.Cell) bool { return d.Y < c.Y || d.Y == c.Y && d.X < c.X }) {
				continue
			}
			for _, image := range images {
				soup.Set(image.X+width/2, image.Y+height/2, 1)
			}
		}
	}
	return &soup, frame, nil
}
