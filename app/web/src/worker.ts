// The Web Worker that holds the Go core. It answers messages in the order they came.

import "go-runtime";
import { type Failure, failAs } from "./failure";
import { instantiate } from "./kernel";
import type { Envelope } from "./protocol";

async function start(): Promise<void> {
  let core = await (await fetch("core.bin")).blob();
  const [first] = new Uint8Array(await core.slice(0, 1).arrayBuffer());
  // It is gzipped, unless the host has had the browser unpack it.
  if (first !== 0) core = await new Response(core.stream().pipeThrough(new DecompressionStream("gzip"))).blob();
  const go = new Go();
  void go.run(await instantiate(await core.arrayBuffer(), go.importObject));
}

const started = start().catch(failAs("notLoaded"));

async function answer(request: Envelope): Promise<Envelope> {
  const [json, data] = petriHandle(request.json, request.data);
  return { json, data };
}

const refusal = ({ wording }: Failure): Envelope => ({
  json: JSON.stringify({ error: wording }),
  data: new Uint8Array(),
});

addEventListener("message", async ({ data: request }: MessageEvent<Envelope>) => {
  const reply = await started.then(() => answer(request).catch(failAs("stopped"))).catch(refusal);
  postMessage(reply, { transfer: [reply.data.buffer] });
});
