// Package tui is the terminal viewer.
//
// The model never touches the pattern. It hands jobs, one at a time, to a command that
// runs on another goroutine and answers with a frame, so keys work whatever is running.
package tui

import (
	"context"
	"errors"
	"math/big"
	"time"

	tea "charm.land/bubbletea/v2"

	"github.com/petri-life/petri/app/internal/source"
	"github.com/petri-life/petri/app/internal/workspace"
	"github.com/petri-life/petri/internal/parallel"
	"github.com/petri-life/petri/pattern"
)

// Options are what the viewer needs from the command.
type Options struct {
	Opening source.Options // for the patterns that the user opens
	// Clean makes text from a file safe to show.
	Clean func(string) string
	Seed  uint64 // of the first random fill
	Plain bool   // use no colour
}

// A Model is the viewer's state, as a Bubble Tea program.
type Model struct {
	Options
	ctx  context.Context
	work *workspace.Workspace // only jobs use it

	columns, rows int
	camera        camera
	slicer        slicer // in place of the camera, in three dimensions
	frame         frame
	running       bool
	speed         int
	help          bool
	prompt        *prompt
	drag          *position // where the mouse last drew, or began to select
	selecting     bool      // or else the mouse draws
	selection     pattern.Rect
	brush         uint8 // the state to draw in
	notice        string

	queue     []job
	busy      bool
	interrupt context.CancelFunc // ends the running job, if that only steps
	ticks     int                // numbers the tick that is awaited
}

// A job uses the workspace, and may have something to say.
type job struct {
	do    func(*task) (notice string, err error)
	fit   bool // bring the whole pattern into view afterwards
	yield bool // it may be cut short when a key is pressed
}

// A task is what a job works with.
type task struct {
	*workspace.Workspace
	ctx       context.Context
	selection pattern.Rect // as it is when the job starts; the job may move it
}

type (
	// done is a job's answer.
	done struct {
		job
		frame    frame
		moved    bool         // whether the frame's camera is a new one
		from, to pattern.Rect // the selection, before and after
		notice   string
		err      error
		took     time.Duration
	}
	tick int
)

// New returns a viewer of a workspace, paused.
func New(ctx context.Context, w *workspace.Workspace, o Options) *Model {
	return &Model{
		Options: o, ctx: ctx, work: w, speed: firstSpeed, brush: 1,
		camera: camera{x: new(big.Int), y: new(big.Int)}, slicer: slicer{axis: 2}, queue: []job{{fit: true}},
	}
}

// Init waits for the terminal's size.
func (m *Model) Init() tea.Cmd { return nil }

// Update takes a message.
func (m *Model) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	var cmd tea.Cmd
	switch msg := msg.(type) {
	case tea.WindowSizeMsg:
		m.columns, m.rows = msg.Width, msg.Height
		m.ask(job{})
	case tea.KeyPressMsg:
		cmd = m.press(msg)
	case tea.PasteMsg:
		if m.prompt != nil {
			m.prompt.edit(tea.PasteMsg{Content: m.Clean(msg.Content)})
		}
	case tea.MouseMsg:
		m.point(msg)
	case done:
		cmd = m.finish(msg)
	case tick:
		if int(msg) == m.ticks && m.running && !m.busy && len(m.queue) == 0 {
			m.queue = append(m.queue, stepping(speedAt(m.speed).generations))
		}
	}
	return m, tea.Batch(cmd, m.next())
}

// ask queues a job, and hurries the running one out of its way.
func (m *Model) ask(j job) {
	if redraw := j.do == nil && !j.fit; !redraw || len(m.queue) == 0 {
		m.queue = append(m.queue, j)
	}
	if m.interrupt != nil {
		m.interrupt()
	}
}

// change queues a job that has nothing to say.
func (m *Model) change(do func(*workspace.Workspace) error) {
	m.ask(job{do: func(t *task) (string, error) { return "", do(t.Workspace) }})
}

func stepping(generations *big.Int) job {
	return job{yield: true, do: func(t *task) (string, error) {
		return "", t.Advance(t.ctx, generations)
	}}
}

// next starts the first job in the queue, if none is running.
func (m *Model) next() tea.Cmd {
	if m.busy || len(m.queue) == 0 || m.columns == 0 {
		return nil
	}
	j, w, eye, columns, rows := m.queue[0], m.work, m.camera, m.columns, m.boardRows()
	ctx, cancel := context.WithCancel(m.ctx)
	if m.queue, m.busy = m.queue[1:], true; j.yield {
		m.interrupt = cancel
	}
	t := &task{w, ctx, m.selection}
	return func() tea.Msg {
		defer cancel()
		answer, start := done{job: j, from: t.selection}, time.Now()
		if j.do != nil {
			answer.err = parallel.Guarded(func() (err error) {
				answer.notice, err = j.do(t)
				return err
			})()
		}
		if f := w.Flat(); f != nil {
			if answer.moved = j.fit && answer.err == nil; answer.moved {
				eye = eye.fit(f.Bounds().Union(pattern.Area(f.Board())), columns, rows)
			}
			// Traffic draws itself out of the bottom of the screen.
			if row, seen := f.LatestRow(), eye.view(columns, rows).Cells(); j.do != nil && !row.Empty() && row.Intersect(seen).Empty() {
				eye.y, answer.moved = new(big.Int).Sub(row.Y, new(big.Int).Rsh(seen.Height, 2)), true
			}
		}
		answer.frame = frameOf(w, eye, eye.view(columns, rows))
		answer.to, answer.took = t.selection, time.Since(start)
		return answer
	}
}

func (m *Model) finish(answer done) tea.Cmd {
	if now, before := answer.frame.solid, m.frame.solid; now != nil && (answer.fit || before == nil || before.Size() != now.Size()) {
		m.slicer.find(now)
	}
	m.busy, m.interrupt, m.frame = false, nil, answer.frame
	m.selecting = m.selecting && m.frame.solid == nil
	if int(m.brush) >= len(m.frame.colours) {
		m.brush = 1
	}
	if answer.moved {
		m.camera = answer.frame.eye
	}
	if m.selection == answer.from { // unless the user has made another meanwhile
		m.selection = answer.to
	}
	if answer.err != nil && !errors.Is(answer.err, context.Canceled) {
		m.notice, m.running = answer.err.Error(), false
	} else if answer.notice != "" {
		m.notice = answer.notice
	}
	if !m.running {
		return nil
	}
	m.ticks++
	awaited := tick(m.ticks)
	return tea.Tick(max(speedAt(m.speed).interval-answer.took, 0), func(time.Time) tea.Msg { return awaited })
}

// A speed is how many generations a frame takes, and how often frames come.
type speed struct {
	generations *big.Int
	interval    time.Duration
}

// Speeds rise through frame rates, and then double the generations in a frame.
var frameRates = []int{1, 2, 5, 10, 20, 30}

const firstSpeed, lastSpeed = 3, 205

func speedAt(level int) speed {
	rate := min(level, len(frameRates)-1)
	return speed{new(big.Int).Lsh(big.NewInt(1), uint(level-rate)), time.Second / time.Duration(frameRates[rate])}
}
