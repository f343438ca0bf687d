import { cpSync, readFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { beforeAll, expect, test, vi } from "vitest";
import { ROOT } from "../packages/codegen/src/files.ts";
import { javaFiles } from "../packages/codegen/src/sdk/java.ts";
import {
  AG_UI_VERSION,
  CONTRACT_VERSION,
  PROTOCOL_VERSION,
} from "../packages/contract/src/index.ts";
import { describeWith } from "./support/outside-program.ts";
import { expectVerdictsOfZod } from "./support/payload-mutations.ts";
import * as sdk from "./support/typed-sdk.ts";

const PATH = "packages/sdk-java";
const SDK = join(ROOT, PATH);
vi.setConfig({ testTimeout: sdk.COLD_MS, hookTimeout: sdk.COLD_MS });

test("a new id leaves the Java models alone", () => {
  expect(sdk.changedPaths(javaFiles(), javaFiles(sdk.awkwardRegistries()))).toEqual(
    ["StepId", "ErrorCode"].map((name) => `${PATH}/src/generated/java/example/miwire/${name}.java`),
  );
});

describeWith(sdk.MAVEN, "Java SDK", () => {
  const scratch = sdk.suiteFolder();
  const project = join(scratch, "project");
  let log = "";
  let classPath = "";

  // One run of Maven on a copy, so that no earlier build can hide a fault.
  beforeAll(async () => {
    for (const part of ["pom.xml", "src"])
      cpSync(join(SDK, part), join(project, part), { recursive: true });
    const goals = ["spotless:check", "checkstyle:check", "verify", "dependency:build-classpath"];
    const options = ["-B", "-ntp", "-DincludeScope=runtime", "-Dmdep.outputFile=dependencies"];
    log = await sdk.outputOf(project, "mvn", ...options, ...goals);
    const jar = join(project, `target/mi-wire-${CONTRACT_VERSION}.jar`);
    classPath = jar + delimiter + readFileSync(join(project, "dependencies"), "utf8");
  });

  test("passes the formatter, Checkstyle, the compiler's lint and its own tests", () => {
    expect(log).toContain("0 Checkstyle violations");
    expect(log).toMatch(/Tests run: [1-9]\d*, Failures: 0, Errors: 0, Skipped: 0/);
  });

  test("passes every payload vector, and agrees with zod on their mutations", async () => {
    const path = classPath + delimiter + join(project, "target/test-classes");
    const adapter = ["java", "-cp", path, "example.miwire.Adapter"];
    await sdk.expectPayloadVectorsToPass(adapter);
    await expectVerdictsOfZod(adapter);
  });

  test("runs the README's example against the jar", async () => {
    const { code, prints } = sdk.readmeExample(SDK, "java");
    sdk.writeFiles(scratch, { "Example.java": code });
    expect(await sdk.outputOf(scratch, "java", "-cp", classPath, "Example.java")).toBe(prints);
  });

  test("keeps awkward ids and descriptions as text, and names the versions", async () => {
    const files = javaFiles(sdk.awkwardRegistries());
    const main = `import example.miwire.*;
      class Main {
        public static void main(String[] args) {
          new java.io.PrintStream(System.out, true, java.nio.charset.StandardCharsets.UTF_8).println(
            String.join(" ", Versions.CONTRACT, Versions.AG_UI, Versions.PROTOCOL, StepId.CLASS.description()));
        }
      }`;
    sdk.writeFiles(scratch, { ...files, "Main.java": main });
    const strict = ["-encoding", "UTF-8", "-Xlint:all", "-Xdoclint:all,-missing", "-Werror"];
    const sources = ["Main.java", ...sdk.changedPaths(javaFiles(), files)];
    await sdk.outputOf(scratch, "javac", ...strict, "-cp", classPath, "-d", "out", ...sources);
    expect(await sdk.outputOf(scratch, "java", "-cp", `out${delimiter}${classPath}`, "Main")).toBe(
      `${CONTRACT_VERSION} ${AG_UI_VERSION} ${PROTOCOL_VERSION} ${sdk.AWKWARD_TEXT}\n`,
    );
  });
});
