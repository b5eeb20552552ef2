package tui

import (
	"math/big"
	"strings"
	"testing"

	tea "charm.land/bubbletea/v2"

	"github.com/petri-life/petri/pattern"
)

func watchUnder(t *testing.T, picture, notation string) *viewer {
	v := watch(t, picture, "")
	v.keys("u" + notation + "\r")
	return v
}

// drawn returns the rows of the board that are not blank.
func (v *viewer) drawn() (rows []string) {
	for _, line := range v.boardLines() {
		if line = strings.TrimRight(line, " "); line != "" {
			rows = append(rows, line)
		}
	}
	return rows
}

func (v *viewer) clickOn(symbol rune) {
	for row, line := range v.boardLines() {
		if before, _, ok := strings.Cut(line, string(symbol)); ok {
			v.send(tea.MouseClickMsg{X: len([]rune(before)), Y: row + headerRows, Button: tea.MouseLeft})
			return
		}
	}
	v.t.Fatalf("there is no %c to click on", symbol)
}

func TestRowsOfHexagonsAreShiftedAndCanBeHit(t *testing.T) {
	v := watchUnder(t, "O\nO\nO", "B2/S34H")
	if rows := v.drawn(); len(rows) != 3 || rows[0] != " "+rows[1] || rows[1] != " "+rows[2] {
		t.Errorf("a column of hexagons is drawn as %q", rows)
	}
	if v.clickOn('█'); v.frame.population.Int64() != 2 {
		t.Errorf("a click on a hexagon leaves %v cells", v.frame.population)
	}
}

func TestTrianglesPointTheirOwnWay(t *testing.T) {
	v := watchUnder(t, "OOO", "TriLife")
	if rows := v.drawn(); len(rows) != 1 || strings.TrimSpace(rows[0]) != "▼▲▼" {
		t.Errorf("three triangles are drawn as %q", rows)
	}
	if v.clickOn('▲'); strings.TrimSpace(v.drawn()[0]) != "▼ ▼" {
		t.Errorf("a click on the middle one leaves %q", v.drawn())
	}
}

func TestStatesAreDrawnInColourOrAsDigits(t *testing.T) {
	v := watchUnder(t, "O", "WireWorld")
	if !strings.Contains(strings.Join(v.drawn(), ""), "38;2;77;178;255") {
		t.Error("an electron's head is not in its colour")
	}
	v.Plain = true
	v.send(tea.KeyPressMsg{Code: 'D', Text: "D"})
	v.clickOn('1')
	if state := pattern.At(v.work.Flat(), new(big.Int), new(big.Int)); state != 3 || strings.TrimSpace(v.drawn()[0]) != "33" || !strings.Contains(v.status(), "(wire)") {
		t.Errorf("drawing wire gives state %d, %q and %q", state, v.drawn(), v.status())
	}
}

func TestALiveBackgroundIsMentioned(t *testing.T) {
	if footer := watchUnder(t, "O", "AntiLife").status(); !strings.Contains(footer, "background is alive") {
		t.Errorf("the footer is %q", footer)
	}
}

func TestAWireShowsItsDirection(t *testing.T) {
	v := watch(t, "O", "")
	v.keys("lwire-crossing\r")
	if drawn := strings.Join(v.drawn(), ""); strings.Count(drawn, "←") != 4 {
		t.Errorf("four wires that point west are drawn as %q", drawn)
	}
	v.Plain = true
	if rows := v.drawn(); len(rows) != 5 || strings.TrimSpace(rows[2]) != "→d→9pp→9↑a" {
		t.Errorf("without colour the wires are %q", rows)
	}
}

func TestRangeRulesAreDrawnOnTheirOwnGrids(t *testing.T) {
	if rows := watchUnder(t, "O\nO", "Hexagonal Bugs").drawn(); len(rows) != 2 || rows[0] != " "+rows[1] {
		t.Errorf("a column of hexagons is drawn as %q", rows)
	}
	if rows := watchUnder(t, "OOO", "Triangular Bugs").drawn(); len(rows) != 1 || strings.TrimSpace(rows[0]) != "▼▲▼" {
		t.Errorf("three triangles are drawn as %q", rows)
	}
}

func TestRulesAreListedAndFoundByTheirGroup(t *testing.T) {
	for _, typed := range []string{"von neumann", "maszyny"} {
		v := watch(t, "O", "")
		v.keys("u" + typed)
		if lines := v.choiceLines()[1:]; len(lines) != 3 || !strings.Contains(lines[2], "Hutton32  Von Neumann's machines") {
			t.Errorf("%q finds %q", typed, lines)
		}
	}
}
