/** A refusal before any stream. Its detail never repeats what the request held. */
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
