// Command bench times Petri beside its peers in one run, checks that they agree,
// and prints the ratios as a table. Run it from the root of the checkout:
//
//	go run ./bench [-only REGEXP] [-runs N] [-threads N] [-engine NAME] [-peers FILE]
//
// With -collection it races Golly's own patterns against the bgolly that -bgolly names.
// With -scale or -speedup it compares Petri with itself instead.
package main

import (
	"errors"
	"flag"
	"fmt"
	"io/fs"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"time"
)

// A lab is what the cases run in.
type lab struct {
	dir, petri  string // a scratch folder, and the command built into it
	data, golly string // where the large patterns and Golly's are
	peer        string // bgolly
	runs        int
	threads     int
	engine      string
	peers       []outsider
}

// A trial is one program's best time on a case, and what it found.
type trial struct {
	time      time.Duration
	processor time.Duration // its own and the system's; 0 if not measured
	memory    int64         // peak bytes; 0 if not measured
	answer    string
	task      *task // on Petri's trial, where an outsider could do the same
}

// A benchmark is a row of the table.
type benchmark struct {
	name   string
	target float64 // the peer's time over ours that we aim for
	run    func(*lab) (ours, peer trial, err error)
}

func main() {
	log.SetFlags(0)
	log.SetPrefix("bench: ")
	var l lab
	only := flag.String("only", "", "run the cases whose names match this `regexp`")
	steps := flag.Uint64("steps", 0, "time this many generations of the file that follows, without loading it, and stop")
	peers := flag.String("peers", "", "also time the outside commands that this `file` lists")
	scale := flag.Bool("scale", false, "show how Petri's time and memory grow at ten times the size")
	speedup := flag.Bool("speedup", false, "show how much faster two threads are than one")
	collection := flag.Bool("collection", false, "race Golly's collection, and print the figures of each family of rules")
	flag.StringVar(&l.peer, "bgolly", "bgolly", "the `program` to race")
	flag.IntVar(&l.runs, "runs", 3, "take the best of this many runs")
	flag.IntVar(&l.threads, "threads", 1, "threads for Petri")
	flag.StringVar(&l.engine, "engine", "auto", "engine for Petri")
	flag.StringVar(&l.data, "data", filepath.Join("..", "shared", "data"), "the `folder` of test data")
	flag.StringVar(&l.golly, "golly", "/usr/share/golly/Patterns", "Golly's Patterns `folder`")
	flag.Parse()
	chosen, err := regexp.Compile(*only)
	if err == nil && *peers != "" {
		l.peers, err = readOutsiders(*peers)
	}
	switch {
	case err != nil:
	case l.runs < 1:
		err = errors.New("-runs must be at least 1")
	case *steps > 0:
		err = l.printStepTime(flag.Arg(0), *steps)
	default:
		err = l.printTables(chosen, *collection, *scale, *speedup)
	}
	if err != nil {
		log.Fatal(err)
	}
}

func (l *lab) printTables(chosen *regexp.Regexp, collection, scale, speedup bool) (err error) {
	if l.dir, err = os.MkdirTemp("", "petri-bench"); err != nil {
		return err
	}
	defer os.RemoveAll(l.dir)
	l.petri = filepath.Join(l.dir, "petri.exe")
	if text, err := exec.Command("go", "build", "-o", l.petri, "github.com/petri-life/petri").CombinedOutput(); err != nil {
		return fmt.Errorf("building petri: %w\n%s", err, text)
	}
	if collection {
		if l.peer, err = exec.LookPath(l.peer); err == nil {
			l.peer, err = filepath.Abs(l.peer)
		}
		if err != nil {
			return err
		}
		return l.printCollection(chosen)
	}
	if !scale && !speedup {
		return l.printRatios(chosen)
	}
	if scale {
		err = l.printGrowth(chosen)
	}
	if speedup {
		err = errors.Join(err, l.printSpeedups(chosen))
	}
	return err
}

func (l *lab) printRatios(chosen *regexp.Regexp) error {
	fmt.Println("| Case | Peer | Petri | Ratio | Target | Peer's memory | Petri's memory | Answer |")
	fmt.Println("|---|--:|--:|--:|--:|--:|--:|---|")
	var failures []error
	var further strings.Builder
	for _, b := range benchmarks() {
		if !chosen.MatchString(b.name) {
			continue
		}
		ours, err := l.printRow(b)
		if failures = append(failures, failureOf(b.name, err)); err == nil {
			failures = append(failures, l.writeOutsiders(&further, b.name, ours))
		}
	}
	if further.Len() > 0 {
		fmt.Print(outsidersHeading, &further)
	}
	return errors.Join(failures...)
}

// failureOf names the case in an error. A case that lacks its input is only skipped.
func failureOf(name string, err error) error {
	switch {
	case errors.Is(err, fs.ErrNotExist):
		log.Printf("skipping %s: %v", name, err)
	case err != nil:
		return fmt.Errorf("%s: %w", name, err)
	}
	return nil
}

func (l *lab) printRow(b benchmark) (trial, error) {
	ours, peer, err := b.run(l)
	if err != nil {
		return ours, err
	}
	if ours.answer != peer.answer {
		return ours, fmt.Errorf("its peer found %s, and Petri %s", peer.answer, ours.answer)
	}
	fmt.Printf("| %s | %s | %s | %.1f× | %g× | %s | %s | %s |\n", b.name, brief(peer.time), brief(ours.time),
		peer.time.Seconds()/ours.time.Seconds(), b.target, megabytes(peer.memory), megabytes(ours.memory), ours.answer)
	return ours, nil
}

// brief writes a duration to three digits.
func brief(d time.Duration) string {
	switch {
	case d < time.Millisecond:
		return fmt.Sprintf("%.3g µs", d.Seconds()*1e6)
	case d < time.Second:
		return fmt.Sprintf("%.3g ms", d.Seconds()*1e3)
	}
	return fmt.Sprintf("%.3g s", d.Seconds())
}

func megabytes(bytes int64) string {
	if bytes == 0 {
		return ""
	}
	return fmt.Sprintf("%d MB", bytes/1e6)
}
