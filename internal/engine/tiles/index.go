package tiles

// An index finds tiles by their place. It is a hash table chained through the tiles
// themselves, several times as quick as a map, which a glider in flight would wait for.
type index struct {
	buckets []*tile // a power of two of them
	count   int
}

func (x *index) bucket(at place) **tile {
	hash := (uint64(at.x)*0x9e3779b97f4a7c15 + uint64(at.y)*0xd6e8feb86659fd93) >> 32
	return &x.buckets[hash&uint64(len(x.buckets)-1)]
}

func (x *index) at(where place) *tile {
	if x.count == 0 {
		return nil
	}
	t := *x.bucket(where)
	for t != nil && t.place != where {
		t = t.sameBucket
	}
	return t
}

func (x *index) add(t *tile) {
	if 2*x.count >= len(x.buckets) {
		old := x.buckets
		x.buckets, x.count = make([]*tile, max(4*len(old), 256)), 0
		for _, moved := range old {
			for moved != nil {
				next := moved.sameBucket
				x.add(moved)
				moved = next
			}
		}
	}
	first := x.bucket(t.place)
	t.sameBucket, *first = *first, t
	x.count++
}

func (x *index) remove(t *tile) {
	link := x.bucket(t.place)
	for *link != t {
		link = &(*link).sameBucket
	}
	*link = t.sameBucket
	x.count--
}
