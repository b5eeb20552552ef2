package compiled

import "github.com/petri-life/petri/rule"

// Described is a board as a value in a message. It prints as its Describe does, and a front end
// can still tell which board it is.
type Described rule.Board

func (d Described) String() string { return rule.Board(d).Describe() }
