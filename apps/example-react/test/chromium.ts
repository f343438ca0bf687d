import { execFileSync } from "node:child_process";
import { chromium } from "playwright-core";

export const CHROMIUM = { command: "chromium", install: "apt-get install chromium" };

export function launchChromium() {
  const path = execFileSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" });
  return chromium.launch({
    executablePath: path.trim(),
    args: ["--disable-gpu", "--disable-quic"],
  });
}
