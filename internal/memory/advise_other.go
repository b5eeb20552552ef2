//go:build !linux

package memory

func adviseHuge([]byte) {}

func adviseUnused([]byte) {}
