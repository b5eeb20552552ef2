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

	"github.com/petri-life/petri/app/internal/workspace"
	"github.com/petri-life/petri/format"
	"github.com/petri-life/petri/internal/parallel"
	"github.com/petri-life/petri/library"
	"github.com/petri-life/petri/pattern"
	"github.com/petri-life/petri/render"
)

// Options are what the viewer needs from the command.
type Options struct {
	// Open reads a pattern by the name that a user gives.
	Open func(name string) (*format.File, error)
	// Clean makes text from a file safe to show.
	Clean func(string) string
	Seed  uint64 // of the first random fill
	Plain bool   // use no colour
}

// A Model is the viewer's state, as a Bubble Tea program.
type Model struct {
	Options
	ctx  context.Context
	dish *workspace.Dish // only jobs use it

	columns, rows int
	camera        camera
	frame         frame
	running       bool
	speed         int
	help          bool
	prompt        *prompt
	pen           *pen
	brush         uint8 // the state to draw in
	notice        string

	queue     []job
	busy      bool
	interrupt context.CancelFunc // ends the running job, if that only steps
	ticks     int                // numbers the tick that is awaited
}

// A job changes the dish, and may have something to say.
type job struct {
	do    func(ctx context.Context, d *workspace.Dish) (notice string, err error)
	fit   bool // bring the whole pattern into view afterwards
	yield bool // it may be cut short when a key is pressed
}

// A frame is all that the screen shows of the dish.
type frame struct {
	eye                    camera
	view                   render.View
	shares                 []float32
	area                   pattern.Rect
	generation, population *big.Int
	name, rule             string
	ending                 workspace.Ending
	readings               string
	look
}

type (
	// done is a job's answer.
	done struct {
		frame  frame
		fitted *camera
		notice string
		err    error
		took   time.Duration
	}
	tick int
)

// New returns a viewer of a dish, paused.
func New(ctx context.Context, d *workspace.Dish, o Options) *Model {
	return &Model{Options: o, ctx: ctx, dish: d, speed: firstSpeed, brush: 1, camera: camera{x: new(big.Int), y: new(big.Int)}, queue: []job{{fit: true}}}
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
			m.prompt.insert(m.Clean(msg.Content))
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

func stepping(generations *big.Int) job {
	return job{yield: true, do: func(ctx context.Context, d *workspace.Dish) (string, error) { return "", d.Run(ctx, generations) }}
}

// next starts the first job in the queue, if none is running.
func (m *Model) next() tea.Cmd {
	if m.busy || len(m.queue) == 0 || m.columns == 0 {
		return nil
	}
	j, d, eye, columns, rows := m.queue[0], m.dish, m.camera, m.columns, m.boardRows()
	ctx, cancel := context.WithCancel(m.ctx)
	if m.queue, m.busy = m.queue[1:], true; j.yield {
		m.interrupt = cancel
	}
	return func() tea.Msg {
		defer cancel()
		var answer done
		start := time.Now()
		if j.do != nil {
			answer.err = parallel.Guarded(func() (err error) {
				answer.notice, err = j.do(ctx, d)
				return err
			})()
		}
		if j.fit && answer.err == nil {
			eye = eye.fit(d.Bounds().Union(d.Area()), columns, rows)
			answer.fitted = &eye
		}
		// Traffic draws itself out of the bottom of the screen.
		if row, seen := d.LatestRow(), eye.view(columns, rows).Cells(); j.do != nil && !row.Empty() && row.Intersect(seen).Empty() {
			eye.y = new(big.Int).Sub(row.Y, new(big.Int).Rsh(seen.Height, 2))
			answer.fitted = &eye
		}
		view, file := eye.view(columns, rows), d.File()
		answer.frame = frame{eye, view, view.Density(d.Universe), pattern.Extent(d.Board()), file.Generation, d.Living().Population(), file.Name, describeRule(file), d.Ending(), describeReadings(d), lookAt(d, view)}
		answer.took = time.Since(start)
		return answer
	}
}

func (m *Model) finish(answer done) tea.Cmd {
	m.busy, m.interrupt, m.frame = false, nil, answer.frame
	if int(m.brush) >= len(m.frame.colours) {
		m.brush = 1
	}
	if answer.fitted != nil {
		m.camera = *answer.fitted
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

// matches returns the built-in patterns that some words find.
func matches(words string) []library.Entry { return library.Search(library.BuiltIn(), words) }
