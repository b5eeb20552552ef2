// Package pace times the frames of a GIF.
package pace

import "time"

// Hundredths returns the delays of so many frames that should each show for a time. A GIF
// counts in hundredths of a second, so each frame ends at the hundredth nearest to when
// it should: 30 frames a second are 3, 4, 3, 3, 4, 3 and so on.
func Hundredths(frames int, each time.Duration) []int {
	const tick, shortest = time.Second / 100, 2 // browsers slow down anything quicker
	each = max(each, shortest*tick)
	end := func(frame int) int { return int((time.Duration(frame)*each + tick/2) / tick) }
	delays := make([]int, frames)
	for i := range delays {
		delays[i] = end(i+1) - end(i)
	}
	return delays
}
