package universe

import (
	"context"
	"math/big"

	"github.com/petri-life/petri/pattern"
)

// A cycleWatch notices that a bounded board has come round to an earlier state, by
// Brent's method: it compares with one fingerprint, which it renews ever more rarely.
type cycleWatch struct {
	fingerprint uint64
	since       uint64 // generations after that was taken
	renewAt     uint64 // 0 before the first
}

// watchEvery is often enough to find a cycle soon, and rare enough to cost little.
// A cycle is seen after a common multiple of it and the period, so it has many factors.
const watchEvery = 720

// stepWatching takes a stage on a bounded board, and leaves out all whole turns of a
// cycle once it has found one.
func (u *Universe) stepWatching(ctx context.Context, w *cycleWatch, target *big.Int) error {
	left := func() *big.Int { return new(big.Int).Sub(target, u.generation) }
	if left().Cmp(big.NewInt(4*watchEvery)) < 0 {
		return u.stride(ctx, left())
	}
	rest := watchEvery - w.since%watchEvery
	before := u.generation
	err := u.stride(ctx, new(big.Int).SetUint64(rest))
	w.since += new(big.Int).Sub(u.generation, before).Uint64()
	if err != nil || w.since%watchEvery != 0 {
		return err
	}
	fingerprint, turn := u.engine.Fingerprint(), w.since
	if fingerprint != w.fingerprint || w.renewAt == 0 {
		if w.since >= w.renewAt {
			*w = cycleWatch{fingerprint: fingerprint, renewAt: 2 * w.since}
		}
		return nil
	}
	*w = cycleWatch{}
	// Equal fingerprints prove nothing, so one more turn is taken and the cells compared.
	period := new(big.Int).SetUint64(turn)
	if left().Cmp(period) < 0 || 3*u.engine.Bytes() > u.options.Memory+smallMemory {
		return nil
	}
	earlier := u.Snapshot()
	if err := u.step(ctx, turn); err != nil || !pattern.Equal(earlier, u.view) {
		return err
	}
	u.generation = new(big.Int).Sub(target, new(big.Int).Mod(left(), period))
	return nil
}

// smallMemory is what may be taken beyond the limit for a short while.
const smallMemory = 16 << 20
