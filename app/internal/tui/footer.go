package tui

import (
	"fmt"
	"strings"

	"charm.land/lipgloss/v2"

	"github.com/petri-life/petri/app/internal/workspace"
	"github.com/petri-life/petri/internal/outcome"
)

// footer returns the bottom lines. Any beyond the first cover the board, which keeps its size.
func (m *Model) footer() []string {
	switch {
	case m.prompt != nil:
		return []string{m.prompt.input.View()}
	case m.help:
		return []string{" Any key closes this."}
	case m.notice != "":
		return m.wrap(m.notice)
	case !m.frame.held.Empty():
		return m.wrap("Arrows move it, T and M turn it, Enter or a click places it, Esc lets go.")
	}
	const hint = "   ? keys"
	return []string{shorten(m.Clean(m.status()), m.columns-len(hint)) + hint}
}

// wrap breaks a message into lines, as many as there are below the header.
func (m *Model) wrap(message string) []string {
	lines := strings.Split(lipgloss.Wrap(strings.TrimSpace(m.Clean(message)), max(m.columns-2, 1), ""), "\n")
	for i := range lines {
		lines[i] = " " + lines[i]
	}
	if room := m.boardRows() + footerRows; len(lines) > room {
		lines = append(lines[:room-1], shorten(lines[room-1]+"…", m.columns))
	}
	return lines
}

// shorten cuts text that is wider than some columns, and ends it with an ellipsis.
func shorten(text string, columns int) string {
	if lipgloss.Width(text) <= columns {
		return text
	}
	return lipgloss.NewStyle().MaxWidth(max(columns-1, 1)).Render(text) + "…"
}

// status has the brush and the readings last, since a narrow window cuts the end.
func (m *Model) status() string {
	parts := describePace(m.running, m.speed)
	if m.frame.solid != nil {
		parts = append(parts, m.slicer.describe(m.frame.solid), "< > slices")
	} else if m.camera.zoom > 1 {
		parts = append(parts, fmt.Sprintf("Scale 1:2^%d", m.camera.zoom-1))
	}
	if !m.selection.Empty() {
		parts = append(parts, fmt.Sprint("Selected ", m.selection))
	} else if m.selecting {
		parts = append(parts, "The mouse selects")
	}
	if ending := describeEnding(m.frame.ending); ending != "" {
		parts = append(parts, ending)
	}
	if m.frame.blinks {
		parts = append(parts, "The background blinks; what differs from it is shown.")
	} else if m.frame.holes {
		parts = append(parts, "The background is alive; holes are shown.")
	}
	if m.frame.colours != nil {
		brush := fmt.Sprint("Draws state ", m.brush)
		if names := m.frame.names; names != nil && names[m.brush].Name != "" {
			brush += " (" + names[m.brush].Name + ")"
		}
		parts = append(parts, brush)
	}
	if m.frame.readings != "" {
		parts = append(parts, m.frame.readings)
	}
	return strings.Join(parts, "   ")
}

func describePace(running bool, speed int) []string {
	state, pace := "Paused", fmt.Sprintf("%d/s", frameRates[min(speed, len(frameRates)-1)])
	if running {
		state = "Running"
	}
	if doublings := speed - len(frameRates) + 1; doublings > 0 {
		pace = fmt.Sprintf("2^%d a frame", doublings)
	}
	return []string{" " + state, "Speed " + pace}
}

func describeEnding(e workspace.Ending) string {
	switch e.Kind {
	case outcome.Extinct:
		return "It has died out."
	case outcome.StillLife:
		return "It stands still."
	case outcome.Oscillator:
		return fmt.Sprintf("It cycles with period %d.", e.Period)
	case outcome.Spaceship:
		return fmt.Sprintf("It travels with period %d.", e.Period)
	}
	return ""
}
