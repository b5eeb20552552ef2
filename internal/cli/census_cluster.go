package cli

import (
	"context"

	"github.com/spf13/pflag"

	"github.com/petri-life/petri/census"
)

// clusterFlags spread a census over many machines.
type clusterFlags struct{}

func (f *clusterFlags) add(*pflag.FlagSet) {}
func (f *clusterFlags) wanted() bool       { return false }
func (f *clusterFlags) check(string) error { return nil }

func (f *clusterFlags) run(ctx context.Context, _ *app, ledger *census.Ledger, soups uint64, threads int, progress func(uint64)) error {
	return census.Run(ctx, ledger, soups, threads, progress)
}
