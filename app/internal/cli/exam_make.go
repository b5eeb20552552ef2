package cli

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"math/big"
	"math/rand/v2"
	"os"
	"path/filepath"

	"github.com/petri-life/petri/app/internal/workspace"
	"github.com/petri-life/petri/exam"
	"github.com/petri-life/petri/format"
	"github.com/petri-life/petri/render/handout"
	"github.com/petri-life/petri/universe"
)

// The files of a set, besides its boards.
const sheetsName, keyName, keyTableName = "sheets.pdf", "key.pdf", "key.csv"

type examSetReport struct {
	Boards []examBoardReport `json:"boards"`
	Seed   uint64            `json:"seed"`
	Sheets string            `json:"sheets"`
	Key    string            `json:"key"`
}

type examBoardReport struct {
	File string `json:"file"`
	exam.Answers
}

// makeExam is exam --make.
func (a *app) makeExam(ctx context.Context, f *examFlags, folderNamed bool) error {
	folder := f.output.path
	if !folderNamed || f.output.toStdout() {
		return usagef("--make needs a folder for its files, as in -o class")
	}
	if info, err := os.Stat(folder); err == nil && !info.IsDir() {
		return usagef("%s is a file, and --make needs a folder; name another with -o", folder)
	}
	if _, err := f.cell.place(&format.File{Board: exam.Torus()}); err != nil {
		return err
	}
	seed, meter := seedOr(f.seed, uint64(rand.Uint32())), a.newMeter()
	meter.span = big.NewInt(1)
	running, stop := universe.Options{Engine: f.engine.engine, Threads: f.engine.threads, Memory: f.memory.apply()}, meter.show("searching")
	set, err := f.questions().Make(ctx, f.boards, seed, running, func(done int) { meter.tally(done, f.boards, "boards") })
	if stop(); err != nil {
		return err
	}
	files, err := await(ctx, a, "drawing the sheets", func() ([]newFile, error) { return examFiles(ctx, set, folder, f.polish) })
	if err != nil {
		return err
	}
	if err := a.saveNew(ctx, folder, files); err != nil {
		return err
	}
	if !f.output.json {
		return a.print(fmt.Sprintf("Saved %s with seed %d to %s\nPrint %s for the pupils; the answers are in %s and %s\n",
			workspace.Count(big.NewInt(int64(f.boards)), "board"), seed, printable(folder), sheetsName, keyName, keyTableName))
	}
	report := examSetReport{Seed: seed, Sheets: filepath.Join(folder, sheetsName), Key: filepath.Join(folder, keyName)}
	for _, b := range set.Boards {
		report.Boards = append(report.Boards, examBoardReport{filepath.Join(folder, b.File.Name), b.Answers})
	}
	return a.printJSON(report)
}

// A newFile is one whose name the user did not choose.
type newFile struct {
	path    string
	content []byte
}

func examFiles(ctx context.Context, set *exam.Set, folder string, polish bool) (files []newFile, err error) {
	add := func(name string, fill func(io.Writer) error) {
		var content bytes.Buffer
		if err == nil {
			err = fill(&content)
		}
		files = append(files, newFile{filepath.Join(folder, name), content.Bytes()})
	}
	for _, b := range set.Boards {
		add(b.File.Name, func(w io.Writer) error {
			_, err := format.Write(w, b.File, format.Grid) // the task says what a grid cannot: that it is a torus
			return err
		})
	}
	add(keyTableName, set.WriteCSV)
	add(keyName, func(w io.Writer) error { return handout.WriteKey(w, set, polish) })
	add(sheetsName, func(w io.Writer) error { return handout.WriteSheets(ctx, w, set, polish) })
	return files, err
}

// saveNew writes all of some files or none, and replaces nothing. One that is there already,
// just as it would be written, is let be.
func (a *app) saveNew(ctx context.Context, folder string, files []newFile) error {
	var missing []newFile
	for _, file := range files {
		switch _, err := os.Lstat(file.path); {
		case errors.Is(err, fs.ErrNotExist):
			missing = append(missing, file)
		case err != nil:
			return fmt.Errorf("cannot write %s: %w", file.path, withoutPath(err))
		case !file.isWritten():
			return usagef("%s is there already, and would be replaced; name a new folder with -o", file.path)
		}
	}
	if err := os.MkdirAll(folder, 0o777); err != nil {
		return fmt.Errorf("cannot make the folder %s: %w", folder, withoutPath(err))
	}
	for i, file := range missing {
		err := a.save(ctx, file.path, func(w io.Writer) error {
			_, err := w.Write(file.content)
			return err
		})
		if err != nil {
			for _, written := range missing[:i] {
				_ = os.Remove(written.path) // the first failure is the one to report
			}
			return err
		}
	}
	return nil
}

func (f newFile) isWritten() bool {
	if info, err := os.Stat(f.path); err != nil || !info.Mode().IsRegular() || info.Size() != int64(len(f.content)) {
		return false
	}
	content, err := os.ReadFile(f.path)
	return err == nil && bytes.Equal(content, f.content)
}
