package main

import (
	"fmt"
	"os"
	"os/exec"
	"slices"
	"strings"
	"time"
)

// gardens decides every grid of a table. Our time is the whole process's. The peer's is
// CaDiCaL's alone, without the script that encodes the grid for it.
func gardens(cases, baseline input) func(*lab) (trial, trial, error) {
	return func(l *lab) (ours, peer trial, err error) {
		path, err := cases(l)
		if err != nil {
			return ours, peer, err
		}
		script, err := baseline(l)
		if err != nil {
			return ours, peer, err
		}
		table, err := os.ReadFile(path)
		if err != nil {
			return ours, peer, err
		}
		var times []time.Duration
		for _, line := range strings.Split(strings.TrimSpace(string(table)), "\n")[1:] {
			fields := strings.Split(line, "\t")
			if len(fields) < 3 {
				return ours, peer, fmt.Errorf("%s: %.40q has no grid", path, line)
			}
			one, other, err := l.garden(script, fields[2], fields[1])
			if err != nil {
				return ours, peer, fmt.Errorf("%s: %w", fields[0], err)
			}
			times = append(times, one.time)
			ours.time, ours.memory, peer.time = ours.time+one.time, max(ours.memory, one.memory), peer.time+other
		}
		if len(times) == 0 {
			return ours, peer, fmt.Errorf("%s has no cases", path)
		}
		slices.Sort(times)
		ours.answer = fmt.Sprintf("%d verdicts; our median %s, worst %s", len(times), brief(times[len(times)/2]), brief(slices.Max(times)))
		peer.answer = ours.answer // each verdict has been compared already
		return ours, peer, nil
	}
}

// garden times one grid, on which both programs must give the known verdict.
func (l *lab) garden(script, rows, verdict string) (ours trial, peer time.Duration, err error) {
	ours, ourVerdict, err := l.best(l.petri, "eden", rows)
	if err != nil {
		return ours, 0, err
	}
	var seconds strings.Builder
	command := exec.Command("python3", script)
	command.Stdin, command.Stderr = strings.NewReader(rows), &seconds
	peerVerdict, err := command.Output()
	if err != nil {
		return ours, 0, fmt.Errorf("%v: %w %s", command, err, &seconds)
	}
	if strings.TrimSpace(string(ourVerdict)) != verdict || strings.TrimSpace(string(peerVerdict)) != verdict {
		return ours, 0, fmt.Errorf("the grid is %s, but Petri says %q and its peer %q", verdict, ourVerdict, peerVerdict)
	}
	peer, err = time.ParseDuration(strings.TrimSpace(seconds.String()) + "s")
	return ours, peer, err
}
