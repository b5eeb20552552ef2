package rule

import "math/bits"

// Tim Hutton's variant has Nobili's states, and makes building simple. A new wire's direction
// counts from that of the wire that builds it, a special pulse into empty space extends its
// wire at once, and a last pulse withdraws the end of the arm. While that end builds, it shows
// a 1 as an excited ordinary wire and a 0 as an excited special one. The rule has no
// other full definition than Hutton's own program for it, in Golly, whose behaviour this follows.

func nextHutton(n *Neighbourhood) uint8 {
	cell, s := n.At(0, 0), signalsAround(n)
	if w, isWire := wireOf(cell); isWire {
		ahead := n.At(neumannInputs[w.side].dx, neumannInputs[w.side].dy)
		if w.special {
			return nextHuttonSpecial(w, ahead, s)
		}
		return nextHuttonOrdinary(w, ahead, s)
	}
	inputs := s.of(quietOrdinary) | s.of(quietSpecial) | s.of(pulseOrdinary) | s.of(pulseSpecial)
	switch {
	case cell <= lastUnbuilt:
		return nextHuttonUnbuilt(cell, s)
	case s.of(pulseSpecial) != 0:
		return 0
	case cell > crossing, cell == confluent && bits.OnesCount8(uint8(inputs)) == 2 && bits.OnesCount8(uint8(s.of(wireAway))) == 2:
		return nextCrossing(s)
	}
	return nextConfluent(cell, s)
}

func nextHuttonUnbuilt(cell uint8, s signals) uint8 {
	pulse, builder := s.of(pulseOrdinary) != 0, -1
	for _, side := range [...]int{north, east, south, west} { // the last has precedence
		if (s.of(pulseOrdinary)|s.of(pulseSpecial))>>side&1 != 0 {
			builder = side ^ 2
		}
	}
	next := nextUnbuilt(cell, pulse)
	w, isWire := wireOf(next)
	switch {
	case next == 0 && builder >= 0:
		return wire{side: uint8(builder)}.state()
	case !isWire:
		return next
	// No machine finishes a cell with no builder, or with two kinds. Those end as they do in Golly.
	case builder < 0:
		return [...]uint8{5: 7, 6: specialWire + east, 7: ordinaryWire + excited + west, 8: 8}[cell]
	case next == specialWire+east && s.of(pulseSpecial)>>(builder^2)&1 != 0:
		return confluent + uint8(builder)
	}
	w.side += uint8(builder)
	return w.state()
}

// staysUnbuilt reports whether a wire takes the cell ahead of it to be unfinished after this generation.
func staysUnbuilt(w wire, ahead uint8) bool {
	return ahead == 0 && w.excited || 1 <= ahead && ahead <= 3 || ahead == 4 && w.special
}

func nextHuttonOrdinary(w wire, ahead uint8, s signals) uint8 {
	pulse := (s.of(pulseOrdinary)|s.of(pulseConfluent))&^(1<<w.side) != 0
	next := nextUnbuilt(min(ahead, lastUnbuilt), w.excited)
	made, makesWire := wireOf(next)
	front, isWire := wireOf(ahead)
	switch building := ahead <= lastUnbuilt; {
	case s.of(pulseSpecial) != 0:
		return 0
	case building && next == confluent:
		return oneIf(pulse)
	case pulse && (building && makesWire && !made.special || isWire && front.special && !front.excited):
		return 0
	case !pulse && w.excited && staysUnbuilt(w, ahead):
		w.special = true
	default:
		w.excited = pulse
	}
	return w.state()
}

func nextHuttonSpecial(w wire, ahead uint8, s signals) uint8 {
	ordinary, special := s.of(pulseOrdinary) != 0, s.of(pulseSpecial)&^(1<<w.side)
	endsArm := w.excited && 1 <= ahead && ahead <= lastUnbuilt && s.of(quietOrdinary)|s.of(pulseOrdinary) != 0
	switch {
	case endsArm && staysUnbuilt(w, ahead):
		w.special = !ordinary
	case w.excited && ahead == 0:
		w.excited = special != 0
	case ordinary:
		return 0
	case endsArm:
		w.special, w.excited = false, false
	default:
		w.excited = special|s.of(pulseConfluent)&^(1<<w.side) != 0
	}
	return w.state()
}
