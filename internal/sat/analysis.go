package sat

// A mark is what the analysis of a conflict knows about a variable.
type mark uint8

const (
	unmarked  mark = iota
	inClause       // it is in the clause being learnt, or has been resolved away
	redundant      // it follows from the clause's literals
	needed         // it does not
)

// analysis is the room that learning from a conflict takes.
type analysis struct {
	clause  []Lit
	reasons []Lit   // the theory's explanations
	marked  []int32 // variables
	stamps  []int64 // by level: the last conflict whose clause had a literal there
}

// explain returns the false literals behind a cause, which last until clearMarks.
// Those of a clause that implied a literal include that literal too.
func (s *Solver) explain(why cause) []Lit {
	if why > 0 {
		return s.clauses.literals(why)
	}
	a := &s.analysis
	start := len(a.reasons)
	a.reasons = s.theory.Explain(int32(^why), a.reasons)
	return a.reasons[start:]
}

func (s *Solver) setMark(v int, m mark) {
	s.variables[v].mark = m
	s.analysis.marked = append(s.analysis.marked, int32(v))
}

func (s *Solver) clearMarks() {
	for _, v := range s.analysis.marked {
		s.variables[v].mark = unmarked
	}
	s.analysis.marked, s.analysis.reasons = s.analysis.marked[:0], s.analysis.reasons[:0]
}

// learn derives a clause from a conflict, goes back to where that clause first has
// something to say, and asserts it.
func (s *Solver) learn(conflict cause) {
	s.Conflicts++
	s.resolve(conflict)
	glue := s.minimise()
	s.clearMarks()
	clause, level := s.analysis.clause, int32(0)
	for i := 1; i < len(clause); i++ { // the latest of the others is the second watch
		if l := s.variables[clause[i].Var()].level; l > level {
			level, clause[1], clause[i] = l, clause[i], clause[1]
		}
	}
	if s.record("", clause); s.team != nil && glue <= sharedGlue {
		s.team.send(s.member, clause, glue)
	}
	s.backtrack(int(level))
	why := decided
	if len(clause) > 1 {
		why = s.clauses.add(clause, Lit(glue), Lit(s.Conflicts))
	}
	s.assign(clause[0], why)
	s.order.decay()
	if s.Conflicts >= s.clauses.reduceAt || s.crowded() {
		s.reduce()
	}
}

// resolve replaces literals of the conflict's level by their reasons, latest first,
// until one is left: the first unique implication point. It leads the clause.
func (s *Solver) resolve(why cause) {
	a := &s.analysis
	a.clause = append(a.clause[:0], False)
	level, open, at := int32(len(s.levels)), 0, len(s.trail)
	for {
		if why > 0 {
			s.clauses.arena[why+usedWord] = Lit(s.Conflicts)
		}
		for _, l := range s.explain(why) {
			v := &s.variables[l.Var()]
			if v.mark != unmarked || v.level == 0 {
				continue
			}
			s.setMark(l.Var(), inClause)
			s.order.bump(int32(l.Var()))
			if v.level == level {
				open++
			} else {
				a.clause = append(a.clause, l)
			}
		}
		for at--; s.variables[s.trail[at].Var()].mark == unmarked; at-- {
		}
		if open--; open == 0 {
			a.clause[0] = s.trail[at].Not()
			return
		}
		why = s.variables[s.trail[at].Var()].cause
	}
}

// minimise drops the literals that follow from the clause's others, and returns how
// many levels the clause spans.
func (s *Solver) minimise() (glue int) {
	a := &s.analysis
	for len(a.stamps) <= len(s.levels) {
		a.stamps = append(a.stamps, 0)
	}
	for _, l := range a.clause {
		if level := s.variables[l.Var()].level; a.stamps[level] != s.Conflicts {
			a.stamps[level] = s.Conflicts
			glue++
		}
	}
	kept := a.clause[:1]
	for _, l := range a.clause[1:] {
		if !s.follows(l.Var(), 0) {
			kept = append(kept, l)
		}
	}
	a.clause = kept
	return glue
}

// follows reports whether the reasons for a variable lead only to the clause's literals.
func (s *Solver) follows(v, depth int) bool {
	const deepest = 200
	why := s.variables[v].cause
	if why == decided || depth > deepest {
		return false
	}
	for _, l := range s.explain(why) {
		switch u := &s.variables[l.Var()]; {
		case l.Var() == v || u.level == 0 || u.mark == inClause || u.mark == redundant:
		case u.mark == needed || s.analysis.stamps[u.level] != s.Conflicts:
			return false
		case s.follows(l.Var(), depth+1):
			s.setMark(l.Var(), redundant)
		default:
			s.setMark(l.Var(), needed)
			return false
		}
	}
	return true
}

// findCore collects the assumptions that made some literals false at level 1.
func (s *Solver) findCore(lits []Lit) {
	markAll := func(lits []Lit) {
		for _, l := range lits {
			s.setMark(l.Var(), inClause)
		}
	}
	markAll(lits)
	for at := len(s.trail) - 1; at >= int(s.levels[0]); at-- {
		switch v := s.variables[s.trail[at].Var()]; {
		case v.mark == unmarked:
		case v.cause == decided:
			s.core = append(s.core, s.trail[at])
		default:
			markAll(s.explain(v.cause))
		}
	}
	s.clearMarks()
}
