package format

import "bufio"

// Plaintext is a drawing under comments that start with '!'. A row may stop at
// its last live cell, so a blank line is a dead row.
//
//	!Name: Glider
//	.O
//	..O
//	OOO
var plaintextCodec = codec{
	format: "cells", title: "plaintext", aliases: []string{"plain"}, extension: ".cells",
	recognises: isPlaintext, read: readPlaintext,
	size: sizeDrawing, write: writePlaintext, drawsBoard: true,
}

func isPlaintext(h head) bool {
	for _, text := range h.plain {
		if text[0] == '!' {
			return true
		}
	}
	return false
}

func readPlaintext(r *reader) error {
	if isDBLife(r.text) {
		return r.readDBLife()
	}
	_, err := r.readDrawing(true)
	return err
}

func writePlaintext(w *bufio.Writer, s *sheet) {
	// Other programs know the format by its first character.
	if oneLine(s.Name) == "" {
		w.WriteString("!" + nameLabel + "\n")
	}
	writeDescription(w, &s.File, "!"+nameLabel+" ", "!"+authorLabel+" ", "!")
	writeDrawing(w, s, 'O')
}
