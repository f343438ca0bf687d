// Rule 8: which names in a request stand for the caller's tenant or user.
import type { Path } from "./fault.ts";

const anyOf = (words: string): string => `(?:${words.trim().split(/\s+/).join("|")})`;

// The patterns match a name in lower case, with only its letters and digits.
const QUALIFIER = anyOf(`the x mi my current active acting auth authenticated session caller end
  loggedin signedin login requesting calling impersonated effective runas as forwarded remote aad
  entra azure`);
const PARTY = anyOf("tenant tenancy mandant user usr org organi[sz]ation principal caller");
const ATTRIBUTE = anyOf(`ids? identifier uu?id guid oid key name slug code email(?:address)? login
  sub domain ref no number info profile context claims identity`);
const CLAIM = anyOf(`tid uid upn onbehalfof impersonate identity tenants actorid preferredusername
  (?:aad|entra)objectid`);
// "activeUsers" is a metric, so a plural counts only as a possessive: "user's email".
const CALLER = `${QUALIFIER}*(?:(?:${PARTY}s?)?${PARTY}(?:s?${ATTRIBUTE})?|${CLAIM})`;
// Whatever qualifies a tenant's id, it still selects a tenant.
const ANY_TENANT_ID = "[a-z]+tenant(?:id|uuid|guid)";
const IDENTITY_NAME = new RegExp(`^(?:(?:(?:the)?${ATTRIBUTE}of)?${CALLER}|${ANY_TENANT_ID})$`);

/** Also words of business data: a supplier has an organization, and a loan has a principal. */
const AMBIGUOUS_NAME = new RegExp(`^(?:org|organi[sz]ation|principal)(?:s?${ATTRIBUTE})?$`);
/** A key whose contents describe the data that is asked about, and not the person who asks. */
const DATA_KEY = /filter|(?:selection|supplier|vendor|contract|invoice|order|row)s?$/i;

const LONGEST_NAME = 64;

/**
 * Whether a key or description names the caller's tenant or user, however it is spelled. In
 * business data, a plain "organization" or "principal" does not.
 */
export function namesIdentity(name: string, { inBusinessData = false } = {}): boolean {
  if (name.length > LONGEST_NAME) return false;
  const normalised = name
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, "");
  return IDENTITY_NAME.test(normalised) && !(inBusinessData && AMBIGUOUS_NAME.test(normalised));
}

type KeyTest = (key: string, place: { inBusinessData: boolean }) => boolean;

/** The path of each key, at any depth, that passes `test`. It does not look inside those keys. */
function* findKeys(
  value: unknown,
  test: KeyTest,
  path: Path = [],
  inBusinessData = false,
): Generator<Path, undefined> {
  if (typeof value !== "object" || value === null) return;
  const members = Array.isArray(value) ? value.entries() : Object.entries(value);
  for (const [key, member] of members) {
    const isName = typeof key === "string";
    path.push(key);
    if (isName && test(key, { inBusinessData })) yield [...path];
    else yield* findKeys(member, test, path, inBusinessData || (isName && DATA_KEY.test(key)));
    path.pop();
  }
}

/** The paths of the keys that name the caller's tenant or user. */
export const identityPaths = (value: unknown): Path[] => [...findKeys(value, namesIdentity)];

/**
 * The path of the first key for which a BFF refuses this value: one that names the caller, or
 * `__proto__`, through which a careless merge in the agent could set any field.
 */
export function forbiddenKeyPath(value: unknown): Path | undefined {
  const [first] = findKeys(value, (key, place) => key === "__proto__" || namesIdentity(key, place));
  return first;
}
