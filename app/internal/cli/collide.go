package cli

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"math/big"
	"slices"
	"strings"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"github.com/petri-life/petri/analysis"
	"github.com/petri-life/petri/app/internal/source"
	"github.com/petri-life/petri/app/internal/workspace"
	"github.com/petri-life/petri/format"
	"github.com/petri-life/petri/internal/limit"
	"github.com/petri-life/petri/internal/outcome"
	"github.com/petri-life/petri/pattern"
	"github.com/petri-life/petri/render"
	"github.com/petri-life/petri/render/handout"
	"github.com/petri-life/petri/rule"
	"github.com/petri-life/petri/search"
	"github.com/petri-life/petri/universe"
)

type collideFlags struct {
	makes   string
	limit   int64
	threads int
	output  drawingOutputFlags
	pattern patternFlags
}

func (a *app) collideCommand() *cobra.Command {
	var f collideFlags
	cmd := &cobra.Command{
		Use:   "collide A B",
		Short: "List every collision of a spaceship with another object",
		Long:  "List every different collision of a spaceship with a still life, an oscillator or a spaceship, and what it leaves.\n\nA and B are each a PATTERN.\n" + patternHelp,
		Example: `  petri collide glider block
  petri collide glider glider --makes eater
  petri collide glider blinker -o sheet.png`,
		Args: func(_ *cobra.Command, args []string) error {
			if len(args) != 2 || slices.Contains(args, "") {
				return usagef("collide needs two patterns, as in petri collide glider block")
			}
			return nil
		},
		RunE: func(cmd *cobra.Command, args []string) error { return a.collide(cmd.Context(), args, &f) },
	}
	flags := cmd.Flags()
	flags.Var(newValue(&f.makes, "PATTERN", "", parsePath), "makes", "keep those that leave this object, or with nothing those that leave none")
	addLimitFlag(flags, &f.limit, limit.Generations)
	f.output.add(flags, "png", "svg", "pdf")
	addRuleFlag(flags, &f.pattern.rule)
	f.pattern.memory.add(flags)
	addThreadsFlag(flags, &f.threads)
	return cmd
}

func isLife(r rule.Rule) bool { return r.String() == rule.Life().String() }

// loadColliders reads two patterns on the plane. One of Life goes along with the other's rule, as a glider may with HighLife.
func (a *app) loadColliders(ctx context.Context, names []string, o source.Options) (objects [2]pattern.Pattern, under rule.Rule, err error) {
	var files [2]*format.File
	under = rule.Life()
	for i, name := range names {
		if files[i], err = a.loadPattern(ctx, name, o); err != nil {
			return objects, nil, err
		}
		if own := files[i].Rule; isLife(under) {
			under = own
		} else if !isLife(own) && own.String() != under.String() {
			return objects, nil, fmt.Errorf("the patterns have the rules %.60v and %.60v; choose one with --rule", under, own)
		}
	}
	for i, file := range files {
		if objects[i], err = universe.New(file.Cells, universe.Options{Rule: under, Generation: file.Generation, Memory: o.Memory}); err != nil {
			break
		}
	}
	return objects, under, err
}

func (a *app) collide(ctx context.Context, names []string, f *collideFlags) error {
	reading, err := f.pattern.flatOptions("collide")
	if f.pattern.rule.Suffix.Topology != rule.Plane {
		return usagef("collide works on the plane; leave the board out of --rule")
	}
	if err = cmp.Or(err, f.output.check(), a.spareInputs(names[0], false, f.output.path), a.spareInputs(names[1], false, f.output.path)); err != nil {
		return err
	}
	objects, under, err := a.loadColliders(ctx, names, reading)
	if err != nil {
		return err
	}
	wanted, err := a.wantedOutcome(ctx, under, reading, f)
	if err != nil {
		return err
	}
	m := a.newMeter()
	stop := m.show("listing the collisions")
	collisions, err := interruptible(ctx, func() ([]search.Collision, error) {
		return search.Collide(ctx, objects[0], objects[1], search.CollideOptions{
			Rule: under, Limit: f.limit, Threads: f.threads, Memory: reading.Memory, Progress: func(done, all int) { m.tally(done, all, "collisions") },
		})
	})
	if stop(); err != nil {
		if ctx.Err() == nil && !isLife(under) { // the rule may have come with the other pattern
			err = fmt.Errorf("under %.60v: %w", under, err)
		}
		return err
	}
	reports, unknown := []collisionReport{}, 0
	for i, c := range collisions {
		if c.Kind == outcome.Unknown {
			unknown++
		}
		if wanted == nil || c.Makes(*wanted) {
			reports = append(reports, a.reportCollision(i+1, c, under))
		}
	}
	if err := a.saveSheet(ctx, reports, under, strings.Join(names, " and "), f); err != nil {
		return err
	}
	switch {
	case f.output.json:
		err = a.printJSON(map[string]any{"rule": under.String(), "collisions": reports})
	case !f.output.toStdout():
		err = a.print(collisionTable(reports, len(collisions), under))
	}
	if err == nil && unknown > 0 {
		return undecidedf("%d of the %d are undecided by generation %d; raise --limit to look further", unknown, len(collisions), f.limit)
	}
	return err
}

// wantedOutcome returns what the pattern of --makes ends as, or nil if there is none.
func (a *app) wantedOutcome(ctx context.Context, under rule.Rule, o source.Options, f *collideFlags) (*analysis.Result, error) {
	switch f.makes {
	case "":
		return nil, nil
	case "nothing":
		return &analysis.Result{Kind: outcome.Extinct}, nil
	}
	file, err := a.loadPattern(ctx, f.makes, o)
	if err != nil {
		return nil, err
	}
	file.Rule, file.Board = under, rule.Board{}
	id, err := await(ctx, a, "identifying "+f.makes, func() (workspace.Identity, error) {
		return workspace.Identify(ctx, file, f.limit, universe.Options{Memory: o.Memory})
	})
	if err == nil && id.Kind == outcome.Unknown {
		err = undecidedf("what %s ends as is undecided by generation %v; raise --limit to look further", f.makes, id.Since)
	}
	return &id.Result, err
}

type collisionReport struct {
	Number   int            `json:"number"`
	RLE      string         `json:"rle"`
	Approach string         `json:"approach"`
	Kind     string         `json:"kind"`
	Since    *big.Int       `json:"since"`
	Apgcode  *string        `json:"apgcode"`
	Name     *string        `json:"name"`
	Objects  map[string]int `json:"objects"`

	cells  pattern.Pattern
	leaves string
}

func (a *app) reportCollision(number int, c search.Collision, under rule.Rule) collisionReport {
	var rle strings.Builder
	file := &format.File{Cells: c.Cells, Rule: under}
	format.Write(&rle, file, format.RLE) // a few cells always fit
	r := collisionReport{
		Number: number, RLE: rle.String(), Approach: c.Approach, Kind: c.Kind, Since: c.Since, Apgcode: orNull(c.Apgcode),
		Name: orNull(a.wholeName(c.Result, under)), Objects: analysis.Counts(c.Objects), cells: c.Cells,
	}
	var parts []string
	for _, object := range c.Objects {
		parts = append(parts, strings.TrimPrefix(fmt.Sprint(object.Count, " ", cmp.Or(a.objectName(object.Apgcode, under), object.Apgcode)), "1 "))
	}
	switch r.leaves = cmp.Or(strings.Join(parts, ", "), c.Kind); {
	case r.Name != nil:
		r.leaves = *r.Name
	case c.Kind == outcome.Extinct:
		r.leaves = "nothing"
	case c.Kind == outcome.Unknown:
		r.Since = nil
	case c.Growth != "" && parts != nil:
		r.leaves = "a " + c.Kind + " of " + r.leaves
	}
	return r
}

func collisionTable(reports []collisionReport, all int, under rule.Rule) string {
	var text strings.Builder
	table := tabwriter.NewWriter(&text, 0, 0, 2, ' ', 0)
	for i, r := range reports {
		if i == 0 {
			fmt.Fprintln(table, "No.\tApproach\tSince\tLeaves\tTo replay")
		}
		_, cells, _ := strings.Cut(r.RLE[strings.Index(r.RLE, "x = "):], "\n")
		cells, _, _ = strings.Cut(cells, "!")
		since := "-"
		if r.Since != nil {
			since = r.Since.String()
		}
		fmt.Fprintf(table, "%d\t%s\t%s\t%s\t%s!\n", r.Number, r.Approach, since, shorten(r.leaves, 40), strings.ReplaceAll(cells, "\n", ""))
	}
	table.Flush()
	if len(reports) < all {
		fmt.Fprintf(&text, "%d of ", len(reports))
	}
	text.WriteString(workspace.Count(big.NewInt(int64(all)), "collision"))
	if !isLife(under) { // the last column has no room for it
		fmt.Fprintf(&text, " under %v", under)
	}
	return text.String() + "\n"
}

func (a *app) saveSheet(ctx context.Context, reports []collisionReport, under rule.Rule, title string, f *collideFlags) error {
	if f.output.path == "" {
		return nil
	}
	if len(reports) == 0 {
		a.tell("there is nothing to draw, so " + f.output.path + " is not written")
		return nil
	}
	var pictures []handout.Captioned
	for _, r := range reports {
		pictures = append(pictures, handout.Captioned{Cells: r.cells, Caption: fmt.Sprintf("%d. %s", r.Number, shorten(r.leaves, 20))})
	}
	sheet, err := handout.Sheet(ctx, pictures, under, handout.Options{Options: render.Options{Title: printable(title), Margin: 1, Grid: true}})
	if err != nil {
		return err
	}
	write := map[string]func(io.Writer) error{"png": sheet.WritePNG, "svg": sheet.WriteSVG, "pdf": sheet.WritePDF}
	return a.save(ctx, f.output.path, write[f.output.to])
}
