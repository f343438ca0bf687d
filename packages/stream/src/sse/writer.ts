/** The frame for data that has no line end, such as what `JSON.stringify` writes. */
export function oneLineFrame(data: string, id?: number | string): string {
  return id === undefined ? `data: ${data}\n\n` : `id: ${id}\ndata: ${data}\n\n`;
}

/** The text that carries `data` as one SSE frame. A frame with an `id` can be resumed from. */
export function sseFrame(data: string, id?: number | string): string {
  return oneLineFrame(data.replace(/\r\n?|\n/g, "\ndata: "), id);
}
