package analysis

import (
	"encoding/base64"
	"fmt"
	"math/big"
	"math/bits"

	"github.com/petri-life/petri/internal/compiled"
	"github.com/petri-life/petri/internal/grid"
	"github.com/petri-life/petri/internal/spec"
	"github.com/petri-life/petri/rule"
)

// A RuleRange is the two ends of the rules under which a pattern works. Both are nil if no rule of its kind will do.
type RuleRange struct{ Min, Max rule.Rule }

// An arrangement has a bit for each live cell of a 3x3 square. As in a MAP rule, the highest is the top left.
const arrangements, centreBit = 1 << 9, 1 << 4

func bitAt(dx, dy int64) int { return 1 << (8 - 3*(dy+1) - (dx + 1)) }

// transitions holds the arrangements that a pattern has shown to its rule. Nil ignores them.
type transitions struct {
	rule *compiled.Rule
	seen [arrangements]bool
}

// newTransitions returns nil unless the rule reads only which of the 3x3 square's cells are alive.
func newTransitions(r *compiled.Rule) *transitions {
	if r.Grid != grid.Square || r.Reach() != 1 || r.Rows != spec.NoRows ||
		r.Family != spec.Generations && (r.States() != 2 || r.Family == spec.Alternating || r.Family == spec.Block || r.Family == spec.Model) {
		return nil
	}
	return &transitions{rule: r}
}

// note takes in one generation.
func (t *transitions) note(all cells) {
	if t == nil || len(all) == 0 {
		return
	}
	around, background := make(map[point]int, 4*len(all)), 0
	if t.rule.Holes(big.NewInt(int64(all[0].beat))) {
		background = arrangements - 1
	}
	for _, c := range all {
		for i := int64(0); i < 9 && c.state == 1; i++ {
			offset := point{i%3 - 1, i/3 - 1}
			around[c.minus(offset)] |= bitAt(offset.x, offset.y)
		}
	}
	for _, c := range all {
		if c.state > 1 { // it ages whatever is around it
			delete(around, c.point)
		}
	}
	t.seen[0], t.seen[background] = true, true // B0 decides whether the pattern is cells or holes, even if it is never used
	for _, arrangement := range around {
		t.seen[arrangement^background] = true
	}
}

func (t *transitions) ranges() (totalistic, isotropic RuleRange) {
	if t == nil {
		return totalistic, isotropic
	}
	byCount := func(a int) int { return 2*bits.OnesCount(uint(a&^centreBit)) + a/centreBit&1 }
	return t.rangeOf(byCount), t.rangeOf(leastTurned)
}

// leastTurned returns the same number for an arrangement however it is turned.
func leastTurned(arrangement int) int {
	least := arrangement
	for _, turn := range grid.Square.Turns() {
		turned := 0
		for i := range int64(9) {
			if arrangement&bitAt(i%3-1, i/3-1) != 0 {
				turned |= bitAt(turn.Apply(i%3-1, i/3-1))
			}
		}
		least = min(least, turned)
	}
	return least
}

// rangeOf returns the range of the rules that treat alike the arrangements of one class.
func (t *transitions) rangeOf(class func(arrangement int) int) RuleRange {
	var lives, dies [arrangements]bool // by class
	n := rule.NewNeighbourhood(t.rule)
	for a, seen := range t.seen {
		for i := range 9 {
			n.Cells[n.Centre+(i/3-1)*n.Stride+i%3-1] = uint8(a >> (8 - i) & 1)
		}
		c, alive := class(a), t.rule.Next(n) == 1
		if lives[c], dies[c] = lives[c] || seen && alive, dies[c] || seen && !alive; lives[c] && dies[c] {
			return RuleRange{}
		}
	}
	return RuleRange{t.ruleOf(func(a int) bool { return lives[class(a)] }), t.ruleOf(func(a int) bool { return !dies[class(a)] })}
}

// ruleOf goes by way of a MAP, which package rule reads as the simplest notation that says the same.
func (t *transitions) ruleOf(lives func(arrangement int) bool) rule.Rule {
	var table [arrangements / 8]byte
	for a := range arrangements {
		if lives(a) {
			table[a/8] |= 0x80 >> (a % 8)
		}
	}
	notation := "MAP" + base64.RawStdEncoding.EncodeToString(table[:])
	if t.rule.States() > 2 {
		notation += fmt.Sprint("/", t.rule.States())
	}
	return rule.MustParse(notation)
}
