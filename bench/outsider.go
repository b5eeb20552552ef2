package main

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"time"
)

// An outsider is a further peer: a line of the file that -peers names, such as
//
//	quicklife  soup-.*  bgolly -m {generations} -i {generations} {file}
//
// That is a name, a regexp of whole names of cases, and a command, which no shell reads.
// In the command, {file} is the case's input, and {rle} and {mc} are uncompressed copies
// made before the clock starts; {soups} is the size of a census. If the command prints
// "population N", the last such N must be Petri's answer.
type outsider struct {
	name    string
	cases   *regexp.Regexp
	command []string
}

// A task is what a case asks for: generations of a file, or soups.
type task struct {
	path        string
	generations uint64
	perStep     bool
	soups       int
}

func readOutsiders(path string) (all []outsider, err error) {
	text, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	for i, line := range strings.Split(string(text), "\n") {
		fields := strings.Fields(line)
		if len(fields) == 0 || strings.HasPrefix(fields[0], "#") {
			continue
		}
		if len(fields) < 3 {
			return nil, fmt.Errorf("%s:%d: write a name, a regexp of cases and a command", path, i+1)
		}
		cases, err := regexp.Compile("^(?:" + fields[1] + ")$")
		if err != nil {
			return nil, fmt.Errorf("%s:%d: %w", path, i+1, err)
		}
		if !slices.ContainsFunc(benchmarks(), func(b benchmark) bool { return cases.MatchString(b.name) }) {
			return nil, fmt.Errorf("%s:%d: %q is the name of no case", path, i+1, fields[1])
		}
		all = append(all, outsider{fields[0], cases, fields[2:]})
	}
	return all, nil
}

const outsidersHeading = `
| Case | Further peer | Its time | Petri | Ratio | Its memory | Petri's memory | Its answer |
|---|---|--:|--:|--:|--:|--:|---|
`

// writeOutsiders times those that take a case, and writes a row for each.
func (l *lab) writeOutsiders(table io.Writer, name string, ours trial) error {
	var failures []error
	for _, o := range l.peers {
		if !o.cases.MatchString(name) {
			continue
		}
		theirs, err := l.timeOutsider(o, ours.task)
		if err == nil && theirs.answer != "" && theirs.answer != ours.answer {
			err = fmt.Errorf("it found %s, and Petri %s", theirs.answer, ours.answer)
		}
		if err != nil {
			failures = append(failures, fmt.Errorf("%s: %s: %w", name, o.name, err))
			continue
		}
		fmt.Fprintf(table, "| %s | %s | %s | %s | %s | %s | %s | %s |\n", name, o.name, brief(theirs.time), brief(ours.time),
			ratio(theirs.time, ours.time), megabytes(theirs.memory), megabytes(ours.memory), cmp.Or(theirs.answer, "not compared"))
	}
	return errors.Join(failures...)
}

func (l *lab) timeOutsider(o outsider, t *task) (trial, error) {
	if t == nil {
		return trial{}, errors.New("this case is neither a file nor a census, so no outside command can take it")
	}
	theirs, err := l.runOutsider(o, *t)
	if err != nil || !t.perStep {
		return theirs, err
	}
	loading, err := l.runOutsider(o, task{path: t.path})
	return trial{time: (theirs.time - loading.time) / time.Duration(t.generations), answer: theirs.answer}, err
}

var statedPopulation = regexp.MustCompile(`(?is).*population\W*(\d[\d,_]*)`)

func (l *lab) runOutsider(o outsider, t task) (trial, error) {
	values := []string{"{file}", t.path, "{generations}", fmt.Sprint(t.generations), "{soups}", fmt.Sprint(t.soups)}
	for _, extension := range []string{"rle", "mc"} {
		if mark := "{" + extension + "}"; strings.Contains(strings.Join(o.command, " "), mark) {
			copied := filepath.Join(l.dir, "copy."+extension)
			if _, _, err := runOnce(l.petri, "convert", t.path, "-o", copied); err != nil {
				return trial{}, err
			}
			values = append(values, mark, copied)
		}
	}
	var words []string
	for _, word := range o.command {
		words = append(words, strings.NewReplacer(values...).Replace(word))
	}
	theirs, output, err := l.best(words[0], words[1:]...)
	if match := statedPopulation.FindSubmatch(output); match != nil {
		theirs.answer = strings.NewReplacer(",", "", "_", "").Replace(string(match[1]))
	}
	return theirs, err
}
