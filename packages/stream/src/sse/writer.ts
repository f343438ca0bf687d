const LINE_END = /\r\n?|\n/g;

/** The text that carries `data` as one SSE frame. A frame with an `id` can be resumed from. */
export function sseFrame(data: string, id?: number | string): string {
  const idLine = id === undefined ? "" : `id: ${id}\n`;
  return `${idLine}data: ${data.replace(LINE_END, "\ndata: ")}\n\n`;
}
