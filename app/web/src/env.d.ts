/** The hash of the sources, which the build fills in. */
declare const VERSION: string;

/** Go's own glue for WebAssembly, which defines the class Go. */
declare module "go-runtime";

declare class Go {
  importObject: WebAssembly.Imports;
  run(instance: WebAssembly.Instance): Promise<void>;
}

/** Defined by web/wasm once it runs. */
declare function petriHandle(json: string, data: Uint8Array): [string, Uint8Array<ArrayBuffer>];
