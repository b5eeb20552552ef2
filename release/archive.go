package main

import (
	"archive/tar"
	"archive/zip"
	"compress/gzip"
	"errors"
	"io"
	"io/fs"
	"time"
)

// A file is a member of an archive. Its mode is stated, since Windows records none to copy.
type file struct {
	name string
	mode fs.FileMode
	data []byte
}

// Every member has this date, so that the same sources and Go give the same checksums.
var fixedDate = time.Date(2000, 1, 1, 0, 0, 0, 0, time.UTC)

func writeTarGz(w io.Writer, top string, files []file) error {
	packer := gzip.NewWriter(w)
	archive := tar.NewWriter(packer)
	for _, f := range files {
		header := &tar.Header{Name: top + "/" + f.name, Mode: int64(f.mode), Size: int64(len(f.data)), ModTime: fixedDate}
		if err := archive.WriteHeader(header); err != nil {
			return err
		}
		if _, err := archive.Write(f.data); err != nil {
			return err
		}
	}
	return errors.Join(archive.Close(), packer.Close())
}

func writeZip(w io.Writer, top string, files []file) error {
	archive := zip.NewWriter(w)
	for _, f := range files {
		header := &zip.FileHeader{Name: top + "/" + f.name, Method: zip.Deflate, Modified: fixedDate}
		header.SetMode(f.mode)
		member, err := archive.CreateHeader(header)
		if err != nil {
			return err
		}
		if _, err := member.Write(f.data); err != nil {
			return err
		}
	}
	return archive.Close()
}
