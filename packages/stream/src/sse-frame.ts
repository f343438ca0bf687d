/** The text that carries `data` as one SSE frame. */
export function sseFrame(data: string, end = "\n\n"): string {
  return `data: ${data.replace(/\r\n?|\n/g, "\ndata: ")}${end}`;
}
