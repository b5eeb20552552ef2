package tui

import (
	"fmt"
	"strings"

	"github.com/petri-life/petri/app/internal/workspace"
	"github.com/petri-life/petri/eden"
)

// question pauses for one that may take long, which a key that does anything cuts short.
func (m *Model) question(answer func(*task) (string, error)) {
	m.running, m.notice = false, "Working; Space or an arrow cancels."
	m.ask(job{yield: true, do: answer})
}

func (m *Model) identify() {
	m.question(func(t *task) (string, error) {
		id, err := t.Identify(t.ctx)
		if err != nil {
			return "", err
		}
		var objects []string
		for _, object := range id.Objects {
			objects = append(objects, fmt.Sprintf("%d × %s", object.Count, t.ObjectName(t.ctx, object.Apgcode)))
		}
		return id.Sentence() + " " + strings.Join(objects, ", "), nil
	})
}

func (m *Model) eden() {
	m.question(func(t *task) (string, error) {
		found, err := t.Eden(t.ctx, t.selection)
		return map[eden.Verdict]string{
			eden.Evolved: "It could have evolved: some pattern becomes it in one generation.",
			eden.Created: "It is a Garden of Eden: no pattern becomes it.",
		}[found.Verdict], err
	})
}

func (m *Model) explain(at position) {
	m.ask(job{do: func(t *task) (string, error) {
		fate, err := t.Explain(at.x, at.y)
		if err != nil {
			return "", err
		}
		now, next := workspace.DescribeFate(fate, t.Flat().Compiled)
		return fmt.Sprintf("This cell %s; next it %s. %s", now, next, workspace.DescribeTurn(t.Flat().Compiled, t.Generation())), nil
	}})
}
