package kernel

// Available returns the targets that this processor can run. Every arm64 has NEON.
func Available() []Target { return []Target{Go, NEON} }
