package rule

// ByTransitions returns a table that goes through its transitions, if it has any, and not its tree.
func ByTransitions(r Rule) Rule {
	t := *r.(*table)
	if t.transitions != nil {
		t.tree = func() *tree { return nil }
	}
	return &t
}
