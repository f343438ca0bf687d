import preact from "@astrojs/preact";
import starlight from "@astrojs/starlight";
import { defineConfig } from "astro/config";
import { defaultClientConditions, defaultServerConditions } from "vite";

// The site is built from the libraries' sources, so it waits for no compiler.
const SOURCE = "@mi-wire/source";

export default defineConfig({
  base: process.env.DOCS_BASE || "/",
  trailingSlash: "ignore",
  devToolbar: { enabled: false },
  integrations: [
    starlight({
      title: "mi-wire",
      description: "The wire contract of the analytics copilot: AG-UI over SSE.",
      customCss: ["./src/styles/theme.css"],
    }),
    preact(),
  ],
  vite: {
    resolve: { conditions: [SOURCE, ...defaultClientConditions] },
    ssr: {
      noExternal: [/^@mi-wire\//],
      resolve: { conditions: [SOURCE, ...defaultServerConditions] },
    },
  },
});
