// Links Go's WebAssembly to its vector kernel, a second module that works in the same memory.

type Routine = (...args: number[]) => void;

/** Instantiates a Go program that was built with the tag simd128. */
export async function instantiate(
  program: BufferSource,
  goImports: WebAssembly.Imports,
): Promise<WebAssembly.Instance> {
  let routines: Record<string, Routine> = {};
  const kernel: WebAssembly.ModuleImports = {
    load(start: number, length: number): number {
      const memory = instance.exports.mem as WebAssembly.Memory;
      const code = new Uint8Array(memory.buffer, start >>> 0, length).slice();
      if (!WebAssembly.validate(code)) return 0; // the browser has no vectors
      const module = new WebAssembly.Module(code);
      routines = new WebAssembly.Instance(module, { go: { memory } }).exports as typeof routines;
      return 1;
    },
  };
  for (const name of ["sweepLife", "sweepCounts", "stripLife", "stripCounts", "run"]) {
    kernel[name] = (...args: number[]): void => routines[name]?.(...args);
  }
  const { instance } = await WebAssembly.instantiate(program, { ...goImports, kernel });
  return instance;
}
