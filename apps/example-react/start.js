import { serveExample } from "./serve.js";

try {
  const { url } = await serveExample(process.argv.slice(2));
  console.log(`The copilot is at ${url}`);
  console.log(`For another of the mock's scenarios, name it: ${url}?scenario=approval`);
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exit(1);
}
