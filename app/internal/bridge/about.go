package bridge

import (
	"strings"

	"github.com/petri-life/petri/app/internal/workspace"
)

// about is a workspace.About, with its comments as the lines of one text.
type about struct {
	Name     string `json:"name"`
	Author   string `json:"author"`
	Comments string `json:"comments"`
}

func (c *call) about(nothing) (about, error) {
	a := c.work.About()
	return about{a.Name, a.Author, strings.Join(a.Comments, "\n")}, nil
}

func (c *call) describe(a about) error {
	var comments []string
	if text := strings.TrimSpace(a.Comments); text != "" {
		comments = strings.Split(text, "\n")
	}
	c.work.Describe(workspace.About{Name: a.Name, Author: a.Author, Comments: comments})
	return nil
}
