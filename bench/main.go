// Command bench times Petri beside its peers in one run, checks that they agree,
// and prints the ratios as a table. Run it from the root of the checkout:
//
//	go run ./bench [-only REGEXP] [-runs N] [-threads N] [-engine NAME]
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
	"time"
)

// A lab is what the cases run in.
type lab struct {
	dir, petri  string // a scratch folder, and the command built into it
	data, golly string // where the large patterns and Golly's are
	runs        int
	threads     int
	engine      string
}

// A trial is one program's best time on a case, and what it found.
type trial struct {
	time   time.Duration
	memory int64 // peak bytes; 0 if not measured
	answer string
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
	flag.IntVar(&l.runs, "runs", 3, "take the best of this many runs")
	flag.IntVar(&l.threads, "threads", 1, "threads for Petri")
	flag.StringVar(&l.engine, "engine", "auto", "engine for Petri")
	flag.StringVar(&l.data, "data", filepath.Join("..", "shared", "data"), "the `folder` of test data")
	flag.StringVar(&l.golly, "golly", "/usr/share/golly/Patterns", "Golly's Patterns `folder`")
	flag.Parse()
	var err error
	if *steps > 0 {
		err = l.printStepTime(flag.Arg(0), *steps)
	} else {
		err = l.printTable(*only)
	}
	if err != nil {
		log.Fatal(err)
	}
}

func (l *lab) printTable(only string) error {
	chosen, err := regexp.Compile(only)
	if err != nil {
		return err
	}
	if l.dir, err = os.MkdirTemp("", "petri-bench"); err != nil {
		return err
	}
	defer os.RemoveAll(l.dir)
	l.petri = filepath.Join(l.dir, "petri.exe")
	if text, err := exec.Command("go", "build", "-o", l.petri, "github.com/petri-life/petri").CombinedOutput(); err != nil {
		return fmt.Errorf("building petri: %w\n%s", err, text)
	}
	fmt.Println("| Case | Peer | Petri | Ratio | Target | Peer's memory | Petri's memory | Answer |")
	fmt.Println("|---|--:|--:|--:|--:|--:|--:|---|")
	var failures []error
	for _, b := range benchmarks() {
		if chosen.MatchString(b.name) {
			failures = append(failures, l.printRow(b))
		}
	}
	return errors.Join(failures...)
}

func (l *lab) printRow(b benchmark) error {
	ours, peer, err := b.run(l)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		log.Printf("skipping %s: %v", b.name, err)
		return nil
	case err != nil:
		return fmt.Errorf("%s: %w", b.name, err)
	case ours.answer != peer.answer:
		return fmt.Errorf("%s: Petri found %s, and its peer %s", b.name, ours.answer, peer.answer)
	}
	fmt.Printf("| %s | %s | %s | %.1f× | %g× | %s | %s | %s |\n", b.name, brief(peer.time), brief(ours.time),
		peer.time.Seconds()/ours.time.Seconds(), b.target, megabytes(peer.memory), megabytes(ours.memory), ours.answer)
	return nil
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
