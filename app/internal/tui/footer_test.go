package tui

import (
	"strings"
	"testing"

	tea "charm.land/bubbletea/v2"
)

func TestAMessageWrapsAndIsCutOnlyByTheWindow(t *testing.T) {
	const message = "The rule of weighted-ship, R1,C2,S2,B3,NW919101919, reaches far and is not one that the search knows."
	v := watch(t, "O", "")
	for width := 12; width <= 110; width++ {
		v.send(tea.WindowSizeMsg{Width: width, Height: 22})
		v.notice = message
		screen := v.View().Content
		if !strings.HasSuffix(strings.Join(strings.Fields(screen), ""), strings.ReplaceAll(message, " ", "")) || strings.Count(screen, "\n") != 21 {
			t.Fatalf("at %d columns:\n%s", width, screen)
		}
	}
	v.send(tea.WindowSizeMsg{Width: 20, Height: 4})
	if screen := v.View().Content; !strings.HasSuffix(screen, "…") || strings.Count(screen, "\n") != 3 {
		t.Errorf("in a small window:\n%s", screen)
	}
	v.send(tea.MouseClickMsg{X: 2, Y: 2, Button: tea.MouseLeft})
	v.has("O") // nothing is drawn behind the message
}

func TestTheHintOfTheKeysStays(t *testing.T) {
	v := watch(t, "O", "")
	v.keys("uJvN29\rv")
	for _, width := range []int{20, 60, 80} {
		v.send(tea.WindowSizeMsg{Width: width, Height: 22})
		v.shows("? keys")
	}
}

func TestWhyNamesTheRuleInTurn(t *testing.T) {
	v := watch(t, "OO OO", "")
	v.send(tea.WindowSizeMsg{Width: 160, Height: 22})
	v.keys("uB3/S23|B3/S12\r")
	for _, want := range []string{"B3/S23 applies now", "B3/S12 applies now"} {
		v.dragOver(tea.MouseRight, 0, 0, 0, 0)
		v.shows(want)
		v.keys("n")
	}
}
