import type { ApprovalRecord, Path } from "@mi-wire/contract";

/** What a client can act on, beside the status. */
interface Members {
  approvals?: ApprovalRecord[];
  /** The part of the request that is refused. */
  path?: Path;
  /** The run's Stop arrived ahead of it. */
  stopped?: true;
}

/** A refusal before any stream. Its detail may name a path in the request, but never a value. */
export class Problem extends Error {
  readonly status: number;
  readonly title: string;
  readonly members: Members;

  constructor(status: number, title: string, detail: string, members: Members = {}) {
    super(detail);
    this.status = status;
    this.title = title;
    this.members = members;
  }

  /** RFC 9457. */
  toResponse(headers: Headers): Response {
    const { status, title, message: detail } = this;
    headers.set("content-type", "application/problem+json");
    if (status === 405) headers.set("allow", "POST");
    return new Response(JSON.stringify({ title, status, detail, ...this.members }), {
      status,
      headers,
    });
  }
}

export const badRequest = (detail: string): Problem => new Problem(400, "Bad Request", detail);
export const conflict = (detail: string, members?: Members): Problem =>
  new Problem(409, "Conflict", detail, members);
export const unprocessable = (detail: string, members?: Members): Problem =>
  new Problem(422, "Unprocessable Content", detail, members);
export const unavailable = (detail: string, members?: Members): Problem =>
  new Problem(503, "Service Unavailable", detail, members);
