package chart

import (
	"cmp"
	"context"
	"encoding/csv"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"math/big"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"sync"

	"golang.org/x/sync/errgroup"

	"github.com/petri-life/petri/format"
	"github.com/petri-life/petri/internal/compiled"
	"github.com/petri-life/petri/internal/limit"
	"github.com/petri-life/petri/internal/memory"
	"github.com/petri-life/petri/internal/parallel"
	"github.com/petri-life/petri/internal/readings"
	"github.com/petri-life/petri/pattern"
	"github.com/petri-life/petri/rule"
	"github.com/petri-life/petri/universe"
)

// A Sweep runs a model with each of some values of one parameter.
type Sweep struct {
	Parameter   string
	Values      []float64
	Seeds       int // runs for each value, with the model's seed and those after it; 0 means 1
	Generations *big.Int
	// Cells are what every run starts from, on the board of the options. If they are nil, each
	// has the model's own start, and in place of the plane the model's own board.
	Cells pattern.Pattern
	// Region holds the cells that are read at the end. An empty one stands for all.
	Region pattern.Rect
}

// Results are the last readings of a sweep's runs, in order of value and then of seed.
type Results struct {
	parameter, label string
	seeds            int
	runs             []run
}

type run struct {
	value float64
	seed  uint64
	rule  rule.Rule
	last  Sample
}

// Check returns why the sweep cannot be run under a rule, or nil.
func (s Sweep) Check(under rule.Rule) error {
	_, err := s.plan(under)
	return err
}

func (s Sweep) plan(under rule.Rule) (*Results, error) {
	c := compiled.OnPlane(cmp.Or[rule.Rule](under, rule.Life()))
	if c.Model == nil {
		return nil, fmt.Errorf("the rule %.60v has no parameters; only a model has, such as epidemic", c.Rule)
	}
	r := &Results{parameter: strings.ToLower(s.Parameter), seeds: max(s.Seeds, 1)}
	var known []string
	for _, p := range c.Model.Parameters() {
		if known = append(known, p.Name); p.Name != r.parameter {
			continue
		}
		if r.label = p.Label; p.OnlyForTheStart && s.Cells != nil {
			return nil, fmt.Errorf("%s shapes only the model's own start, so it cannot change a pattern's run", p.Name)
		}
	}
	switch {
	case !slices.Contains(known, r.parameter):
		return nil, fmt.Errorf("the model has no parameter %.30q to vary; it has %s", s.Parameter, strings.Join(known, ", "))
	case len(s.Values) == 0 || r.seeds > limit.Runs/len(s.Values):
		return nil, fmt.Errorf("a sweep has from 1 to %d runs, for all values and seeds together", limit.Runs)
	}
	for _, value := range slices.Sorted(slices.Values(s.Values)) {
		adjusted, err := c.Adjusted(r.parameter, decimal(value))
		if err != nil {
			return nil, err
		}
		for i := range uint64(r.seeds) {
			r.runs = append(r.runs, run{value: value, seed: c.Model.Seed() + i, rule: adjusted})
		}
	}
	return r, nil
}

func decimal(value float64) string { return strconv.FormatFloat(value, 'f', -1, 64) }

// Run takes the model from the options, and shares the runs among their threads and memory.
// The results do not depend on how. progress, if not nil, hears of each finished run.
func (s Sweep) Run(ctx context.Context, o universe.Options, progress func(done, all int)) (*Results, error) {
	r, err := s.plan(o.Rule)
	if err != nil {
		return nil, err
	}
	threads := runtime.GOMAXPROCS(0)
	if o.Threads > 0 {
		threads = min(threads, o.Threads)
	}
	var telling, reading sync.Mutex
	done, bytes := 0, memory.Limit(o.Memory)
	share := func(workers int) error {
		group, ctx := errgroup.WithContext(ctx)
		group.SetLimit(workers)
		o.Threads, o.Memory, o.Progress = threads/workers, max(bytes/int64(workers), 1), nil
		for i := range r.runs {
			group.Go(parallel.Guarded(func() error {
				if ctx.Err() != nil || r.runs[i].last.rule != nil {
					return ctx.Err()
				}
				err := s.finish(ctx, &r.runs[i], o, &reading)
				telling.Lock()
				defer telling.Unlock()
				if err == nil && progress != nil {
					done++
					progress(done, len(r.runs))
				}
				return err
			}))
		}
		return group.Wait()
	}
	// Runs that do not fit side by side may fit one at a time.
	if err = share(min(threads, len(r.runs))); errors.As(err, new(*memory.LimitError)) {
		err = share(1)
	}
	if err != nil {
		return nil, err
	}
	return r, nil
}

func (s Sweep) finish(ctx context.Context, r *run, o universe.Options, reading *sync.Mutex) error {
	cells := s.Cells
	if o.Rule = compiled.OnPlane(r.rule).Seeded(r.seed); cells == nil {
		options := format.Options{Rule: o.Rule, Memory: o.Memory}
		if o.Board.Topology != rule.Plane {
			options.Board = &o.Board
		}
		start, err := format.Start(options)
		if err != nil {
			return err
		}
		cells, o.Board, o.Generation = start.Cells, start.Board, start.Generation
	}
	reading.Lock() // since the cells may not be safe to share
	u, err := universe.New(cells, o)
	reading.Unlock()
	if err != nil {
		return err
	}
	r.last, err = lastSample(ctx, u, s.Region, cmp.Or(s.Generations, new(big.Int)))
	return err
}

// lastSample advances a model, but no further than it can change: an epidemic ends with its last case.
func lastSample(ctx context.Context, u *universe.Universe, region pattern.Rect, generations *big.Int) (Sample, error) {
	active, end := compiled.OnPlane(u.Rule()).Model.About().Active, new(big.Int).Add(u.Generation(), generations)
	for stage := big.NewInt(32); ; {
		left := new(big.Int).Sub(end, u.Generation())
		if active == 0 || left.Cmp(stage) <= 0 {
			stage = left
		}
		if err := u.Advance(ctx, stage); err != nil {
			return Sample{}, err
		}
		if counts, _ := u.Readings(); stage == left || counts[active].Sign() == 0 {
			s := sampleOf(u, region)
			s.Generation = end
			return s, nil
		}
	}
}

// Len returns the number of runs.
func (r *Results) Len() int { return len(r.runs) }

// MarshalJSON returns an object of the parameter's name and the runs, each with its value,
// its seed and its readings by name.
func (r *Results) MarshalJSON() ([]byte, error) {
	type report struct {
		Value float64 `json:"value"`
		Seed  uint64  `json:"seed"`
		readings.Named
	}
	var runs []report
	for _, run := range r.runs {
		runs = append(runs, report{run.value, run.seed, run.last.named()})
	}
	return json.Marshal(map[string]any{"parameter": r.parameter, "runs": runs})
}

// WriteCSV writes a header, and a line for each run: the parameter, the seed and the readings.
func (r *Results) WriteCSV(w io.Writer) error {
	// A parameter may add states, as traffic's speed does.
	widest := slices.MaxFunc(r.runs, func(a, b run) int { return len(a.last.counts) - len(b.last.counts) }).last.named()
	// A state may have the parameter's name, as the vaccinated do.
	header := []string{r.parameter, "seed"}
	for _, reading := range slices.Concat(widest.States, widest.Measures) {
		if reading.Name == r.parameter {
			reading.Name += " cells"
		}
		header = append(header, reading.Name)
	}
	rows := [][]string{header}
	for _, run := range r.runs {
		named, row := run.last.named(), []string{decimal(run.value), fmt.Sprint(run.seed)}
		none := slices.Repeat(readings.List{{Value: new(big.Float)}}, len(widest.States)-len(named.States))
		for _, reading := range slices.Concat(named.States, none, named.Measures) {
			row = append(row, reading.Number())
		}
		rows = append(rows, row)
	}
	return csv.NewWriter(w).WriteAll(rows)
}
