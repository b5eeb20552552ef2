package circuit

import (
	"math/rand/v2"
	"slices"
)

// Any function f is g XOR (x AND d), where x is one of its inputs or that inverted, g is f
// without x, and d says where x makes a difference. That is Davio's expansion, and it takes two
// gates. It is repeated until four inputs are left. Functions of those are so few that nearly
// each is one or two gates away from those already made.

const (
	lowInputs  = 4
	mostInputs = 9
)

// A truth is a function's answers: a number for each setting of the high inputs, with a bit
// for each setting of the low ones.
type truth [1 << (mostInputs - lowInputs)]uint16

// Table returns any function of five to nine wires, in which input i is bit i of the argument.
// The gates that it takes depend on the order of the inputs, so many orders are tried.
func (b *Builder) Table(inputs []Wire, on func(value int) bool) Wire {
	const tries = 40
	answers := make([]uint16, 1<<len(inputs))
	for value := range answers {
		if on(value) {
			answers[value] = 1
		}
	}
	random, s := rand.New(rand.NewPCG(1, 1)), &synthesis{high: map[truth]signal{}}
	best, fewest := random.Perm(len(inputs)), len(answers)
	for range tries {
		order, i, j := slices.Clone(best), random.IntN(len(best)), random.IntN(len(best)-1)
		j = (i + 1 + j) % len(best)
		order[i], order[j] = order[j], order[i]
		if s.run(answers, order); len(s.steps) <= fewest {
			best, fewest = order, len(s.steps)
		}
	}
	result, wires := s.run(answers, best), []Wire{Off}
	for _, i := range best {
		wires = append(wires, inputs[i])
	}
	for _, step := range s.steps[len(wires):] {
		wires = append(wires, step.wire(b, wires[step.x], wires[step.y]))
	}
	if result.inverted {
		return b.Not(wires[result.step])
	}
	return wires[result.step]
}

// A step is a gate of two inputs, which are earlier steps.
type step struct {
	operation
	x, y uint16
}

type operation uint16

const (
	and operation = iota + 1
	or
	xor
	andNot
)

func (o operation) of(x, y uint16) uint16 {
	return [...]uint16{and: x & y, or: x | y, xor: x ^ y, andNot: x &^ y}[o]
}

func (o operation) wire(b *Builder, x, y Wire) Wire {
	switch o {
	case and:
		return b.And(x, y)
	case or:
		return b.Or(x, y)
	case xor:
		return b.Xor(x, y)
	}
	return b.Select(y, Off, x)
}

// A signal is what a step gives, or the opposite.
type signal struct {
	step     uint16
	inverted bool
}

// A synthesis lists steps for one order of the inputs. The first step stands for Off and the
// next for the inputs. A function counts as made if its opposite is.
type synthesis struct {
	steps []step
	high  map[truth]signal
	low   []uint16    // the steps that read only low inputs
	gives [512]uint16 // and what they give
	// near has, for functions of the low inputs, the step that gives one from those made. For
	// one that is made it has no operation, and x is its index plus 1.
	near [1 << 15]step
}

// key is the same for a function and its opposite.
func key(f uint16) uint16 { return f ^ -(f >> 15) }

func (s *synthesis) run(answers []uint16, order []int) signal {
	var f truth
	original := make([]int, 1, len(answers))
	for _, input := range order {
		for _, value := range original {
			original = append(original, value|1<<input)
		}
	}
	for value, o := range original {
		f[value/16] |= answers[o] << (value % 16)
	}
	s.steps, s.low = append(s.steps[:0], make([]step, 1+len(order))...), s.low[:0]
	clear(s.high)
	clear(s.near[:])
	s.near[0] = step{x: 1}
	for i, input := range lowTruths {
		s.noteLow(uint16(1+i), input)
	}
	return s.make(f[:1<<(len(order)-lowInputs)], uint16(len(order)))
}

var lowTruths = [lowInputs]uint16{0xaaaa, 0xcccc, 0xf0f0, 0xff00}

func (s *synthesis) add(o operation, x, y uint16) uint16 {
	s.steps = append(s.steps, step{o, x, y})
	return uint16(len(s.steps) - 1)
}

func (s *synthesis) noteLow(made uint16, f uint16) {
	s.gives[made], s.near[key(f)] = f, step{x: made + 1}
	for _, other := range s.low {
		g := s.gives[other]
		s.offer(f&g, step{and, made, other})
		s.offer(f|g, step{or, made, other})
		s.offer(f^g, step{xor, made, other})
		s.offer(f&^g, step{andNot, made, other})
		s.offer(g&^f, step{andNot, other, made})
	}
	s.low = append(s.low, made)
}

func (s *synthesis) offer(f uint16, way step) {
	if known := &s.near[key(f)]; known.x == 0 {
		*known = way
	}
}

// makeLow returns the signal for a function of the low inputs.
func (s *synthesis) makeLow(f uint16) signal {
	if s.near[key(f)].x == 0 {
		s.approach(f)
	}
	if way := s.near[key(f)]; way.operation != 0 {
		s.noteLow(s.add(way.operation, way.x, way.y), way.of(s.gives[way.x], s.gives[way.y]))
	}
	made := s.near[key(f)].x - 1
	return signal{made, s.gives[made] != f}
}

// approach makes what it takes for a function to be near.
func (s *synthesis) approach(f uint16) {
	for _, other := range s.low {
		if rest := f ^ s.gives[other]; s.near[key(rest)].x != 0 {
			s.makeLow(rest)
			return
		}
	}
	for i, input := range slices.Backward(lowTruths[:]) {
		without := f&^input | f&^input<<(1<<i)
		if difference := (f ^ without) & input; difference != 0 {
			s.makeLow(without)
			if s.near[key(f)].x == 0 && s.near[key(difference)].x == 0 {
				s.makeLow(difference | difference>>(1<<i))
			}
			if s.near[key(f)].x == 0 {
				s.makeLow(difference)
			}
			return
		}
	}
}

// parts returns a function with its last input off, with it on, and their difference.
func parts(f []uint16, room *truth) [3][]uint16 {
	half := len(f) / 2
	for i := range half {
		room[i] = f[i] ^ f[half+i]
	}
	return [3][]uint16{f[:half], f[half:], room[:half]}
}

// highKey is the same for a function and its opposite, and says which this is.
func highKey(f []uint16) (k truth, inverted bool) {
	for i := range k {
		k[i] = f[i&(len(f)-1)] ^ -(f[0] >> 15)
	}
	return k, f[0]>>15 != 0
}

// guess returns about how many steps a function would take.
func (s *synthesis) guess(f []uint16) int {
	if len(f) == 1 {
		switch way := s.near[key(f[0])]; {
		case way.x == 0:
			return 2
		case way.operation != 0:
			return 1
		}
		return 0
	}
	if len(f) <= 4 {
		k, _ := highKey(f)
		if _, made := s.high[k]; made {
			return 0
		}
	}
	var room truth
	_, steps := s.choose(parts(f, &room))
	return steps
}

// choose returns which of a function's three parts to do without, and what it then takes.
func (s *synthesis) choose(p [3][]uint16) (leftOut, steps int) {
	constant := func(f []uint16) bool {
		return key(f[0]) == 0 && !slices.ContainsFunc(f, func(n uint16) bool { return n != f[0] })
	}
	if constant(p[2]) {
		return 1, s.guess(p[0]) + int(p[2][0]&1)
	}
	for i := range 2 {
		if constant(p[i]) {
			return 1 - i, s.guess(p[2]) + 1
		}
	}
	off, on, difference := s.guess(p[0]), s.guess(p[1]), s.guess(p[2])
	switch {
	case difference > max(off, on)+1:
		return 2, off + on + 3
	case off > on:
		return 0, on + difference + 2
	}
	return 1, off + difference + 2
}

// make returns the signal for a function whose last input is a step.
func (s *synthesis) make(f []uint16, input uint16) signal {
	if len(f) == 1 {
		return s.makeLow(f[0])
	}
	k, inverted := highKey(f)
	if made, ok := s.high[k]; ok {
		return signal{made.step, made.inverted != inverted}
	}
	var room truth
	p := parts(f, &room)
	leftOut, _ := s.choose(p)
	x, base := signal{input, leftOut == 0}, p[0]
	if leftOut == 0 {
		base = p[1]
	}
	result := s.make(base, input-1)
	var difference signal
	if leftOut == 2 {
		difference = s.xor(result, s.make(p[1], input-1))
	} else {
		difference = s.make(p[2], input-1)
	}
	result = s.xor(result, s.and(x, difference))
	s.high[k] = signal{result.step, result.inverted != inverted}
	return result
}

func (s *synthesis) xor(x, y signal) signal {
	if x.step == 0 || y.step == 0 {
		return signal{x.step + y.step, x.inverted != y.inverted}
	}
	return signal{s.add(xor, x.step, y.step), x.inverted != y.inverted}
}

// and takes an x that is not constant.
func (s *synthesis) and(x, y signal) signal {
	switch {
	case y == signal{}:
		return y
	case y.step == 0:
		return x
	case x.inverted && y.inverted:
		return signal{s.add(or, x.step, y.step), true}
	case x.inverted:
		return signal{step: s.add(andNot, y.step, x.step)}
	case y.inverted:
		return signal{step: s.add(andNot, x.step, y.step)}
	}
	return signal{step: s.add(and, x.step, y.step)}
}
