package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"math/big"
	"os"
	"regexp"

	"github.com/spf13/cobra"

	"github.com/petri-life/petri/app/internal/source"
	"github.com/petri-life/petri/format"
	"github.com/petri-life/petri/internal/outcome"
	"github.com/petri-life/petri/rule"
	"github.com/petri-life/petri/universe"
)

type examFlags struct {
	cell            *cellAddress
	cellGeneration  *big.Int
	countGeneration *big.Int
	limit           *big.Int
	output          outputFlags
	engine          engineFlags
	memory          memoryFlag
}

func (a *app) examCommand() *cobra.Command {
	var f examFlags
	cmd := &cobra.Command{
		Use:   "exam FILE",
		Short: "Answer task 5 of the Polish matura of 2016",
		Long: `Answer task 5 of the Polish matura in computer science of 2016.

FILE is a torus of X (alive) and . (dead), one row a line. Rows, columns and
generations count from 1: the file is generation 1. The answers are

  5.1. the live neighbours of --cell in --cell-generation
  5.2. the live cells in --count-generation
  5.3. the first generation, up to --limit, that equals the one before, and its live cells`,
		Example: `  petri exam examples/exam-board.txt
  petri exam examples/exam-board.txt --cell 5,8 --cell-generation 12 --limit 200 -o key.txt`,
		Args: oneArgument("FILE"),
		RunE: func(cmd *cobra.Command, args []string) error {
			return a.exam(cmd.Context(), args[0], &f, cmd.Flags().Changed("output"))
		},
	}
	flags := cmd.Flags()
	addCellFlag(flags, &f.cell, "2,19", "5.1: the cell whose neighbours are counted")
	flags.Var(newValue(&f.cellGeneration, "N", "37", parseExamGeneration), "cell-generation", "5.1: the generation in which they are counted")
	flags.Var(newValue(&f.countGeneration, "N", "2", parseExamGeneration), "count-generation", "5.2: the generation whose live cells are counted")
	flags.Var(newValue(&f.limit, "N", "100", parseExamGeneration), "limit", "5.3: the last generation to look at")
	f.output.add(flags, "wyniki_5.txt", "the file for the answers; - only prints them")
	f.memory.add(flags)
	f.engine.add(flags)
	return cmd
}

func parseExamGeneration(text string) (*big.Int, error) {
	generation, err := parseGenerations(text)
	if err == nil && generation.Sign() == 0 {
		return nil, fmt.Errorf("there is no generation %.60s: the file is generation 1", text)
	}
	return generation, err
}

func (a *app) exam(ctx context.Context, name string, f *examFlags, outputNamed bool) error {
	if err := f.output.check(); err != nil {
		return err
	}
	if a.isInput(name, f.output.path) || isArchiveOf(name, f.output.path) {
		return usagef("the answers would replace the board in %s; give another file with -o", f.output.path)
	}
	if !outputNamed && !holdsOnlyAnswers(f.output.path) {
		return usagef("%s is not Petri's, and the answers would replace it; give -o another file, -o - to only print them, or -o %[1]s to replace it", f.output.path)
	}
	options := source.Options{Rule: source.Rule{Flat: rule.Life(), Suffix: rule.Board{Topology: rule.Torus}}, Memory: f.memory.apply()}
	board, err := a.loadGrid(ctx, name, options)
	if err != nil {
		return err
	}
	board.Generation = big.NewInt(1)
	answers, err := f.solve(ctx, board, options.Memory, a.newMeter())
	if err != nil {
		return err
	}
	if !f.output.toStdout() {
		err := a.save(ctx, f.output.path, func(w io.Writer) error {
			_, err := io.WriteString(w, answers.String())
			return err
		})
		if err != nil {
			return err
		}
	}
	if f.output.json {
		return a.printJSON(answers)
	}
	return a.print(answers.String())
}

var answerSheet = regexp.MustCompile(`\A5\.1\. \d+\n5\.2\. \d+\n5\.3\. (generation \d+, live cells \d+|` + noRepeat + `)\n\z`)

// holdsOnlyAnswers reports whether a file is missing, empty, or an answer sheet just as exam writes it.
func holdsOnlyAnswers(path string) bool {
	const longest = 64 << 10
	info, err := os.Stat(path)
	if err != nil || !info.Mode().IsRegular() || info.Size() > longest {
		return errors.Is(err, fs.ErrNotExist)
	}
	text, err := os.ReadFile(path)
	return err == nil && (len(text) == 0 || answerSheet.Match(text))
}

type examAnswers struct {
	Neighbours int         `json:"neighbours"` // 5.1
	Population *big.Int    `json:"population"` // 5.2
	Repeat     *examRepeat `json:"repeat"`     // 5.3
}

// An examRepeat is the first generation that equals the one before.
type examRepeat struct {
	Generation *big.Int `json:"generation"`
	Population *big.Int `json:"population"`
}

// solve answers each question from a fresh universe, as their generations come in any order.
func (f *examFlags) solve(ctx context.Context, board *format.File, memoryLimit int64, m *meter) (*examAnswers, error) {
	cell, err := f.cell.place(board)
	if err != nil {
		return nil, err
	}
	defer m.show("stepping")()
	stepsTo := func(generation *big.Int) *big.Int { return new(big.Int).Sub(generation, board.Generation) }
	at := func(generation *big.Int) (*universe.Universe, error) {
		u, err := universe.New(board.Cells, f.engine.options(board, memoryLimit, m))
		if err != nil {
			return nil, err
		}
		return u, u.Advance(ctx, stepsTo(generation))
	}

	u, err := at(f.cellGeneration)
	if err != nil {
		return nil, err
	}
	fate, err := cell.explain(u)
	if err != nil {
		return nil, err
	}
	if u, err = at(f.countGeneration); err != nil {
		return nil, err
	}
	answers := &examAnswers{Neighbours: fate.Neighbours, Population: u.Population()}

	if u, err = at(board.Generation); err != nil {
		return nil, err
	}
	stability, err := u.UntilStable(ctx, asLimit(stepsTo(f.limit)))
	if err != nil {
		return nil, err
	}
	// An empty board also equals the one before, from its second generation on.
	if stability.Kind == outcome.Still || stability.Kind == outcome.Extinct {
		if repeat := new(big.Int).Add(stability.Since, big.NewInt(1)); repeat.Cmp(f.limit) <= 0 {
			answers.Repeat = &examRepeat{repeat, u.Population()}
		}
	}
	return answers, nil
}

const noRepeat = "no generation within the limit equals the one before"

// String returns the answer sheet, whose only numbers are the tasks' and the answers.
func (e *examAnswers) String() string {
	repeat := noRepeat
	if e.Repeat != nil {
		repeat = fmt.Sprintf("generation %v, live cells %v", e.Repeat.Generation, e.Repeat.Population)
	}
	return fmt.Sprintf("5.1. %d\n5.2. %v\n5.3. %s\n", e.Neighbours, e.Population, repeat)
}
