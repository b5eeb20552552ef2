import { onBoard } from "../cursor";
import { element, make } from "../dom";
import { cancelPiece, drop } from "../piece";
import { oneAtATime } from "../requests";
import { follow, set, state } from "../store";
import { draw } from "./draw";
import { pan } from "./pan";
import { place } from "./place";
import { select } from "./select";
import type { Tool } from "./tool";
import { why } from "./why";

/** The tools that have a button, in order. A tool's name is also the phrase on its button. */
const tools = { draw, pan, select, why };
export type ToolName = keyof typeof tools;

/** Returns the tool in use. A floating piece takes over from the chosen tool until it is dropped. */
export const activeTool = (): Tool => (state.floating ? place : tools[state.tool]);

/** Takes effect at once. The promise is for the floating piece, if any, to have landed or gone. */
export function chooseTool(tool: ToolName): Promise<boolean> | null {
  const landing = state.floating ? (state.piece?.loose ? cancelPiece() : drop()) : null;
  set({ tool, anchor: null, message: "" });
  tools[tool].choose?.();
  return landing;
}

export function offerTools(): void {
  for (const name of Object.keys(tools) as ToolName[]) {
    const className = tools[name].flat ? "flat" : "";
    const button = make("button", { id: `tool-${name}`, className, onclick: () => chooseTool(name) });
    button.dataset.say = name;
    element("tool-buttons").append(button);
    follow(["tool"], () => button.setAttribute("aria-pressed", String(name === state.tool)));
  }
  follow(["tool"], () => element("board").style.setProperty("cursor", tools[state.tool].pointer ?? ""));
  // An answer about a long range is slow, so the cells that the cursor passes meanwhile are skipped.
  const inspect = oneAtATime(async () => {
    const [tool, { cursor }] = [activeTool(), state];
    const found = cursor && onBoard(cursor) && (await tool.inspect?.(cursor));
    if (found && tool === activeTool()) set(found);
  });
  follow(["cursor", "frame"], inspect);
}
