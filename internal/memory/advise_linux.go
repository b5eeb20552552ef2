package memory

import "golang.org/x/sys/unix"

// Advice that the kernel does not take costs only speed, so errors are ignored.

func adviseHuge(pages []byte) { _ = unix.Madvise(pages, unix.MADV_HUGEPAGE) }

func adviseUnused(pages []byte) { _ = unix.Madvise(pages, unix.MADV_DONTNEED) }
