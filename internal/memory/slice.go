package memory

import "unsafe"

// hugePage is the size of the large pages of x86-64 and most Arm systems.
const hugePage = 2 << 20

// Slice returns n zero values of a type that holds no pointers. A large slice is
// backed by huge pages where the system has them, which makes random access to it
// and the first touch of it much cheaper.
func Slice[T any](n int) []T {
	var value T
	size := int(unsafe.Sizeof(value))
	if n*size < hugePage {
		return make([]T, n)
	}
	// The padding is never touched, so it takes no memory.
	room := make([]byte, n*size+hugePage)
	room = room[-uintptr(unsafe.Pointer(&room[0]))%hugePage:][:n*size]
	adviseHuge(room)
	return unsafe.Slice((*T)(unsafe.Pointer(&room[0])), n)
}

// Discard hands a large slice from Slice back to the system at once, without
// waiting for the garbage collector. The slice must not be used again.
func Discard[T any](values []T) {
	var value T
	if size := len(values) * int(unsafe.Sizeof(value)); size >= hugePage {
		adviseUnused(unsafe.Slice((*byte)(unsafe.Pointer(&values[0])), size&^(hugePage-1)))
	}
}
