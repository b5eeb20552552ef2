// The Web Worker that holds the Go core. It answers messages in the order they came.

import "go-runtime";
import { type Cause, failure } from "./failure";
import { instantiate } from "./kernel";
import { fetchNames } from "./names";
import type { Envelope } from "./protocol";

async function start(): Promise<void> {
  let core = await (await fetch("core.bin")).blob();
  const [first] = new Uint8Array(await core.slice(0, 1).arrayBuffer());
  // It is gzipped, unless the host has had the browser unpack it.
  if (first !== 0) core = await new Response(core.stream().pipeThrough(new DecompressionStream("gzip"))).blob();
  Object.assign(self, { petriNames: fetchNames });
  const go = new Go();
  void go.run(await instantiate(await core.arrayBuffer(), go.importObject));
}

function refusal(cause: Cause, exception: unknown): Envelope {
  console.error(exception);
  return { json: JSON.stringify({ error: failure(cause).wording }), data: new Uint8Array() };
}

function answer(request: Envelope): Envelope {
  try {
    const [json, data] = petriHandle(request.json, request.data);
    return { json, data };
  } catch (exception) {
    return refusal("stopped", exception);
  }
}

/** What answers requests, once the core has started or has failed to. */
const answerer = start().then(
  () => answer,
  (exception: unknown) => () => refusal("notLoaded", exception),
);

addEventListener("message", async ({ data: request }: MessageEvent<Envelope>) => {
  const reply = (await answerer)(request);
  postMessage(reply, { transfer: [reply.data.buffer] });
});
