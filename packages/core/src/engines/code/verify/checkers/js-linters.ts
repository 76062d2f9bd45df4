import path from "node:path";
import { count } from "../../../../contract/wording.js";
import { printedError } from "../../languages/code-error.js";
import type { Checker, Output } from "../checker.js";
import { inNodeModules, named, targetArgument } from "../locate.js";

const shared = {
  language: "JavaScript or TypeScript",
  errorCodes: [1],
  ownProgram: inNodeModules,
} satisfies Partial<Checker>;

interface EslintFile {
  filePath: string;
  messages: {
    ruleId: string | null;
    severity: number;
    message: string;
    fatal?: boolean;
    line?: number;
    column?: number;
  }[];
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
  async check(task, { run, scratch }) {
    const isFlat = path.basename(task.config ?? "").startsWith("eslint.config.");
    // Without --cache, ESLint deletes the cache that it finds.
    const spareCache = ["--cache-location", path.join(scratch, "cache")];
    const env = { ESLINT_USE_FLAT_CONFIG: String(isFlat) };
    // With an .eslintrc, only `.js` files are looked for unless others are named.
    const endings = isFlat ? [] : ["--ext", [...new Set(task.files.map((file) => path.extname(file)))].join()];
    const output = await run(["--format", "json", ...spareCache, ...endings, targetArgument(task)], { env });
    if (output.exitCode === 2 && ESLINT_FOUND_NOTHING.test(output.stderr)) {
      return { output: { ...output, exitCode: 0 }, diagnostics: [], empty: true };
    }
    // A config or plugin may print before the report does.
    const report: EslintFile[] = JSON.parse(output.stdout.trimEnd().split("\n").at(-1) ?? "");
    const unreadable = isFlat ? [] : await withoutParser(report, (file) => run(["--print-config", file], { env }));
    const linted = report
      .filter(({ messages: [first] }) => first?.ruleId || !first?.message.startsWith("File ignored"))
      .filter((file) => !unreadable.includes(file));
    const diagnostics = linted.flatMap(({ filePath, messages }) =>
      messages.map(({ ruleId, severity, message, line, column }) =>
        printedError(task.folder, [filePath, line, column], ruleId ?? "eslint", message, severity === 2),
      ),
    );
    if (unreadable.length === 0) return { output, diagnostics, empty: linted.length === 0 };
    const note = `${count(unreadable.length, "file")} not linted: its config has no parser for them.`;
    return { output: { ...output, exitCode: 0 }, diagnostics, empty: linted.length === 0, note };
  },
};

/** The files that did not parse only because ESLint took them for plain JavaScript. */
async function withoutParser(report: EslintFile[], printConfig: (file: string) => Promise<Output>) {
  const unparsed = report.filter(
    ({ filePath, messages }) => !filePath.endsWith(".js") && messages.some(({ fatal }) => fatal),
  );
  const hasParser = new Map<string, boolean>();
  for (const { filePath } of unparsed) {
    const ending = path.extname(filePath);
    if (!hasParser.has(ending)) hasParser.set(ending, /"parser": "/.test((await printConfig(filePath)).stdout));
  }
  return unparsed.filter(({ filePath }) => !hasParser.get(path.extname(filePath)));
}

const ANNOTATION = /^::(error|warning) title=(.*?),file=(.*?),line=(\d+),endLine=\d+,col=(\d+),endColumn=\d+::(.*)$/gm;

export const biome: Checker = {
  ...shared,
  name: "biome",
  program: "biome",
  sources: /\.([cm]?[jt]sx?|vue|svelte|astro|jsonc?|css|graphql)$/,
  configs: named("biome.json", "biome.jsonc"),
  install: "Install the project's dependencies, or add @biomejs/biome to them.",
  async check(task, { run }) {
    const lint = ["lint", "--colors=off", targetArgument(task)];
    // The JSON reporter changes from version to version. This one does not.
    const output = await run([...lint, "--reporter=github", "--max-diagnostics=none"]);
    const diagnostics = [...output.stdout.matchAll(ANNOTATION)].map((annotation) => {
      const [, severity, code = "", file = "", line, column, message = ""] = annotation.map(unescaped);
      return printedError(task.folder, [file, line, column], code, message, severity === "error");
    });
    if (output.exitCode === 0 || diagnostics.length > 0) return { output, diagnostics };
    // Only the usual reporter says what else went wrong.
    const plain = await run(lint);
    return { output: plain, diagnostics, empty: plain.stderr.includes("No files were processed") };
  },
};

const unescaped = (text: string) => text.replace(/%(25|0A|0D|2C|3A)/g, (code) => decodeURIComponent(code));
