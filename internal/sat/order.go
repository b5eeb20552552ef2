package sat

// An order is a heap of variables, with the one on top that has been most active in
// recent conflicts. Activity fades by making each bump larger than the last.
type order struct {
	heap      []int32
	place     []int32 // of each variable in the heap, or -1
	activity  []float64
	increment float64
}

func (o *order) add() {
	o.place, o.activity = append(o.place, -1), append(o.activity, 0)
	o.restore(int32(len(o.place) - 1))
}

func (o *order) restore(v int32) {
	if o.place[v] < 0 {
		o.heap = append(o.heap, v)
		o.raise(v, int32(len(o.heap)-1))
	}
}

func (o *order) bump(v int32) {
	o.activity[v] += o.increment
	if o.place[v] >= 0 {
		o.raise(v, o.place[v])
	}
}

func (o *order) decay() {
	const factor, largest = 0.993, 1e100
	if o.increment /= factor; o.increment > largest {
		for v := range o.activity {
			o.activity[v] /= largest
		}
		o.increment /= largest
	}
}

func (o *order) put(v, at int32) { o.heap[at], o.place[v] = v, at }

func (o *order) raise(v, at int32) {
	for activity := o.activity[v]; at > 0 && o.activity[o.heap[(at-1)/2]] < activity; at = (at - 1) / 2 {
		o.put(o.heap[(at-1)/2], at)
	}
	o.put(v, at)
}

func (o *order) pop() int32 {
	size := int32(len(o.heap) - 1)
	top, last := o.heap[0], o.heap[size]
	at := int32(0)
	for child := int32(1); child < size; child = 2*at + 1 {
		if child+1 < size && o.activity[o.heap[child+1]] > o.activity[o.heap[child]] {
			child++
		}
		if o.activity[o.heap[child]] <= o.activity[last] {
			break
		}
		o.put(o.heap[child], at)
		at = child
	}
	o.put(last, at)
	o.heap, o.place[top] = o.heap[:size], -1
	return top
}
