// Package bridge answers the browser app's requests from a workspace. It is plain Go, tested
// natively; app/web/wasm only passes it bytes. The page's app/web/src/protocol.ts is generated
// from the operations' types.
package bridge

import (
	"bytes"
	"encoding/json"
	"fmt"
	"reflect"

	"github.com/petri-life/petri/app/internal/source"
	"github.com/petri-life/petri/app/internal/workspace"
	"github.com/petri-life/petri/internal/parallel"
	"github.com/petri-life/petri/universe"
)

//go:generate go test -run TestTheProtocolIsCurrent -update

// A Bridge holds what one page is showing.
type Bridge struct {
	work    *workspace.Workspace
	tables  source.Tables
	archive source.Archive // the last one opened
}

// New returns a bridge with an empty plane.
func New() (*Bridge, error) {
	blank, err := source.Open(source.Blank(), source.Options{})
	if err != nil {
		return nil, err
	}
	work, err := workspace.New(blank, universe.Options{Threads: 1})
	return &Bridge{work: work}, err
}

// A call is one request being answered. Bytes may come with it, and go back with its result.
type call struct {
	*Bridge
	op  string
	in  []byte
	out bytes.Buffer
}

func (c *call) give(data []byte) { c.out = *bytes.NewBuffer(data) }

var operations = map[string]operation{
	"frame":      asks((*call).frame).beside(),
	"cubes":      does((*call).cubes).beside(),
	"chord":      does((*call).chord).beside(),
	"catalogue":  asks((*call).catalogue).beside(),
	"chart":      asks((*call).chart).beside(),
	"chartTable": does((*call).chartTable).beside(),
	"forgetRun":  does((*call).forgetRun).beside(),
	"about":      asks((*call).about).beside(),
	"describe":   does((*call).describe).beside(),

	"advance":    asks((*call).advance),
	"goTo":       asks((*call).goTo),
	"resume":     asks((*call).resume).beside(),
	"undo":       plain((*workspace.Workspace).Undo).beside(),
	"redo":       plain((*workspace.Workspace).Redo).beside(),
	"forgetPast": does((*call).forgetPast).beside(),
	"retract":    plain((*workspace.Workspace).Retract),
	"reset":      plain((*workspace.Workspace).Reset),
	"lend":       does((*call).lend),
	"takeBack":   plain((*workspace.Workspace).TakeBack),

	"clear":        plain((*workspace.Workspace).Clear),
	"scatter":      does((*call).scatter),
	"stroke":       does((*call).stroke),
	"erase":        does((*call).erase),
	"eraseOutside": does((*call).eraseOutside),
	"fill":         does((*call).fill),
	"overwrite":    does((*call).overwrite),
	"invert":       does((*call).invert),
	"transform":    asks((*call).transform),
	"objectAt":     asks((*call).objectAt),
	"setRule":      asks((*call).setRule),
	"adjust":       does((*call).adjust),

	"hold":      asks((*call).hold),
	"canOpen":   asks((*call).canOpen).beside(),
	"copy":      does((*call).copy).beside(),
	"lift":      does((*call).lift),
	"moveHeld":  does((*call).moveHeld).beside(),
	"nudgeHeld": does((*call).nudgeHeld).beside(),
	"turnHeld":  does((*call).turnHeld).beside(),
	"stepHeld":  does((*call).stepHeld).beside(),
	"setMode":   does((*call).setMode).beside(),
	"stamp":     plain((*workspace.Workspace).Stamp).beside(),
	"drop":      asks((*call).drop).beside(),
	"letGo":     plain((*workspace.Workspace).LetGo).beside(),
	"discard":   does((*call).discard).beside(),

	"open":     asks((*call).open),
	"addTable": does((*call).addTable),
	"save":     asks((*call).save),
	"picture":  does((*call).picture),
	"make":     does((*call).make),
	"zip":      does((*call).zip).beside(),

	"explain":  asks((*call).explain).beside(),
	"identify": asks((*call).identify),
	"figures":  asks((*call).figures),
	"find":     asks((*call).find),
	"eden":     asks((*call).eden),
	"fate":     asks((*call).fate),
	"compare":  asks((*call).compare),
}

type operation struct {
	request, result reflect.Type
	answer          func(c *call, message []byte) (any, error)
	leavesPiece     bool
}

// beside marks an operation that leaves a floating piece as it is. Before any other, one that
// has been given a place is dropped there, so that nothing runs or is saved without it.
func (o operation) beside() operation {
	o.leavesPiece = true
	return o
}

// asks makes an operation that has a request and a result.
func asks[Request, Result any](answer func(*call, Request) (Result, error)) operation {
	return operation{reflect.TypeFor[Request](), reflect.TypeFor[Result](), func(c *call, message []byte) (any, error) {
		var r Request
		if err := json.Unmarshal(message, &r); err != nil {
			return nil, err
		}
		return answer(c, r)
	}, false}
}

// does makes one that has no result.
func does[Request any](do func(*call, Request) error) operation {
	return asks(func(c *call, r Request) (*nothing, error) { return nil, do(c, r) })
}

// plain makes one that has neither.
func plain(do func(*workspace.Workspace) error) operation {
	return does(func(c *call, _ nothing) error { return do(c.work) })
}

// Handle answers a request in JSON, whose "op" names the operation, with {"result": …} or
// {"error": {"en": "…", "pl": "…"}}, and any bytes. A request that fails changes nothing, though a
// floating piece may have been dropped before it.
func (b *Bridge) Handle(message, data []byte) (reply, replyData []byte) {
	c := &call{Bridge: b, in: data}
	result, err := c.dispatch(message)
	if err == nil {
		if reply, err = json.Marshal(map[string]any{"result": result}); err == nil {
			return reply, c.out.Bytes()
		}
	}
	reply, _ = json.Marshal(map[string]wording{"error": wordingOf(err, c.op)})
	return reply, nil
}

func (c *call) dispatch(message []byte) (result any, err error) {
	defer parallel.RecoverAs(&err) // a panic would end the worker, and lose the drawing
	var named struct{ Op string }
	if err := json.Unmarshal(message, &named); err != nil {
		return nil, err
	}
	c.op = named.Op
	op, ok := operations[c.op]
	if !ok {
		return nil, fmt.Errorf("unknown operation %.40q", named.Op)
	}
	if !op.leavesPiece {
		if err := c.work.Settle(); err != nil {
			return nil, err
		}
	}
	return op.answer(c, message)
}
