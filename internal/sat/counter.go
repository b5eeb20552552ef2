package sat

// Count adds a totalizer: it returns literals of which number i is true if more than
// i of the given ones are. There are at most limit. Making one false bounds the count.
// Literals that constrain each other should be near each other in the list.
func (s *Solver) Count(lits []Lit, limit int) []Lit {
	if len(lits) <= 1 {
		return lits
	}
	left, right := s.Count(lits[:len(lits)/2], limit), s.Count(lits[len(lits)/2:], limit)
	more := make([]Lit, min(len(left)+len(right), limit))
	for i := range more {
		more[i] = s.NewVariable()
	}
	atLeast := func(count []Lit, n int) Lit {
		if n == 0 {
			return True
		}
		return count[n-1]
	}
	for i := 0; i <= len(left); i++ {
		for j := max(0, 1-i); j <= len(right) && i+j <= len(more); j++ {
			s.AddClause(atLeast(left, i).Not(), atLeast(right, j).Not(), more[i+j-1])
		}
	}
	return more
}
