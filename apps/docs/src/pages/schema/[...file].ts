import type { APIRoute, GetStaticPaths } from "astro";

const schemas = import.meta.glob<string>(
  "../../../../../packages/contract/generated/schema/*/*.json",
  {
    query: "?raw",
    import: "default",
    eager: true,
  },
);

export const getStaticPaths: GetStaticPaths = () =>
  Object.values(schemas).map((text) => ({
    params: { file: new URL(JSON.parse(text).$id).pathname.replace("/schema/", "") },
    props: { text },
  }));

export const GET: APIRoute = ({ props }) => new Response(props.text);
