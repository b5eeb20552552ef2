import { fit } from "./frames";
import type { Bytes, Operations } from "./protocol";
import { type Asked, replacing } from "./replacing";
import { core } from "./requests";
import { set, state } from "./store";

/** Replaces the board by a pattern, paused and in view. An archive leaves the board alone, and gives its members. */
export async function openPattern(
  request: Operations["open"][0],
  data?: Bytes,
  asked: Asked = {},
): Promise<{ ok: boolean; members: string[] }> {
  let members: string[] = [];
  const wasDrawn = state.frame?.status.provenance === "drawn" && state.bounds;
  set({ run: null });
  const ok = await replacing(asked, async () => {
    const { result } = await core.ask("open", request, data);
    members = result.members ?? [];
    const warnings = (result.warnings ?? []).map((warning) => `${warning[state.language]}.`);
    set({ selection: null, described: result.replaced ? null : state.described, message: warnings.join(" ") });
    return result.effect || (wasDrawn && result.replaced ? "replaced" : "");
  });
  if (ok && members.length === 0) await fit();
  return { ok, members };
}
