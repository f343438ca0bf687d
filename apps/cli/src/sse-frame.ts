export function sseFrame(data: string, end = "\n\n"): string {
  return `data: ${data.replace(/\r\n?|\n/g, "\ndata: ")}${end}`;
}
