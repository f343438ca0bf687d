import { unescape as decode } from "node:querystring";
import type { Pair } from "./target.ts";

/** A shorter value, such as `en` or `true`, is a secret only if its name says so. */
const SHORTEST = 8;
const SECRET_NAME = /auth|code|key|pass|secret|sess|sid|sig|token/i;
/** Any part of a secret that is this long is masked, as an echo may be clipped or re-escaped. */
const PART = 12;

const escapeRegExp = (text: string): string => text.replace(/\W/g, "\\$&");

/** The values that must not leave the probe, however a server echoes them. */
export class Secrets {
  readonly #forms = new Set<string>();
  readonly #parts = new Set<string>();
  readonly #short: RegExp[] = [];

  add([name, value]: Pair): void {
    if (name === "cookie") {
      for (const cookie of value.split(";")) this.addCookie(cookie);
      return;
    }
    const [, scheme, token = value] = /^(basic|bearer|token) +(.+)/i.exec(value) ?? [];
    this.#addValue(name, token);
    if (scheme?.toLowerCase() !== "basic") return;
    this.#addValue("password", Buffer.from(token, "base64").toString().replace(/^.*?:/, ""));
  }

  addCookie(cookie: string): void {
    const at = cookie.indexOf("=");
    const value = cookie.slice(at + 1).trim();
    this.#addValue(cookie.slice(0, at + 1), value.replace(/^"(.*)"$/, "$1"));
  }

  /** Writes `*` over each secret. The length stays, so that text can be split again as it came. */
  mask(text: string): string {
    if (this.#forms.size === 0) return text;
    const hidden = new Uint8Array(text.length);
    for (let at = 0; this.#parts.size > 0 && at + PART <= text.length; at++) {
      if (this.#parts.has(text.slice(at, at + PART))) hidden.fill(1, at, at + PART);
    }
    for (const pattern of this.#short) {
      for (const { 0: found, index } of text.matchAll(pattern)) {
        hidden.fill(1, index, index + found.length);
      }
    }
    return hidden.includes(1) ? text.replace(/./gs, (char, at) => (hidden[at] ? "*" : char)) : text;
  }

  /** For a finding's text, where the linter may have clipped a secret with an ellipsis. */
  maskClipped(text: string): string {
    let masked = this.mask(text);
    for (const form of text.includes("…") ? this.#forms : []) {
      for (let length = Math.min(form.length, PART) - 1; length > 1; length--) {
        masked = masked
          .replaceAll(`${form.slice(0, length)}…`, "*…")
          .replaceAll(`…${form.slice(-length)}`, "…*");
      }
    }
    return masked;
  }

  #addValue(name: string, value: string): void {
    if (value === "" || (value.length < SHORTEST && !SECRET_NAME.test(name))) return;
    const escaped = JSON.stringify(value).slice(1, -1);
    for (const form of [value, escaped, decode(value), encodeURIComponent(value)]) {
      if (this.#forms.has(form)) continue;
      this.#forms.add(form);
      for (let at = 0; at + PART <= form.length; at++) this.#parts.add(form.slice(at, at + PART));
      if (form.length >= PART) continue;
      const source = escapeRegExp(form);
      const asWord = `(?<![a-zA-Z\\d])${source}(?![a-zA-Z\\d])`;
      this.#short.push(new RegExp(form.length < SHORTEST ? asWord : source, "g"));
    }
  }
}
