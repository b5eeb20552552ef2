package rule

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// Under a Margolus rule the board is cut into 2x2 blocks, from its top left in even
// generations and one cell further each way in odd ones, and a table replaces each block.
// A block's number is the sum of those of its live cells:
//
//	1 2
//	4 8
//
// State 2 is a wall, which never changes, and so is all that lies beyond a board's walls.
type blockTable [16]uint8

const wall = 2

var (
	margolusSpelling = regexp.MustCompile(`(?i)^M(?:S,D)?(\d+(?:[,;]\d+)+)[,;]?(,reverse=[01])?$`) // Golly's M0,8,… and MCell's MS,D0;8;…
	blockStates      = []State{{Name: "empty", Polish: "pusto"}, {Name: "particle", Polish: "cząstka"}, {"wall", "ściana", rgb(0x8a8f98)}}
)

type margolus struct {
	table   blockTable
	reverse bool
	fates   [16]blockTable // for each arrangement of walls
}

func parseMargolus(text string) (Rule, error) {
	match := margolusSpelling.FindStringSubmatch(text)
	if match == nil {
		return nil, errOtherFamily
	}
	var table blockTable
	numbers := strings.Split(strings.ReplaceAll(match[1], ";", ","), ",")
	for i, text := range numbers {
		n, err := strconv.ParseUint(text, 10, 4)
		if err != nil || len(numbers) != len(table) {
			return nil, errors.New("a Margolus rule is 16 numbers from 0 to 15")
		}
		table[i] = uint8(n)
	}
	return newMargolus(table, strings.HasSuffix(match[2], "1"))
}

// newMargolus returns a rule, or the one that undoes it a generation at a time.
func newMargolus(table blockTable, reverse bool) (*margolus, error) {
	r, reversible := &margolus{table: table, reverse: reverse}, true
	for block := range table {
		reversible = reversible && slices.Contains(table[:], uint8(block))
	}
	if reverse && !reversible {
		return nil, errors.New("it cannot run backwards, since two different blocks become the same")
	}
	for block := 0; reverse && block < len(table); block++ {
		table[r.table[block]] = uint8(block)
	}
	// A block with a wall in it stays as it is, which keeps a rule reversible. Under another
	// rule, such as falling sand, it may change as if the walls were alive, or else dead, if
	// that leaves them so.
	for walls := range uint8(16) {
		for block := range uint8(16) {
			switch fate := &r.fates[walls][block]; {
			case walls != 0 && reversible:
				*fate = block
			case table[block|walls]&walls == walls:
				*fate = table[block|walls]
			case table[block]&walls == 0:
				*fate = table[block]
			default:
				*fate = block
			}
		}
	}
	return r, nil
}

func (r *margolus) String() string {
	text := "M" + strings.ReplaceAll(strings.Trim(fmt.Sprint(r.table), "[]"), " ", ",")
	if r.reverse {
		text += ",reverse=1"
	}
	return text
}

func (r *margolus) States() int { return len(blockStates) }
func (r *margolus) Reach() int  { return 1 }

func (r *margolus) traits() Traits {
	return Traits{States: blockStates, Lattice: Blocks, Period: 2, Stirs: r.table[0] != 0, Model: true}
}

func (r *margolus) Next(n *Neighbourhood) uint8 {
	if n.At(0, 0) == wall {
		return wall
	}
	b := blockAround(n, n.Generation+uint64(oneIf(r.reverse)))
	return r.fates[b.walls][b.cells] >> b.own & 1
}

// A block is what a cell sees of its own.
type block struct {
	cells, walls uint8
	own          int   // the cell's place in it, in reading order
	x, y         int64 // of its top left
}

func blockAround(n *Neighbourhood, time uint64) (b block) {
	left, top := n.Board.Corner()
	dx, dy := int((n.X-left+int64(time))&1), int((n.Y-top+int64(time))&1)
	b.own, b.x, b.y = dx+2*dy, n.X-int64(dx), n.Y-int64(dy)
	for i := range 4 {
		state := n.At(i%2-dx, i/2-dy)
		if n.beyondWalls(i%2-dx, i/2-dy) {
			state = wall
		}
		b.cells, b.walls = b.cells|state&1<<i, b.walls|state/wall<<i
	}
	return b
}

func (n *Neighbourhood) beyondWalls(dx, dy int) bool {
	if n.Board.Topology != Walls {
		return false
	}
	left, top := n.Board.Corner()
	beyond := func(at, side int64) bool { return side != 0 && uint64(at) >= uint64(side) }
	return beyond(n.X+int64(dx)-left, n.Board.Width) || beyond(n.Y+int64(dy)-top, n.Board.Height)
}
