/**
 * Returns the index of the server's collections as JSON, or "" offline. The core asks for it in the
 * middle of an answer, so the request blocks, as only a worker's may.
 */
export function fetchNames(mayIndex: boolean): string {
  const request = new XMLHttpRequest();
  request.open("GET", "names.json", false);
  if (!mayIndex) request.setRequestHeader("Prefer", "wait=0");
  try {
    request.send();
  } catch {
    return "";
  }
  return request.responseText;
}
