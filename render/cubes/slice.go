package cubes

import "image/color"

// The inks of a marked slice follow the others: its frame, and a face and an outline for each axis.
const (
	sliceInk          = firstFaceInk + 2*3*distances
	firstSliceFaceInk = sliceInk + 1
)

// sliceInks returns them, in a colour that no distance has.
func (c camera) sliceInks() color.Palette {
	tint := vector{0x14, 0xb8, 0x86}
	if c.Dark {
		tint = vector{0xff, 0xb3, 0x47}
	}
	inks := color.Palette{lit(tint, 0.85)}
	for axis := range 3 {
		inks = append(inks, lit(tint, c.light(axis)), lit(tint, 0.7*c.light(axis)))
	}
	return inks
}

// sliceFrame returns the lines where a marked slice meets the sides of the box: those
// that are turned to the eye, or the others.
func (c camera) sliceFrame(front bool) (lines [][2]spot) {
	if c.Slice == nil {
		return nil
	}
	for i := range 8 {
		axis, side := i&1, i>>1&1
		if (side == c.nearSide(axis)) != front {
			continue
		}
		from := vector{2: float64(*c.Slice - c.box.Z + i>>2)}
		from[axis] = float64(side) * c.sides[axis]
		to := from
		to[1-axis] = c.sides[1-axis]
		lines = append(lines, [2]spot{c.project(from), c.project(to)})
	}
	return lines
}
