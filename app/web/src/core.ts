import { Failure, failure } from "./failure";
import type { Bytes, Envelope, Operations, Wording } from "./protocol";

export interface Answer<Op extends keyof Operations> {
  result: Operations[Op][1];
  data: Bytes;
}

/** The error of a request whose worker was ended. */
export class Cancelled extends Error {}

/** A worker with the Go core in it. */
export class Core {
  private readonly worker = new Worker("worker.js");
  private readonly waiting: { resolve(reply: Envelope): void; reject(error: Error): void }[] = [];
  /** Why the worker will answer no more. Without it, a later request would wait for ever. */
  private failure: Error | null = null;

  private patience = 0;

  /** onSlow hears when an answer is long in coming, and when it has come. */
  constructor(private readonly onSlow?: (slow: boolean) => void) {
    this.worker.addEventListener("message", (event: MessageEvent<Envelope>) => {
      this.waiting.shift()?.resolve(event.data);
      this.startWaiting();
    });
    this.worker.addEventListener("error", (event) => {
      console.error(event.message ?? "the worker did not start");
      this.fail(failure("notLoaded"));
    });
  }

  async ask<Op extends keyof Operations>(
    op: Op,
    request: Operations[Op][0],
    data: Bytes = new Uint8Array(),
  ): Promise<Answer<Op>> {
    if (this.failure) throw this.failure;
    const reply = await new Promise<Envelope>((resolve, reject) => {
      if (this.waiting.push({ resolve, reject }) === 1) this.startWaiting();
      this.worker.postMessage({ json: JSON.stringify({ op, ...request }), data } satisfies Envelope);
    });
    const { result, error } = JSON.parse(reply.json) as { result: Operations[Op][1]; error?: Wording };
    if (error !== undefined) throw new Failure(error);
    return { result, data: reply.data };
  }

  end(): void {
    this.worker.terminate();
    this.fail(new Cancelled());
  }

  private startWaiting(): void {
    const longestUnnoticed = 100;
    clearTimeout(this.patience);
    this.onSlow?.(false);
    if (this.waiting.length > 0) this.patience = setTimeout(() => this.onSlow?.(true), longestUnnoticed);
  }

  private fail(error: Error): void {
    this.failure = error;
    for (const request of this.waiting.splice(0)) request.reject(error);
    this.startWaiting();
  }
}
