// URL-safe base64, with no padding.

import { failAs } from "./failure";
import type { Bytes } from "./protocol";

export const pack = (data: Bytes): string =>
  btoa(Array.from(data, (byte) => String.fromCharCode(byte)).join(""))
    .replaceAll("+", "-")
    .replaceAll("/", "_")
    .replaceAll("=", "");

export function unpack(text: string): Bytes {
  try {
    return Uint8Array.from(atob(text.replaceAll("-", "+").replaceAll("_", "/")), (c) => c.charCodeAt(0));
  } catch (exception) {
    return failAs("garbled")(exception);
  }
}
