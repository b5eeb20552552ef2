package main

import (
	"encoding/json"
	"fmt"
)

// census times petri census. Its answer is the number of blocks.
func census(count int) workload {
	return func(l *lab) (trial, error) {
		ours, output, err := l.best(l.petri, "census", "--soups", fmt.Sprint(count), "--seed", "bench", "--threads", fmt.Sprint(l.threads), "--json")
		if err != nil {
			return ours, err
		}
		var report struct{ Objects map[string]int }
		err = json.Unmarshal(output, &report)
		ours.answer, ours.task = fmt.Sprint(report.Objects["xs4_33"], " blocks"), &task{soups: count}
		return ours, err
	}
}

// soups is census beside bgolly, which makes none: its time on another input is the yardstick.
func soups(count int, yardstick input, generations uint64) func(*lab) (trial, trial, error) {
	return func(l *lab) (ours, peer trial, err error) {
		if ours, err = census(count)(l); err != nil {
			return ours, peer, err
		}
		path, err := yardstick(l)
		if err != nil {
			return ours, peer, err
		}
		peer, _, err = l.best("bgolly", append([]string{"-q", "-q"}, append(quickLife(generations), path)...)...)
		peer.answer = ours.answer
		return ours, peer, err
	}
}
