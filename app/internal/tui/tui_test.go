package tui

import (
	"math/big"
	"path/filepath"
	"strings"
	"testing"
	"unicode"

	tea "charm.land/bubbletea/v2"

	"github.com/petri-life/petri/app/internal/workspace"
	"github.com/petri-life/petri/format"
	"github.com/petri-life/petri/internal/patterntest"
	"github.com/petri-life/petri/pattern"
	"github.com/petri-life/petri/universe"
)

// A viewer is a model that is driven by hand, on a screen of 100 by 22.
type viewer struct {
	*Model
	t    *testing.T
	quit bool
}

func watch(t *testing.T, picture, name string) *viewer {
	return watchFile(t, &format.File{Cells: patterntest.Picture(picture), Name: name})
}

func watchFile(t *testing.T, file *format.File) *viewer {
	w, err := workspace.New(file, universe.Options{})
	if err != nil {
		t.Fatal(err)
	}
	clean := func(text string) string { return strings.Join(strings.FieldsFunc(text, unicode.IsControl), "") }
	v := &viewer{Model: New(t.Context(), w, Options{Clean: clean}), t: t}
	v.send(tea.WindowSizeMsg{Width: 100, Height: 22})
	return v
}

// send delivers a message and all that follow from it, apart from the clock's ticks.
func (v *viewer) send(msg tea.Msg) {
	var commands []tea.Cmd
	switch msg := msg.(type) {
	case tea.BatchMsg:
		commands = msg
	case tea.QuitMsg:
		v.quit = true
	default:
		_, cmd := v.Update(msg)
		commands = append(commands, cmd)
	}
	for _, cmd := range commands {
		if cmd != nil {
			if next := cmd(); next != tea.Msg(tick(v.ticks)) {
				v.send(next)
			}
		}
	}
}

func (v *viewer) keys(text string) {
	for _, r := range text {
		key := tea.KeyPressMsg{Code: r, Text: string(r)}
		if r == '\r' {
			key = tea.KeyPressMsg{Code: tea.KeyEnter}
		}
		v.send(key)
	}
}

func (v *viewer) shows(wanted ...string) {
	v.t.Helper()
	for _, text := range wanted {
		if screen := v.View().Content; !strings.Contains(screen, text) {
			v.t.Fatalf("no %q on the screen:\n%s", text, screen)
		}
	}
}

func TestItStepsAndSaysHowTheRunEnds(t *testing.T) {
	for picture, ending := range map[string]string{
		"OOO": "cycles with period 2", "OO O.": "stands still", "OO": "died out", ".O. ..O OOO": "travels with period 4",
	} {
		v := watch(t, picture, "")
		v.keys("nnNN")
		v.shows("Generation 4 ", ending)
	}
}

func TestSpaceRunsAndPausesAndSpeedDoubles(t *testing.T) {
	v := watch(t, "OOO", "")
	v.keys(strings.Repeat("+", 12) + " ")
	v.send(tick(v.ticks))
	v.shows("Running", "2^10 a frame", "Generation 1,024", "period 2")
	v.keys(" ")
	v.send(tick(v.ticks))
	v.shows("Paused", "Generation 1,024")
}

func TestAKeyCutsALongStepShort(t *testing.T) {
	v := watch(t, "", "")
	v.keys("r")
	v.queue = append(v.queue, stepping(new(big.Int).Lsh(big.NewInt(1), 60)))
	running := v.next()
	v.keys("f")
	v.send(running())
	v.shows("Generation 0 ")
}

func TestTheMouseDrawsWithoutGapsAndErasesFromALiveCell(t *testing.T) {
	v := watch(t, "", "")
	drag := func(fromX, toX int) {
		v.send(tea.MouseClickMsg{X: fromX, Y: 11, Button: tea.MouseLeft})
		v.send(tea.MouseMotionMsg{X: toX, Y: 11, Button: tea.MouseLeft})
		v.send(tea.MouseReleaseMsg{X: toX, Y: 11})
	}
	drag(50, 61)
	patterntest.AssertSame(t, v.work.Flat(), patterntest.Picture("OOOOOO"))
	drag(56, 52)
	patterntest.AssertSame(t, v.work.Flat(), patterntest.Picture("O...OO"))
	v.shows("██      ████")
}

func TestRandomClearRuleLibraryAndSave(t *testing.T) {
	v := watch(t, "", "")
	v.keys("r")
	if v.frame.population.Int64() < 200 {
		t.Errorf("a random fill has %v cells", v.frame.population)
	}
	v.keys("c")
	v.shows("Population 0 ")
	v.keys("lszybowiec\runasiona\r")
	v.shows("Population 5 ", "Seeds", "Glider")
	v.keys("uB9\r")
	v.shows("cannot occur", "Seeds")
	path := filepath.Join(t.TempDir(), "saved.rle")
	v.keys("s" + path + "\rns" + path + "\rno\r")
	if file, err := format.ReadFile(path, format.Options{}); err != nil || file.Rule.String() != "B2/S" || !pattern.Equal(file.Cells, patterntest.Picture(".O. ..O OOO")) {
		t.Errorf("saved %+v, %v", file, err)
	}
	v.keys("?")
	v.shows("fill at random")
	if v.keys("qq"); !v.quit {
		t.Error("q did not quit")
	}
}

func TestItZoomsPansAndFollowsAResize(t *testing.T) {
	v := watch(t, "OO OO", "")
	v.shows("████")
	v.keys("oo")
	if !strings.ContainsFunc(v.View().Content, func(r rune) bool { return unicode.Is(unicode.Braille, r) }) {
		t.Error("no braille when zoomed out")
	}
	for range 9 {
		v.send(tea.KeyPressMsg{Code: tea.KeyRight})
	}
	if strings.ContainsFunc(v.View().Content, func(r rune) bool { return unicode.Is(unicode.Braille, r) }) {
		t.Error("the block is still in view")
	}
	for _, size := range []tea.WindowSizeMsg{{Width: 1, Height: 1}, {Width: 30, Height: 8}} {
		v.send(size)
		v.keys("f")
	}
	if v.shows("████"); strings.Count(v.View().Content, "\n") != 7 {
		t.Errorf("the screen is not 8 rows:\n%s", v.View().Content)
	}
}

func TestANameStaysText(t *testing.T) {
	v := watch(t, "O", "<b>\x1b]0;owned\a")
	if v.shows("<b>]0;owned"); strings.Contains(v.View().Content, "\x1b]") {
		t.Error("an escape code reached the screen")
	}
}

func TestAModelStartsByItselfAndIsCounted(t *testing.T) {
	v := watch(t, "OOO", "")
	v.keys("uepidemic,infected=0\r")
	v.shows("Z brings yours back")
	v.keys("]")
	v.shows("susceptible 39,999, infected 1,")
	v.keys("utraffic,speed=1,slowdown=0\r" + strings.Repeat("n", 300))
	v.shows("flow 0.2")
	if latest := v.work.Flat().LatestRow(); latest.Intersect(v.frame.view.Cells()).Empty() {
		t.Errorf("the latest row, %v, is out of sight", latest)
	}
}

// dragOver drags the mouse between two cells, at the closest zoom.
func (v *viewer) dragOver(button tea.MouseButton, fromX, fromY, toX, toY int) {
	at := func(x, y int) tea.Mouse {
		return tea.Mouse{X: 2 * (x - int(v.frame.view.X.Int64())), Y: y - int(v.frame.view.Y.Int64()) + headerRows, Button: button}
	}
	v.send(tea.MouseClickMsg(at(fromX, fromY)))
	v.send(tea.MouseMotionMsg(at(toX, toY)))
	v.send(tea.MouseReleaseMsg(at(toX, toY)))
}

func (v *viewer) has(picture string) {
	v.t.Helper()
	patterntest.AssertSame(v.t, v.work.Flat(), patterntest.Picture(picture))
}

func TestUndoRedoAndGoingBack(t *testing.T) {
	v := watch(t, "OO", "")
	v.dragOver(tea.MouseLeft, 2, 0, 3, 0)
	v.keys("nnb")
	v.shows("Generation 1 ", "Population 6 ")
	v.keys("zzz")
	v.has("OOOO")
	v.keys("z")
	v.has("OO")
	v.keys("ycz")
	v.has("OOOO")
}

func TestASelectionIsTurnedCutAndPasted(t *testing.T) {
	v := watch(t, "OOO..O O.....", "")
	v.keys("v")
	v.dragOver(tea.MouseLeft, 0, 0, 2, 1)
	if v.shows("Selected 3x2 at (0, 0)"); !strings.Contains(v.drawn()[0], "\x1b[7m██████") {
		t.Errorf("the selection is not marked in %q", v.drawn())
	}
	v.keys("m")
	v.has("OOO..O ..O...")
	v.keys("t")
	v.has(".O...O .O.... OO....")
	v.shows("Selected 2x3 at (0, 0)")
	v.keys("xpM")
	v.has(".....O")
	v.dragOver(tea.MouseLeft, 1, 1, 1, 1)
	v.has(".....O .OO... ..O... ..O...")
	v.keys("zp")
	v.send(tea.KeyPressMsg{Code: tea.KeyLeft})
	v.keys("\r")
	v.has(".....O ...O.. ...O.. ..OO..")
}

func TestItAnswersQuestions(t *testing.T) {
	v := watch(t, ".O. ..O OOO", "")
	v.keys("w")
	v.shows("Glider: a spaceship of period 4")
	v.keys("e")
	v.shows("It could have evolved")
	v.dragOver(tea.MouseRight, 1, 0, 1, 0)
	v.shows("is alive and has 1 live neighbour; next it dies of loneliness")
	v.keys("uB/S\re") // under which nothing is ever alive again
	v.shows("It is a Garden of Eden")
}

func TestThePromptEditsAnywhereInItsLine(t *testing.T) {
	v := watch(t, "O", "")
	v.keys("u36/S23")
	v.send(tea.KeyPressMsg{Code: tea.KeyHome})
	v.send(tea.PasteMsg{Content: "B"})
	v.keys("\r")
	v.shows("HighLife")
}

func TestTheHelpFitsASmallTerminal(t *testing.T) {
	v := watch(t, "O", "")
	v.send(tea.WindowSizeMsg{Width: 80, Height: 24})
	v.keys("?")
	v.shows(v.helpLines()...)
}

func TestAPatternStaysHeldIfItCannotBeStamped(t *testing.T) {
	w, err := workspace.New(&format.File{Cells: patterntest.Picture("OO")}, universe.Options{Engine: universe.Tiles})
	if err != nil || w.Hold(patterntest.Picture("O"), pattern.Rect{}) != nil {
		t.Fatal(err)
	}
	v := watch(t, "OO", "")
	v.work = w
	v.stamp(position{new(big.Int).Lsh(big.NewInt(1), 70), new(big.Int)}) // too far for that engine
	v.send(tea.WindowSizeMsg{Width: 100, Height: 22})
	if v.has("OO"); w.Held() == nil || len(v.queue) > 0 {
		t.Errorf("it holds %v, with %d jobs to do", w.Held(), len(v.queue))
	}
}
