/** A refusal before any stream. Its detail may name a path in the request, but never a value. */
export class Problem extends Error {
  readonly status: number;
  readonly title: string;

  constructor(status: number, title: string, detail: string) {
    super(detail);
    this.status = status;
    this.title = title;
  }

  /** RFC 9457. */
  toResponse(headers: Headers): Response {
    const { status, title, message: detail } = this;
    headers.set("content-type", "application/problem+json");
    if (status === 405) headers.set("allow", "POST");
    return new Response(JSON.stringify({ title, status, detail }), { status, headers });
  }
}

export const badRequest = (detail: string): Problem => new Problem(400, "Bad Request", detail);
export const conflict = (detail: string): Problem => new Problem(409, "Conflict", detail);
export const unprocessable = (detail: string): Problem =>
  new Problem(422, "Unprocessable Content", detail);
