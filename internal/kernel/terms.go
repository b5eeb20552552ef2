package kernel

import "slices"

// The weighted sum of a row of a neighbourhood is a sum of running sums along that row: one
// for each place where the weight changes. Where such places form an upright or diagonal
// line, the running sums are summed in turn along it, so that the whole line takes two terms.
// So a square takes four terms and a diamond eight, whatever the range.

// A slope says which way a table of running sums is summed again: each entry has added to it
// the one in the row above, that many columns to its left.
type slope int

// flat is for a table that is not summed again.
const flat slope = 2

// A term is an entry of a table, by its place from the cell, times a weight.
type term struct {
	slope          slope
	dx, dy, weight int
}

// termsOf returns the terms that add up to a neighbourhood's weighted sum, and the sum of
// its weights. The terms reach one further up and to the right, and two to the left.
func termsOf(reach int, weight func(dx, dy int) int) (terms []term, total int) {
	const shortestLine = 3
	type place struct{ dx, dy int }
	var places []place
	changes := map[place]int{}
	for dy := -reach; dy <= reach; dy++ {
		for dx, here := -reach-1, 0; dx <= reach; dx++ {
			next := 0
			if dx < reach {
				next = weight(dx+1, dy)
			}
			if here != next {
				places, changes[place{dx, dy}] = append(places, place{dx, dy}), here-next
			}
			here, total = next, total+next
		}
	}
	for _, p := range places {
		change := changes[p]
		if change == 0 {
			continue
		}
		along := func(s slope, n int) place { return place{p.dx + n*int(s), p.dy + n} }
		length := func(s slope) (n int) {
			for changes[along(s, n)] == change {
				n++
			}
			return n
		}
		best := slices.MaxFunc([]slope{0, 1, -1}, func(a, b slope) int { return length(a) - length(b) })
		n := length(best)
		if n < shortestLine {
			terms = append(terms, term{flat, p.dx, p.dy, change})
			continue
		}
		before, last := along(best, -1), along(best, n-1)
		terms = append(terms, term{best, last.dx, last.dy, change}, term{best, before.dx, before.dy, -change})
		for i := range n {
			delete(changes, along(best, i))
		}
	}
	return terms, total
}
