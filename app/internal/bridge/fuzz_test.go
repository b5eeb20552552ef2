package bridge

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/petri-life/petri/internal/patterntest"
)

// Any request is answered, or refused in one line with the board left as it was.
func FuzzHandle(f *testing.F) {
	const fields = ` "x":"1","y":"2","dx":3,"dy":-1,"width":40,"height":30,"zoom":1,"generations":"4","density":0.5,"slice":2,"magnify":1,` +
		`"area":{"x":"0","y":"0","width":"4","height":"3"}`
	for _, op := range slices.Sorted(maps.Keys(operations)) {
		f.Add(op+fields, []byte("bo$2bo$3o!"), false)
		f.Add(op+fields, []byte("bo$2bo$3o!"), true)
	}
	f.Add(`setRule "how":"choose","rule":"fire","board":"torus:9x9"`, []byte(nil), false)
	f.Add(`open "how":"file","name":"a.rle","rule":"/2/3","board":"klein:8x8"`, []byte("x = 1, y = 1\nAB!"), false)
	f.Add(`open "how":"library","name":"xq4_153"`, []byte(nil), true)
	f.Fuzz(func(t *testing.T, request string, data []byte, inSpace bool) {
		p := open(t, `open "how":"library","name":"`+map[bool]string{false: "glider", true: "bays-glider"}[inSpace]+`"`)
		state := func() string {
			_, saved := p.send(`save "how":"link"`, nil)
			return fmt.Sprint(saved)
		}
		before := state()
		text, _ := p.send(request, data)
		var reply struct{ Error *wording }
		if err := json.Unmarshal([]byte(text), &reply); err != nil {
			t.Fatal(err)
		}
		if reply.Error == nil {
			return
		}
		patterntest.Refused(t, errors.New(reply.Error.English))
		if strings.Contains(reply.Error.English, "a fault in Petri") || state() != before {
			t.Fatalf("a fault, or a refusal that changed the board: %s: %s", request, reply.Error.English)
		}
	})
}

func TestOversizedRequestsAreRefused(t *testing.T) {
	for _, request := range []string{
		`frame "width":100000,"height":100000`,
		`setRule "how":"choose","rule":"fire","board":"torus:2000000000"`,
		`open "how":"library","name":"bays-glider","board":"torus:60000x60000x60000"`,
		`stroke "first":true,"dx":1000000000000,"dy":1000000000000`,
		`scatter "density":0.5,"area":{"x":"0","y":"0","width":"9","height":"9"}`,
	} {
		p := open(t, `open "how":"library","name":"glider","board":"klein:2000000000"`)
		if reply, _ := p.send(request, nil); !strings.HasPrefix(reply, `{"error":`) || strings.Contains(reply, "a fault in Petri") {
			t.Errorf("%s: %.200s", request, reply)
		}
	}
}
