import type { Path } from "./fault.ts";

const anyOf = (words: string): string => `(?:${words.trim().split(/\s+/).join("|")})`;

const OWNER = anyOf(`the x mi my current active acting auth authenticated session caller end
  loggedin signedin login requesting calling impersonated effective runas as forwarded remote aad
  entra azure`);
const PARTY = anyOf("tenant tenancy mandant user usr org organi[sz]ation principal caller");
const HANDLE = anyOf(`ids? identifier uu?id guid oid key name slug code email(?:address)? login sub
  domain ref no number info profile context claims identity`);
const CLAIM = anyOf(`tid uid upn onbehalfof impersonate identity tenants actorid preferredusername
  (?:aad|entra)objectid`);
// "activeUsers" is a metric, so a plural counts only as a possessive: "user's email".
const NAMED = `${OWNER}*(?:(?:${PARTY}s?)?${PARTY}(?:s?${HANDLE})?|${CLAIM})`;
// Whatever qualifies a tenant's id, it still selects a tenant.
const ANY_TENANT = "[a-z]+tenant(?:id|uuid|guid)";
const IDENTITY_NAME = new RegExp(`^(?:(?:(?:the)?${HANDLE}of)?${NAMED}|${ANY_TENANT})$`);
const LONGEST_NAME = 64;

/** Whether a key or description names the caller's tenant or user, however it is spelled. */
export function namesIdentity(name: string): boolean {
  if (name.length > LONGEST_NAME) return false;
  const spelled = name.normalize("NFKC").toLowerCase();
  return IDENTITY_NAME.test(spelled.replace(/[^\p{L}\p{N}]/gu, ""));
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
