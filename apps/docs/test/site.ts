import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { type Browser, chromium } from "playwright-core";
import { preview } from "vite";

/** The built site, and the base path that it was built for. `npm run test:all` builds it first. */
export const dist = process.env.DOCS_DIST ?? join(import.meta.dirname, "../dist");
export const base = `${process.env.DOCS_BASE ?? ""}/`.replace(/\/+$/, "/");

/** For `describeWith`. */
export const CHROMIUM = { command: "chromium", install: "apt-get install chromium" };

export interface Site {
  /** The landing page's address. It ends in a slash. */
  url: string;
  browser: Browser;
  close(): Promise<void>;
}

/** Serves the built site on loopback, under its base path, and launches a browser. */
export async function openSite(): Promise<Site> {
  const server = await preview({
    configFile: false,
    appType: "mpa",
    logLevel: "error",
    base,
    build: { outDir: dist },
    preview: { host: "127.0.0.1", port: 0 },
  });
  const executablePath = execFileSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" });
  const browser = await chromium.launch({
    executablePath: executablePath.trim(),
    args: ["--disable-gpu", "--disable-quic"],
  });
  return {
    url: new URL(base, server.resolvedUrls?.local[0]).href,
    browser,
    async close() {
      await browser.close();
      await server.close();
    },
  };
}
