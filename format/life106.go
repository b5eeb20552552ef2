package format

import (
	"bufio"

	"github.com/petri-life/petri/pattern"
)

// Life 1.06 lists the live cells, one a line:
//
//	#Life 1.06
//	0 -1
//	1 0
//
// The tags of Life 1.05 are read here too, but many programs refuse them, so none is written.
var life106Codec = codec{
	format: "life106", title: "Life 1.06", aliases: []string{"1.06", "lif106"}, extension: ".life",
	recognises: func(h head) bool { return h.hasVersion("1.06") }, read: readLife106,
	size: sizeLife106, write: writeLife106,
}

func readLife106(r *reader) error {
	return r.readLife("1.06", func(l line) error {
		if len(l.text) == 0 {
			return nil
		}
		x, y, err := r.position(l.text, l.offset)
		if err != nil {
			return err
		}
		r.canvas.bitmap.Set(x, y, 1)
		if err := r.canvas.check(); err != nil {
			return r.faultAt(l.offset, "%w", err)
		}
		return nil
	})
}

func sizeLife106(s *sheet) (least, most float64) {
	return s.population * float64(len("0 0\n")), s.population * s.positionLength()
}

func writeLife106(w *bufio.Writer, s *sheet) {
	w.WriteString("#Life 1.06\n")
	for run := range pattern.Runs(s.Cells, s.bounds) {
		for x := run.X; x < run.X+run.Length; x++ {
			if _, err := w.Write(s.appendPosition(w.AvailableBuffer(), x, run.Y)); err != nil {
				return
			}
		}
	}
}
