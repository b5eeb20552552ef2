// Package limit holds the bounds that several packages check or show.
package limit

const (
	// BoardSide is the greatest width or height of a bounded board, as in Golly.
	BoardSide = 2_000_000_000
	// Window is the longest side of a pattern's window. It keeps positions inside a window,
	// and sums of two of them, within an int64.
	Window = 1 << 61
	// SpaceSide is the greatest side of a board in three dimensions.
	SpaceSide = 1 << 16
	// Generations is how many a pattern is followed for by default, to identify it.
	Generations = 100_000
	// Variants is the most cells that are changed to perturb a pattern.
	Variants = 1 << 16
	// PictureSide is the most pixels that common viewers and GIF allow.
	PictureSide = 1<<15 - 1
	// Pixels is the most in all of a picture's frames together.
	Pixels = 1 << 29
	// Panels is the most generations in a handout, PanelSide the most cells a side of each,
	// and PanelCells the most cells in all.
	Panels, PanelSide, PanelCells = 100, 512, 1 << 20
	// ExamBoards is the most in a set.
	ExamBoards = 500
	// Runs is the most in a sweep.
	Runs = 100_000
	// SlowestTempo and FastestTempo are in quarter notes a minute.
	SlowestTempo, FastestTempo = 10, 960
)
