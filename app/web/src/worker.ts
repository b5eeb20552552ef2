// The Web Worker that holds the Go core. It answers messages in the order they came.

import "go-runtime";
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

const started = start();

addEventListener("message", async ({ data: request }: MessageEvent<Envelope>) => {
  let reply: Envelope;
  try {
    await started;
    const [json, data] = petriHandle(request.json, request.data);
    reply = { json, data };
  } catch (error) {
    reply = { json: JSON.stringify({ error: String(error) }), data: new Uint8Array() };
  }
  postMessage(reply, { transfer: [reply.data.buffer] });
});
