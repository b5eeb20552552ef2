//go:build race

package eden

const racing = true
