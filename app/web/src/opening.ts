import type { App } from "./app";
import type { Bytes, Operations } from "./protocol";
import { say } from "./words";

/** Replaces the board by a pattern, paused and in view. An archive leaves the board alone, and gives its members. */
export async function openPattern(
  app: App,
  request: Operations["open"][0],
  data?: Bytes,
): Promise<{ ok: boolean; members: string[] }> {
  let members: string[] = [];
  app.emit("halt");
  const ok = await app.change(async () => {
    const { result } = await app.core.ask("open", request, data);
    members = result.members ?? [];
    Object.assign(app.overlay, { selection: null, held: null });
    app.tell(result.loss ? say(result.loss) : (result.warnings ?? []).join(" "));
  });
  if (ok && members.length === 0) await app.fit();
  return { ok, members };
}
