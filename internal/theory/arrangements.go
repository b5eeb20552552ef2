package theory

import "math/bits"

// An arrangement is what is known about a square under any rule. Its digits in base 3 are the
// slots: 0 if open, 1 if dead and 2 if alive.
const arrangements = 59049

var digitWeights = [slots]int{1, 3, 9, 27, 81, 243, 729, 2187, 6561, 19683}

// slotsOf returns the sets of slots that an arrangement knows, and knows to be alive.
func slotsOf(arrangement int) (known, live uint16) {
	for slot := range slots {
		digit := arrangement % 3
		arrangement /= 3
		known, live = known|uint16(min(digit, 1))<<slot, live|uint16(digit/2)<<slot
	}
	return known, live
}

// blames returns, for each arrangement that cannot obey the rule, the smallest set of its slots
// that cannot. For the others it has 0.
func (t *Table) blames() []uint16 {
	blames := make([]uint16, arrangements)
	for a := arrangements - 1; a >= 0; a-- {
		known, live := slotsOf(a)
		var impossible bool
		if open := bits.TrailingZeros16(^known); open < slots {
			impossible = blames[a+digitWeights[open]] != 0 && blames[a+2*digitWeights[open]] != 0
		} else {
			impossible = t.fates[live&^(1<<nextSlot)] != (live>>nextSlot == 1)
		}
		if impossible {
			blames[a] = known
		}
	}
	for a := range blames {
		known, live := slotsOf(a)
		for ; known != 0 && blames[a] != 0; known &= known - 1 {
			slot := bits.TrailingZeros16(known)
			if less := blames[a-digitWeights[slot]*int(1+live>>slot&1)]; less != 0 && bits.OnesCount16(less) < bits.OnesCount16(blames[a]) {
				blames[a] = less
			}
		}
	}
	return blames
}

// byArrangements fills in a table whose states are arrangements. Where an open slot cannot be one
// way it must be the other, and the rest of the blame explains why.
func (t *Table) byArrangements() {
	for slot, weight := range digitWeights {
		t.weights[slot] = [2]uint16{uint16(weight), uint16(2 * weight)}
	}
	blames := t.blames()
	t.fill(arrangements, func(a int) (found []deduction) {
		if blames[a] != 0 {
			return []deduction{{0, false, blames[a]}}
		}
		known, _ := slotsOf(a)
		for slot, weight := range digitWeights {
			for digit := 1; digit <= 2 && known>>slot&1 == 0; digit++ {
				if blame := blames[a+digit*weight]; blame != 0 {
					found = append(found, deduction{1 << slot, digit == 1, blame &^ (1 << slot)})
				}
			}
		}
		return found
	})
}
