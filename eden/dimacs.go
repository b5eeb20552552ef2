package eden

import (
	"fmt"
	"io"

	"github.com/petri-life/petri/internal/names"
	"github.com/petri-life/petri/internal/sat"
)

// WriteDIMACS writes the question that Decide answers as clauses for any SAT solver.
// They can be satisfied if and only if the verdict is Evolved. The first variables
// are the predecessor's cells, row by row, and are true for the live ones.
func WriteDIMACS(w io.Writer, g Grid, o Options) error {
	p, err := newProblem(g, o)
	if err != nil {
		return err
	}
	f := p.formula(sat.New(nil), p.fixedTarget, nil)
	return p.table.WriteDIMACS(w, f.variables, f.squares, nil,
		fmt.Sprintf("Predecessors of %s grid under %v on the %v, %d back.", names.WithArticle(fmt.Sprintf("%dx%d", g.Width, g.Height)), p.Rule, p.Topology, p.Back),
		fmt.Sprintf("Variables 1 to %d are the cells of the %dx%d predecessor, row by row; true is alive.", len(f.oldest.cells), f.oldest.width, f.oldest.height))
}
