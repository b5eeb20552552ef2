package format

// Whether the next byte of a soup is b, o or a digit is a coin toss, so a parser
// that branches on it spends its time on wrong guesses. The fast path takes two
// bytes at a time and looks up what they draw. That depends only on them and on
// the byte before, which may be their count, so a key is three kinds of byte in
// four bits each.

// The kinds of byte. The digits 1 to 9 are their own kinds.
const (
	kindOther = 0
	kindDead  = 9 + iota
	kindAlive
	kindLineEnd

	kindBits = 4
	kindMask = 1<<kindBits - 1
	pairKeys = 1 << (3 * kindBits)
)

var kindOf = [256]uint8{'1': 1, 2, 3, 4, 5, 6, 7, 8, 9, 'b': kindDead, 'o': kindAlive, '\n': kindLineEnd}

func isCount(kind uint) bool { return 1 <= kind && kind <= 9 }

// A pairTable gives for each key the cells that its two bytes draw, and their
// number, which is -1 if they are for the slow path.
type pairTable struct {
	cells  [pairKeys][16]byte
	length [pairKeys]int8
}

var pairs = func() *pairTable {
	var t pairTable
	for key := range uint(pairKeys) {
		t.length[key] = drawPair(&t.cells[key], key>>(2*kindBits), key>>kindBits&kindMask, key&kindMask)
	}
	return &t
}()

func drawPair(cells *[16]byte, previous uint, kinds ...uint) (length int8) {
	for _, kind := range kinds {
		switch {
		case kind == kindDead || kind == kindAlive:
			count := uint(1)
			if isCount(previous) {
				count = previous
			}
			for range count {
				cells[length] = uint8(kind - kindDead)
				length++
			}
		case isCount(previous), !isCount(kind) && kind != kindLineEnd:
			return -1
		}
		previous = kind
	}
	return length
}

// shortRuns draws runs of up to nine b or o from the start of text, and returns
// how many bytes they took. It may fill the strip a little past stripLength.
func (c *canvas) shortRuns(text []byte) (taken int) {
	table, strip, used, key := pairs, &c.strip, uint(c.used), uint(kindOther)
	for ; taken < len(text)-1 && used < stripLength; taken += 2 {
		next := (key<<(2*kindBits) | uint(kindOf[text[taken]])<<kindBits | uint(kindOf[text[taken+1]])) % pairKeys
		length := table.length[next]
		if length < 0 {
			break
		}
		*(*[16]byte)(strip[used : used+16]) = table.cells[next]
		used, key = used+uint(length), next
	}
	c.used = int(used)
	if isCount(key & kindMask) {
		taken-- // the slow path starts at a whole run
	}
	return taken
}
