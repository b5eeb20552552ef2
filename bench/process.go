package main

import (
	"bytes"
	"fmt"
	"os/exec"
	"time"
)

// runOnce runs a program, and returns its time, peak memory and output.
func runOnce(program string, args ...string) (trial, []byte, error) {
	command := exec.Command(program, args...)
	var complaints bytes.Buffer
	command.Stderr = &complaints
	start := time.Now()
	output, err := command.Output()
	if err != nil {
		return trial{}, nil, fmt.Errorf("%v: %w %s", command, err, &complaints)
	}
	state := command.ProcessState
	return trial{time: time.Since(start), processor: state.UserTime() + state.SystemTime(), memory: peakMemory(state)}, output, nil
}

// best returns the quickest of several runs.
func (l *lab) best(program string, args ...string) (best trial, output []byte, err error) {
	for run := range l.runs {
		var t trial
		if t, output, err = runOnce(program, args...); err != nil {
			return t, nil, err
		}
		if run == 0 || t.time < best.time {
			best = t
		}
	}
	return best, output, nil
}
