import type { APIRoute, GetStaticPaths } from "astro";
import { prosePages } from "../prose-pages.ts";

/** Each page as Markdown, for llms.txt to link to. */
export const getStaticPaths: GetStaticPaths = async () =>
  (await prosePages()).map(({ id, data, body }) => ({
    params: { page: id },
    props: { text: `# ${data.title}\n\n${body}` },
  }));

export const GET: APIRoute = ({ props }) => new Response(props.text);
