import { spawn } from "node:child_process";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { build, defaultClientConditions, preview } from "vite";

const root = fileURLToPath(new URL(".", import.meta.url));
const cli = fileURLToPath(new URL("../cli/dist/mi-wire.cjs", import.meta.url));

/** @param {import("node:stream").Readable} output */
async function printedOrigin(output) {
  for await (const line of createInterface({ input: output })) {
    const [origin] = line.match(/http:\/\/[\w.]+:\d+/) ?? [];
    if (origin) return origin;
  }
  throw new Error("mi-wire mock ended before it printed its URL.");
}

/**
 * Builds the page, and serves it on loopback.
 * @param {string} agent The origin that the page sends its questions to.
 * @param {string} outDir The folder to build into, which is emptied first.
 */
export async function servePage(agent, outDir = "dist") {
  const policy = `default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src ${agent}; base-uri 'none'; form-action 'none'`;
  /** @type {import("vite").InlineConfig} */
  const config = {
    root,
    logLevel: "warn",
    // Only inside this repository: it reads the client's sources instead of its build.
    resolve: { conditions: ["@mi-wire/source", ...defaultClientConditions] },
    define: { "import.meta.env.VITE_AGENT_URL": JSON.stringify(agent) },
    build: { outDir, emptyOutDir: true },
    preview: { host: "127.0.0.1", headers: { "Content-Security-Policy": policy } },
  };
  await build(config);
  const server = await preview(config);
  return { url: server.resolvedUrls?.local[0], close: () => server.close() };
}

/**
 * Starts `mi-wire mock`, and serves the page against it.
 * @param {string[]} mockArguments
 */
export async function serveExample(mockArguments) {
  const mock = spawn(process.execPath, [cli, "mock", "--port", "0", ...mockArguments], {
    stdio: ["ignore", "pipe", "inherit"],
  });
  process.once("exit", () => mock.kill());
  const agent = await printedOrigin(mock.stdout);
  mock.stdout.resume();

  const page = await servePage(agent);
  return {
    url: page.url,
    async close() {
      mock.kill();
      await page.close();
    },
  };
}
