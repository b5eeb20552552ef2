// Package bridge answers the browser app's requests. It is plain Go, tested natively;
// app/web/wasm only passes it bytes. app/web/src/protocol.ts has the same types.
package bridge

import (
	"archive/zip"
	"encoding/json"
	"fmt"
	"math/big"

	"github.com/petri-life/petri/app/internal/workspace"
	"github.com/petri-life/petri/format"
	"github.com/petri-life/petri/internal/parallel"
	"github.com/petri-life/petri/pattern"
	"github.com/petri-life/petri/rule"
	"github.com/petri-life/petri/universe"
)

// A number crosses as a string, since JavaScript's own lose digits.
type number struct{ *big.Int }

func (n number) MarshalJSON() ([]byte, error) { return json.Marshal(n.value().String()) }

func (n *number) UnmarshalText(text []byte) error {
	const longest = 3000
	var ok bool
	if len(text) <= longest {
		n.Int, ok = new(big.Int).SetString(string(text), 10)
	}
	if !ok {
		return fmt.Errorf("%.40q is not a whole number", text)
	}
	return nil
}

func (n *number) UnmarshalJSON(quoted []byte) error {
	var text string
	if err := json.Unmarshal(quoted, &text); err != nil {
		return err
	}
	return n.UnmarshalText([]byte(text))
}

func (n number) value() *big.Int {
	if n.Int == nil {
		return new(big.Int)
	}
	return n.Int
}

type area struct {
	X      number `json:"x"`
	Y      number `json:"y"`
	Width  number `json:"width"`
	Height number `json:"height"`
}

func areaOf(r pattern.Rect) *area {
	if r.Empty() {
		return nil
	}
	return &area{number{r.X}, number{r.Y}, number{r.Width}, number{r.Height}}
}

func (a *area) rect() pattern.Rect {
	if a == nil {
		return pattern.Rect{}
	}
	return pattern.Rect{X: a.X.value(), Y: a.Y.value(), Width: a.Width.value(), Height: a.Height.value()}
}

// A request has the fields that its operation needs, and may come with a file's bytes.
type request struct {
	Op                  string
	Name, Rule, Board   string
	How, Known, Value   string
	State               uint8
	X, Y, Generations   number
	Dx, Dy              int64
	Width, Height, Zoom int
	Area                *area
	Slice               int
	Yaw, Pitch, Magnify float64
	Density             float64
	Seed                uint64
	Age, Dark, First    bool
	data                []byte
}

// A binary is a result that comes with bytes.
type binary struct {
	result any
	data   []byte
}

// A Bridge holds what one page is showing.
type Bridge struct {
	dish  *workspace.Dish
	solid *workspace.Solid // shown in place of the dish, unless it is nil
	history
	target  *big.Int        // the generation being run to, or nil
	ages    pattern.Pattern // nil unless they are being shown
	ink     uint8           // of the stroke being drawn
	held    *pattern.Bitmap // about to be stamped
	tables  []rule.Rule     // the latest first
	archive *zip.Reader     // the last one opened
}

// New returns a bridge with an empty plane.
func New() (*Bridge, error) {
	d, err := workspace.New(&format.File{Cells: &pattern.Bitmap{}, Rule: rule.Life()}, universe.Options{Threads: 1})
	if err != nil {
		return nil, err
	}
	b := &Bridge{dish: d}
	b.start, b.origin = b.snapshot(), b.snapshot()
	return b, nil
}

var operations = map[string]func(*Bridge, request) (any, error){
	"frame": (*Bridge).frame, "advance": (*Bridge).advance, "goTo": (*Bridge).goTo, "resume": (*Bridge).resume,
	"undo": (*Bridge).undo, "redo": (*Bridge).redo, "reset": (*Bridge).reset,
	"retract": (*Bridge).retract, "addTable": (*Bridge).addTable, "adjust": (*Bridge).adjust, "chord": (*Bridge).chord,
	"stroke": (*Bridge).stroke, "scatter": (*Bridge).scatter, "clear": (*Bridge).clear, "setRule": (*Bridge).setRule,
	"erase": (*Bridge).erase, "transform": (*Bridge).transform, "hold": (*Bridge).hold, "stamp": (*Bridge).stamp,
	"open": (*Bridge).open, "save": (*Bridge).save, "picture": (*Bridge).picture, "catalogue": (*Bridge).catalogue,
	"explain": (*Bridge).explain, "identify": (*Bridge).identify, "eden": (*Bridge).eden,
	"cubes": func(*Bridge, request) (any, error) { return nil, nil }, // asked just as three dimensions were left
}

// Handle answers a request in JSON with {"result": …} or {"error": "…"}, and any bytes.
// A request that fails changes nothing.
func (b *Bridge) Handle(message, data []byte) (reply, replyData []byte) {
	result, err := b.dispatch(message, data)
	if withData, ok := result.(binary); ok {
		result, replyData = withData.result, withData.data
	}
	if err == nil {
		if reply, err = json.Marshal(map[string]any{"result": result}); err == nil {
			return reply, replyData
		}
	}
	reply, _ = json.Marshal(map[string]string{"error": err.Error()})
	return reply, nil
}

func (b *Bridge) dispatch(message, data []byte) (result any, err error) {
	defer parallel.RecoverAs(&err) // a panic would end the worker, and lose the drawing
	r := request{State: 1, data: data}
	if err := json.Unmarshal(message, &r); err != nil {
		return nil, err
	}
	operation, ok := operations[r.Op]
	if inSpace := spaceOperations[r.Op]; inSpace != nil && b.solid != nil {
		operation, ok = inSpace, true
	}
	if !ok {
		return nil, fmt.Errorf("unknown operation %.40q", r.Op)
	}
	return operation(b, r)
}
