package main

import (
	"encoding/json"
	"fmt"
)

// soups times a census. bgolly makes none, so its time on another input is the yardstick,
// and the answer is the number of blocks.
func soups(count int, yardstick input, generations uint64) func(*lab) (trial, trial, error) {
	return func(l *lab) (ours, peer trial, err error) {
		ours, output, err := l.best(l.petri, "census", "--soups", fmt.Sprint(count), "--seed", "bench", "--threads", fmt.Sprint(l.threads), "--json")
		if err != nil {
			return ours, peer, err
		}
		var report struct{ Objects map[string]int }
		if err := json.Unmarshal(output, &report); err != nil {
			return ours, peer, err
		}
		path, err := yardstick(l)
		if err != nil {
			return ours, peer, err
		}
		peer, _, err = l.best("bgolly", append([]string{"-q", "-q"}, append(quickLife(generations), path)...)...)
		ours.answer = fmt.Sprint(report.Objects["xs4_33"], " blocks")
		peer.answer = ours.answer
		return ours, peer, err
	}
}
