/** A string literal that holds exactly this text, with nothing invisible and nothing like a template. */
function stringLiteral(text: string): string {
  return JSON.stringify(text).replace(
    /\p{C}|[\u2028\u2029]|(?<=\$)\{/gu,
    (character) => `\\u{${character.codePointAt(0)?.toString(16)}}`,
  );
}

/** The source of a payload that has no field yet. */
export function declarationSource(name: string, description: string, owner: string): string {
  return `import { z } from "zod";
import { definePayload } from "../schemas/payload.ts";

export const payload = definePayload({
  name: ${stringLiteral(name)},
  description: ${stringLiteral(description)},
  owner: ${stringLiteral(owner)},
  // Add fields, each with .describe(), and an example. Then run npm run generate.
  schema: z.strictObject({}),
  examples: [],
});
`;
}
