//go:build js && wasm

// Command wasm is the core in a Web Worker. It defines petriHandle(json, bytes), which
// returns [json, bytes]; see package bridge. It calls petriNames, of names.ts.
package main

import (
	"syscall/js"

	"github.com/petri-life/petri/app/internal/bridge"
)

func main() {
	b, err := bridge.New()
	if err != nil {
		panic(err)
	}
	b.UseNames(func(mayIndex bool) []byte { return []byte(js.Global().Call("petriNames", mayIndex).String()) })
	js.Global().Set("petriHandle", js.FuncOf(func(_ js.Value, args []js.Value) any {
		data := make([]byte, args[1].Length())
		js.CopyBytesToGo(data, args[1])
		reply, replyData := b.Handle([]byte(args[0].String()), data)
		array := js.Global().Get("Uint8Array").New(len(replyData))
		js.CopyBytesToJS(array, replyData)
		return []any{string(reply), array}
	}))
	select {}
}
