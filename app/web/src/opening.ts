import { change, fit } from "./frames";
import type { Bytes, Operations } from "./protocol";
import { core } from "./requests";
import { set, state } from "./store";
import { say } from "./words";

/** Replaces the board by a pattern, paused and in view. An archive leaves the board alone, and gives its members. */
export async function openPattern(
  request: Operations["open"][0],
  data?: Bytes,
): Promise<{ ok: boolean; members: string[] }> {
  let members: string[] = [];
  set({ run: null });
  const ok = await change(async () => {
    const { result } = await core.ask("open", request, data);
    members = result.members ?? [];
    set({ selection: null, held: null });
    const warnings = (result.warnings ?? []).map((warning) => warning[state.language]);
    set({ message: result.loss ? say(result.loss) : warnings.join(". ") });
  });
  if (ok && members.length === 0) await fit();
  return { ok, members };
}
