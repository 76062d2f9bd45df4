import path from "node:path";
import type { Checker, Finding } from "../checker.js";
import { inNodeModules, named, targetArgument } from "../locate.js";

const shared = {
  language: "JavaScript or TypeScript",
  errorCodes: [1],
  ownProgram: inNodeModules,
} satisfies Partial<Checker>;

interface EslintFile {
  filePath: string;
  messages: { ruleId: string | null; severity: number; message: string; line?: number; column?: number }[];
}

const ESLINT_FOUND_NOTHING = /No files matching the pattern|are ignored/;

export const eslint: Checker = {
  ...shared,
  name: "eslint",
  program: "eslint",
  sources: /\.([cm]?[jt]sx?|vue|svelte|astro)$/,
  configs: [
    ...named(...["js", "mjs", "cjs", "ts", "mts", "cts"].map((ending) => `eslint.config.${ending}`)),
    ...named(...[".js", ".cjs", ".yaml", ".yml", ".json", ""].map((ending) => `.eslintrc${ending}`)),
    { name: "package.json", holding: /"eslintConfig"\s*:/ },
  ],
  install: "Install the project's dependencies, or add eslint to them.",
  async check(job, { run, scratch }) {
    const isFlat = path.basename(job.config ?? "").startsWith("eslint.config.");
    // Without --cache, ESLint deletes the cache that it finds.
    const spareCache = ["--cache-location", path.join(scratch, "cache")];
    const env = { ESLINT_USE_FLAT_CONFIG: String(isFlat) };
    const output = await run(["--format", "json", ...spareCache, targetArgument(job)], { env });
    if (output.exitCode === 2 && ESLINT_FOUND_NOTHING.test(output.stderr)) {
      return { output: { ...output, exitCode: 0 }, findings: [], empty: true };
    }
    // A config or plugin may print before the report does.
    const report: EslintFile[] = JSON.parse(output.stdout.trimEnd().split("\n").at(-1) ?? "");
    const linted = report.filter(
      ({ messages: [first] }) => first?.ruleId || !first?.message.startsWith("File ignored"),
    );
    const findings = linted.flatMap(({ filePath, messages }) =>
      messages.map(
        ({ ruleId, severity, message, line, column }): Finding => ({
          path: filePath,
          line: line || 1,
          column: column || 1,
          severity: severity === 2 ? "error" : "warning",
          code: ruleId ?? "eslint",
          message,
        }),
      ),
    );
    return { output, findings, empty: linted.length === 0 };
  },
};

const ANNOTATION = /^::(error|warning) title=(.*?),file=(.*?),line=(\d+),endLine=\d+,col=(\d+),endColumn=\d+::(.*)$/gm;

export const biome: Checker = {
  ...shared,
  name: "biome",
  program: "biome",
  sources: /\.([cm]?[jt]sx?|vue|svelte|astro|jsonc?|css|graphql)$/,
  configs: named("biome.json", "biome.jsonc"),
  install: "Install the project's dependencies, or add @biomejs/biome to them.",
  async check(job, { run }) {
    const lint = ["lint", "--colors=off", targetArgument(job)];
    // The JSON reporter changes from version to version. This one does not.
    const output = await run([...lint, "--reporter=github", "--max-diagnostics=none"]);
    const findings = [...output.stdout.matchAll(ANNOTATION)].map(
      ([, severity, code = "", file = "", line, column, message = ""]): Finding => ({
        path: path.resolve(job.folder, unescaped(file)),
        line: Number(line) || 1,
        column: Number(column) || 1,
        severity: severity === "error" ? "error" : "warning",
        code: unescaped(code),
        message: unescaped(message),
      }),
    );
    if (output.exitCode === 0 || findings.length > 0) return { output, findings };
    // Only the usual reporter says what else went wrong.
    const plain = await run(lint);
    return { output: plain, findings, empty: plain.stderr.includes("No files were processed") };
  },
};

const unescaped = (text: string) => text.replace(/%(25|0A|0D|2C|3A)/g, (code) => decodeURIComponent(code));
