package memory

// available returns what a phone's browser can be expected to grant a page,
// which has no way to ask.
func available() int64 { return 1 << 30 }
