package native

import "encoding/binary"

// The encodings are those of Intel's Software Developer's Manual, volume 2.

// A form is how an opcode is written.
type form struct {
	code   byte
	prefix byte // 1 stands for 66, and 2 for F3
	space  byte // 1 stands for 0F, and 3 for 0F 3A
	digit  int  // for a shift, what takes the place of the first register
}

var forms = [...]form{
	load: {0x6f, 2, 1, 0}, store: {0x7f, 2, 1, 0},
	and: {0xdb, 1, 1, 0}, andNot: {0xdf, 1, 1, 0}, or: {0xeb, 1, 1, 0}, xor: {0xef, 1, 1, 0},
	shiftLeft: {0x73, 1, 1, 6}, shiftRight: {0x73, 1, 1, 2}, ternaryLogic: {0x25, 1, 3, 0},
}

// encode returns a function that runs instructions CX times, a vector further each time.
func encode(instructions []instruction) (code []byte) {
	for _, in := range instructions {
		code = in.appendTo(code)
	}
	code = append(code,
		0x48, 0x83, 0xc6, vectorBytes, // add to SI
		0x48, 0x83, 0xc7, vectorBytes, // add to DI
		0x48, 0xff, 0xc9, // decrement CX
		0x0f, 0x85) // jump unless that gave zero
	code = binary.LittleEndian.AppendUint32(code, uint32(-len(code)-4))
	return append(code, 0xc5, 0xf8, 0x77, 0xc3) // clear the vectors' upper halves, and return
}

func (in instruction) appendTo(code []byte) []byte {
	f := forms[in.opcode]
	first, second, third := in.result, in.middle, int(in.last.bank)
	if f.digit != 0 {
		first, second = f.digit, in.result
	}
	if in.last.bank == inRegister {
		third = in.last.at
	}
	// The prefixes hold the high bits of the registers' numbers, inverted.
	not := func(register, bit int) byte { return byte(^register >> bit & 1) }
	high, middle := not(first, 3)<<7|not(third, 4)<<6|not(third, 3)<<5|f.space, byte(^second&15)<<3|1<<2|f.prefix
	extended := in.opcode == ternaryLogic || max(first, second, third) > 15
	if extended {
		const ofWords, fourWide = 1 << 7, 1 << 5
		code = append(code, 0x62, high|not(first, 4)<<4, middle|ofWords, fourWide|not(second, 4)<<3)
	} else {
		code = append(code, 0xc4, high, middle)
	}
	switch registers := byte(first&7<<3 | third&7); {
	case in.last.bank == inRegister:
		code = append(code, f.code, 3<<6|registers)
	case !extended && in.last.at == int(int8(in.last.at)):
		code = append(code, f.code, 1<<6|registers, byte(in.last.at))
	default:
		code = binary.LittleEndian.AppendUint32(append(code, f.code, 2<<6|registers), uint32(in.last.at))
	}
	if in.opcode >= shiftLeft {
		code = append(code, in.number)
	}
	return code
}
