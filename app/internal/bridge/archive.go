package bridge

import (
	"archive/zip"
	"encoding/base64"
)

type archiveRequest struct {
	Files []archived `json:"files"`
}

type archived struct {
	Name    string `json:"name"`
	Content string `json:"content"` // in URL-safe base64
}

// zip gives an archive of some files, which are packed already.
func (c *call) zip(r archiveRequest) error {
	archive := zip.NewWriter(&c.out)
	for _, file := range r.Files {
		content, err := base64.RawURLEncoding.DecodeString(file.Content)
		if err != nil {
			return err
		}
		member, err := archive.CreateHeader(&zip.FileHeader{Name: file.Name, Method: zip.Store})
		if err == nil {
			_, err = member.Write(content)
		}
		if err != nil {
			return err
		}
	}
	return archive.Close()
}
