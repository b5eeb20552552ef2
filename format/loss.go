package format

import "github.com/petri-life/petri/rule"

// Loss returns the first thing that f's own file holds, or that a run of it needs, which a
// file in another format would not: a phrase such as "the rule". It returns "" if that file
// could take the place of f's.
func (f *File) Loss(as Format) string {
	c, err := codecOf(as)
	if err != nil {
		return "the pattern"
	}
	bounds := f.cells().Bounds()
	hasWords := f.Name+f.Author != "" || len(f.Comments) > 0
	keepsFrame := c == &rleCodec || c.drawsBoard
	switch {
	case f.partial:
		return "what Petri did not read of it"
	case f.posted:
		return "its quoting and markup"
	case f.labelled:
		return "the labels of its rows and columns"
	case !c.holdsStates && f.Rule != nil && f.Rule.States() > 2:
		return "the states"
	case !c.holdsRule && f.namesRule && rule.Format(f.Rule, f.Board) != rule.Life().String():
		return "the rule and the board"
	case !c.holdsStates && (f.Generation != nil && f.Generation.Sign() != 0 || f.compiled().Period != 1):
		return "the generation"
	case c.drawsBoard && f.positioned && !f.Board.Bounded() && !f.Frame.Empty() && (f.Frame.X.Sign() != 0 || f.Frame.Y.Sign() != 0):
		return "the position"
	case hasWords && (c == &gridCodec || c == &life106Codec):
		return "the name and the comments"
	case !keepsFrame && as != f.Format && !f.Board.Bounded() && !f.Frame.Equal(bounds):
		return "the dead margins"
	}
	return ""
}
