package main

import (
	"archive/zip"
	"encoding/csv"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"math"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"time"
)

// A file of Golly's collection is a race if bgolly needs at least shortestRace for it, going by
// expected.tsv. On the others Petri may take shortGrace longer.
const (
	shortestRace = 0.25
	shortGrace   = 100 * time.Millisecond
	memoryGrace  = 60e6 // beyond twice bgolly's
)

// collectionTargets has the geometric mean that we aim for in each family.
var collectionTargets = map[string]float64{"life-like": 4, "generations": 4, "isotropic": 2, "range": 3, "tables": 2}

// An entry is a row of expected.tsv, and how it went.
type entry struct {
	file, family, generations, population, algorithm string
	race                                             bool
	ours, peer                                       trial
}

func (e entry) ratio() float64 { return e.peer.processor.Seconds() / e.ours.processor.Seconds() }

func (e entry) slower() bool {
	if e.race {
		return e.ratio() < 1
	}
	return e.ours.processor > e.peer.processor+shortGrace
}

func (e entry) larger() bool { return e.ours.memory > 2*e.peer.memory+memoryGrace }

// printCollection races the files whose family and name match, and prints a row for each
// family, and then one for each file that missed.
func (l *lab) printCollection(chosen *regexp.Regexp) error {
	entries, err := l.unpackCollection()
	if err != nil {
		return err
	}
	var failures []error
	families := map[string][]entry{}
	for _, e := range entries {
		if !chosen.MatchString(e.family + "/" + e.file) {
			continue
		}
		if err := l.race(&e); err != nil {
			failures = append(failures, fmt.Errorf("%s: %w", e.file, err))
		} else {
			families[e.family] = append(families[e.family], e)
		}
	}
	fmt.Println("| Family | Races | Geometric mean | Target | Slower | Worst | Short files | Late | Over memory |")
	fmt.Println("|---|--:|--:|--:|--:|---|--:|--:|--:|")
	var missed []entry
	for _, family := range slices.Sorted(maps.Keys(families)) {
		fmt.Println(familyRow(family, families[family]))
		missed = append(missed, those(families[family], func(e entry) bool { return e.slower() || e.larger() })...)
	}
	if len(missed) > 0 {
		fmt.Println("\n| Missed | Family | bgolly | Petri | Ratio | bgolly's memory | Petri's memory |\n|---|---|--:|--:|--:|--:|--:|")
	}
	for _, e := range missed {
		fmt.Printf("| %s | %s | %s | %s | %.2f× | %s | %s |\n", e.file, e.family, brief(e.peer.processor), brief(e.ours.processor),
			e.ratio(), megabytes(e.peer.memory), megabytes(e.ours.memory))
	}
	return errors.Join(failures...)
}

func those(entries []entry, wanted func(entry) bool) []entry {
	return slices.DeleteFunc(slices.Clone(entries), func(e entry) bool { return !wanted(e) })
}

func familyRow(family string, entries []entry) string {
	races, short := those(entries, func(e entry) bool { return e.race }), those(entries, func(e entry) bool { return !e.race })
	logs, least, mean, worst := 0.0, math.Inf(1), "", ""
	for _, e := range races {
		logs += math.Log(e.ratio())
		if mean = fmt.Sprintf("%.1f×", math.Exp(logs/float64(len(races)))); e.ratio() < least {
			least, worst = e.ratio(), fmt.Sprintf("%.2f× %s", e.ratio(), path.Base(e.file))
		}
	}
	return fmt.Sprintf("| %s | %d | %s | %g× | %d | %s | %d | %d | %d |", family, len(races), mean, collectionTargets[family],
		len(those(races, entry.slower)), worst, len(short), len(those(short, entry.slower)), len(those(entries, entry.larger)))
}

// unpackCollection also moves to the folder of its rules, where both programs then find them.
func (l *lab) unpackCollection() (entries []entry, err error) {
	archive, err := zip.OpenReader(filepath.Join(l.data, "golly5", "collection.zip"))
	if err != nil {
		return nil, err
	}
	defer archive.Close()
	table, err := os.Open(filepath.Join(l.data, "golly5", "expected.tsv"))
	if err != nil {
		return nil, err
	}
	defer table.Close()
	reader := csv.NewReader(table)
	reader.Comma = '\t'
	rows, err := reader.ReadAll()
	if err != nil {
		return nil, err
	}
	for _, row := range rows[1:] {
		field := func(name string) string { return row[slices.Index(rows[0], name)] }
		seconds, _ := strconv.ParseFloat(field("seconds"), 64)
		entries = append(entries, entry{
			file: field("file"), family: field("family"), generations: field("generations"), population: field("population"),
			algorithm: field("algorithm"), race: seconds >= shortestRace,
		})
	}
	if err := os.CopyFS(l.dir, archive); err != nil {
		return nil, err
	}
	return entries, os.Chdir(filepath.Join(l.dir, "Rules"))
}

func (l *lab) race(e *entry) error {
	file := filepath.Join(l.dir, "Patterns", e.file)
	ours, output, err := l.best(l.petri, "run", file, "-g", e.generations, "--threads", fmt.Sprint(l.threads), "--engine", l.engine, "--json")
	if err != nil {
		return err
	}
	var report struct{ Generation, Population json.Number }
	if err := json.Unmarshal(output, &report); err != nil {
		return err
	}
	if report.Population.String() != e.population {
		return fmt.Errorf("the population is %s, and should be %s", report.Population, e.population)
	}
	// bgolly is told the generation to stop at, and a file need not start at 0.
	e.ours = ours
	e.peer, _, err = l.best(l.peer, "-q", "-q", "-a", e.algorithm, "-s", "./", "-M", "4000", "-m", report.Generation.String(), "-i", e.generations, file)
	return err
}
