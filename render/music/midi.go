package music

import (
	"cmp"
	"encoding/binary"
	"fmt"
	"io"

	"github.com/petri-life/petri/internal/limit"
)

// WriteMIDI writes the tune as a standard MIDI file of one track, for a vibraphone.
// The tempo is in quarter notes a minute, from 10 to 960; 0 means 120.
func (t Tune) WriteMIDI(w io.Writer, title string, tempo int) error {
	const (
		ticksPerQuarter, ticksPerChord    = 96, 48
		noteOff, noteOn, program, meta    = 0x80, 0x90, 0xc0, 0xff
		trackName, endOfTrack, setTempo   = 0x03, 0x2f, 0x51
		vibraphone, microsecondsPerMinute = 11, 60_000_000
	)
	if tempo = cmp.Or(tempo, 120); tempo < limit.SlowestTempo || tempo > limit.FastestTempo {
		return fmt.Errorf("a tempo is from %d to %d", limit.SlowestTempo, limit.FastestTempo)
	}
	var track []byte
	waited := 0
	event := func(data ...byte) { track, waited = append(appendQuantity(track, waited), data...), 0 }
	if title != "" {
		event(append(appendQuantity([]byte{meta, trackName}, len(title)), title...)...)
	}
	quarter := microsecondsPerMinute / tempo
	event(meta, setTempo, 3, byte(quarter>>16), byte(quarter>>8), byte(quarter))
	event(program, vibraphone)
	for _, chord := range t {
		for _, note := range chord {
			event(noteOn, note.Pitch, note.Velocity)
		}
		waited += ticksPerChord
		for _, note := range chord {
			event(noteOff, note.Pitch, 0)
		}
	}
	event(meta, endOfTrack, 0)
	head := []byte("MThd\x00\x00\x00\x06\x00\x00\x00\x01") // of format 0, with one track
	head = append(binary.BigEndian.AppendUint16(head, ticksPerQuarter), "MTrk"...)
	_, err := w.Write(append(binary.BigEndian.AppendUint32(head, uint32(len(track))), track...))
	return err
}

// appendQuantity appends a number seven bits at a time, highest first, with the top bit
// set in all but the last.
func appendQuantity(data []byte, n int) []byte {
	for shift := 21; shift > 0; shift -= 7 {
		if n>>shift != 0 {
			data = append(data, byte(n>>shift)|0x80)
		}
	}
	return append(data, byte(n)&0x7f)
}
