package bridge

import (
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/petri-life/petri/internal/message"
)

func TestARefusalNamesItsCauseInBothLanguages(t *testing.T) {
	for _, c := range []struct{ first, request, data, english, polish string }{
		{request: `setRule "rule":"B9/S23"`,
			english: `rule "B9/S23": a cell has 8 neighbours, so the count 9 cannot occur`,
			polish:  "reguła „B9/S23”: komórka ma 8 sąsiadów, więc liczba 9 nie może wystąpić"},
		{request: `setRule "rule":"epidemic,vacinated=0.5"`,
			english: `"vacinated" (did you mean vaccinated?)`, polish: "nie ma parametru „vacinated” (czy chodzi o vaccinated?)"},
		{request: `setRule "rule":"epidemic,vaccinated=2"`,
			english: "vaccinated is a number from 0 to 1", polish: "vaccinated musi być liczbą od 0 do 1"},
		{request: `setRule "rule":"Critters","board":"torus:21x21"`,
			english: "sides are even; make the board 22x22", polish: "o parzystej długości; ustaw planszę 22x22"},
		{request: `open "how":"library","name":"gosper-glider-gun","board":"torus:20x12"`,
			english: "is 36x9 and does not fit on a 20x12 torus; make the board 48x48 or larger",
			polish:  "ma rozmiar 36x9 i nie mieści się na planszy 20x12 o połączonych krawędziach; ustaw planszę 48x48 lub większą"},
		{request: `open "how":"library","name":"gosper-glider-gun","board":"klein:20x12"`,
			english: "make the board 48x48 or larger", polish: "20x12 w kształcie butelki Kleina; ustaw planszę 48x48"},
		{request: `setRule "board":"sphere:20x12"`, english: "must be equal", polish: "szerokość i wysokość sfery muszą być równe"},
		{request: `open "how":"library","name":"glidr"`,
			english: `the library has no "glidr"; did you mean glider?`, polish: "w bibliotece nie ma wzoru „glidr”; czy chodzi o glider?"},
		{request: `open "how":"file","name":"a.rle"`, data: "x = 3, y = 3\n3o$?!",
			english: `a.rle, line 2, column 4: unexpected "?"`, polish: "a.rle, wiersz 2, kolumna 4: nieoczekiwany znak „?”"},
		{request: `open "how":"file","name":"a.zip"`, data: "PK\x03\x04",
			english: "a.zip cannot be read as a zip archive", polish: "nie można odczytać archiwum a.zip"},
		{request: `setRule "rule":"absent.rule"`, english: "absent.rule: no such file", polish: "absent.rule: taki plik nie został otwarty"},
		{request: `setRule "how":"start","rule":"fire","board":"torus:2000000000"`, english: "of memory", polish: "pamięci"},
		{first: `setRule "how":"start","rule":"fire","board":"torus:9x9"`, request: "identify",
			english: "run it and watch the chart", polish: "nic nie powtarza się na stałe"},
		{first: `setRule "rule":"Brian's Brain"`, request: `eden "how":"decide"`,
			english: "only under rules of two states", polish: "tylko w regułach o dwóch stanach"},
	} {
		p := open(t, `open "how":"library","name":"glider"`)
		if c.first != "" {
			p.ask(c.first)
		}
		text, _ := p.send(c.request, []byte(c.data))
		var reply struct{ Error wording }
		err := json.Unmarshal([]byte(text), &reply)
		if err != nil || !strings.Contains(reply.Error.English, c.english) || !strings.Contains(reply.Error.Polish, c.polish) || commandLine.MatchString(text) {
			t.Errorf("%s: %s", c.request, text)
		}
	}
}

func TestAWarningComesInBothLanguages(t *testing.T) {
	for _, file := range []string{"x = 3, y = 3\n3o", "3D version=1 size=9\nx=3 y=1 z=1 rule=3D4,5/5\n3o"} {
		text, _ := open(t, "clear").send(`open "how":"file","name":"a"`, []byte(file))
		var reply struct{ Result opened }
		if err := json.Unmarshal([]byte(text), &reply); err != nil || len(reply.Result.Warnings) != 1 {
			t.Fatal(text)
		}
		if got := reply.Result.Warnings[0]; !strings.Contains(got.English, "may be cut") || got.Polish != "a: na końcu brakuje znaku !, więc plik może być ucięty" {
			t.Error(got)
		}
	}
}

func TestACauseWithoutPolishBecomesAPlainSentenceAndKeepsItsPlace(t *testing.T) {
	strange := errors.New("flate: corrupt input")
	for err, want := range map[error]string{
		strange: "nie można odczytać tych danych; mogą być uszkodzone",
		message.Errorf("%s:%d:%d: %w", "a.rle", 7, 21, strange):           "a.rle, wiersz 7, kolumna 21: nie można odczytać tych danych; mogą być uszkodzone",
		fmt.Errorf("while reading: %w", message.New("the file is empty")): "plik jest pusty",
	} {
		if got := wordingOf(err, "open").Polish; got != want {
			t.Errorf("%v: got %s, want %s", err, got, want)
		}
	}
}
