#include "textflag.h"

// func call(code uintptr, cells, output *uint64, vectors int, constants *constantTable)
// The frame is mostSpills vectors, and room to align them.
TEXT ·call(SB), 0, $8224-40
	MOVQ code+0(FP), AX
	MOVQ cells+8(FP), SI
	MOVQ output+16(FP), DI
	MOVQ vectors+24(FP), CX
	MOVQ constants+32(FP), DX
	LEAQ 31(SP), BX
	ANDQ $-32, BX
	CALL AX
	RET
