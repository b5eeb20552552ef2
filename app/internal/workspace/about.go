package workspace

import (
	"strings"
	"unicode"

	"github.com/petri-life/petri/format"
)

// About is what a file says of its pattern. All the states of a run share one, so that neither
// Undo nor going back loses what was typed.
type About struct {
	Name, Author string
	Comments     []string
}

func aboutOf(file *format.File) *About {
	if s := file.Space; s != nil {
		return &About{s.Name, s.Author, s.Comments}
	}
	return &About{file.Name, file.Author, file.Comments}
}

// About returns the pattern's name, author and comments.
func (w *Workspace) About() About { return *w.about }

// Describe changes them. Each is kept as one line, with a space for any control character.
func (w *Workspace) Describe(about About) {
	line := func(text string) string {
		return strings.TrimSpace(strings.Join(strings.FieldsFunc(text, unicode.IsControl), " "))
	}
	*w.about = About{Name: line(about.Name), Author: line(about.Author)}
	for _, comment := range about.Comments {
		w.about.Comments = append(w.about.Comments, line(comment))
	}
}

// File is as in Run.
func (w *Workspace) File() *format.File {
	file, a := w.run.File(), w.about
	if file.Name, file.Author, file.Comments = a.Name, a.Author, a.Comments; file.Space != nil {
		file.Space.Name, file.Space.Author, file.Space.Comments = a.Name, a.Author, a.Comments
	}
	return file
}
