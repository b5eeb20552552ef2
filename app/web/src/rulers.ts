import type { Camera } from "./camera";
import type { Box } from "./tiling";

/** The cells that the numbers need beside the board. */
export const rulerRoom = 1.2;

/** Numbers a board's columns and rows from 1, as an exam sheet does, and stresses those of a cell. */
export function paintRulers(
  context: CanvasRenderingContext2D,
  camera: Camera,
  board: Box,
  stressed: { x: number; y: number } | null,
  inks: { ink: string; mark: string },
): void {
  const size = Math.min(camera.scale * 0.6, 22);
  if (size < 6) return;
  context.save();
  Object.assign(context, { textAlign: "center", textBaseline: "middle" });
  const write = (number: number, x: number, y: number, isStressed: boolean): void => {
    const at = camera.toScreen({ x: x + 0.5, y: y + 0.5 });
    context.font = `${isStressed ? 800 : 400} ${size}px system-ui, sans-serif`;
    context.fillStyle = isStressed ? inks.mark : inks.ink;
    context.fillText(String(number), at.x, at.y);
  };
  const seen = camera.visible();
  for (let x = Math.max(board.x, seen.x); x < Math.min(board.x + board.width, seen.x + seen.width); x++)
    write(x - board.x + 1, x, board.y - 1, x === stressed?.x);
  for (let y = Math.max(board.y, seen.y); y < Math.min(board.y + board.height, seen.y + seen.height); y++)
    write(y - board.y + 1, board.x - 1, y, y === stressed?.y);
  context.restore();
}
