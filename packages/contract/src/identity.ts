import type { Path } from "./fault.ts";

const OWNER = "(?:x|mi|current|active|acting|auth|authenticated|session|caller|end|loggedin|my)*";
const PARTY = "(?:tenant|user|org|organi[sz]ation|principal)";
const HANDLE = "(?:ids?|identifier|uu?id|guid|oid|key|name|slug|code|email|login|sub)?";
const CLAIM = "tid|uid|upn|onbehalfof|impersonate(?:d?user(?:id)?)?|callerid|identity";
const IDENTITY_NAME = new RegExp(`^(?:the)?${OWNER}(?:${PARTY}s?${HANDLE}|${CLAIM})$`);
const LONGEST_NAME = 64;

/** Whether a key or description names the caller's tenant or user, however it is spelled. */
export function namesIdentity(name: string): boolean {
  if (name.length > LONGEST_NAME) return false;
  const spelled = name.normalize("NFKC").toLowerCase();
  return IDENTITY_NAME.test(spelled.replace(/[\s\-_.:/'’]/g, ""));
}

/** The paths of the keys, at any depth, that name an identity. It does not look inside those. */
export function identityPaths(value: unknown, path: Path = [], found: Path[] = []): Path[] {
  if (typeof value !== "object" || value === null) return found;
  const isList = Array.isArray(value);
  for (const [key, member] of Object.entries(value)) {
    path.push(isList ? Number(key) : key);
    if (!isList && namesIdentity(key)) found.push([...path]);
    else identityPaths(member, path, found);
    path.pop();
  }
  return found;
}
