import { type CollectionEntry, getCollection } from "astro:content";

/** Every page but the copies of source files. */
export const prosePages = (): Promise<CollectionEntry<"docs">[]> =>
  getCollection("docs", ({ data }) => data.pagefind);
