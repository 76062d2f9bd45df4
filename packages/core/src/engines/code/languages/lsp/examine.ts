// Getting a language server's errors, and knowing that they are complete.
import { posix } from "node:path";
import type { Diagnostic, DocumentDiagnosticReport } from "vscode-languageserver-protocol";
import { count, escapeRegex, shorten } from "../../../../contract/wording.js";
import { contains, isFile } from "../../../../host/paths.js";
import { Lines } from "../../../../host/text/lines.js";
import { settlesWithin, yieldToEventLoop } from "../../../../host/waiting.js";
import type { CodeError } from "../code-error.js";
import type { Client } from "./client.js";
import { type Examiner, type Findings, moduleNameOf } from "./compare.js";
import type { Project } from "./project.js";
import { type Overlay, textOnDisk } from "./project-files.js";
import { CANARY } from "./servers/entry.js";

/** For a server that must be asked file by file. */
const MAX_FILES = 200;
const PUSH_WAIT_MS = 25_000;
const QUIET_MS = 300;
const MAX_MESSAGE = 500;

/** `changed` are the files whose text will be given. */
export async function examinerOf(client: Client, project: Project, changed: string[]): Promise<Examiner> {
  const { entry } = project;
  const reached = entry.diagnoseAll ? [] : await reachedBy(changed, project);
  const asked = reached.slice(0, Math.max(MAX_FILES, changed.length));
  const skipped = reached.length - asked.length;
  const folders = new Set(changed.map((path) => posix.dirname(path)));
  // Opening one can bring in a build for another platform, which has old errors of its own.
  const conditional = project.files.conditional.filter((path) => changed.includes(path));
  const whyUnchecked = (path: string) =>
    conditional.includes(path) ? "its build constraints are off" : `${client.name} passes over it, or over its end`;

  async function examine(overlay: Overlay): Promise<Findings> {
    const given = [...overlay].filter((file): file is [string, string] => file[1] !== undefined);
    const shown = new Map(given.map(([path, text]) => [path, entry.canary ? `${text}\n\n${entry.canary}\n` : text]));
    const absent = [...overlay.keys()].filter((path) => !shown.has(path));
    // The protocol cannot hide a file that is on the disk.
    for (const path of absent.filter(isFile)) shown.set(path, entry.blank?.((await textOnDisk(path)) ?? "") ?? "");
    await client.close(absent.filter((path) => !shown.has(path)));
    const found = await diagnose(client, project, shown, asked);

    const isCanary = ({ message }: Diagnostic) => textOf(message).includes(CANARY);
    const unchecked = given
      .filter(([path]) => entry.canary && !found.get(path)?.some(isCanary))
      .map(([path]) => [path, whyUnchecked(path)] as const);
    // Nor does every server see a file that is not on the disk. Errors about such a file say nothing of this state.
    const faked = [...shown.keys()].filter((path) => absent.includes(path) || !isFile(path)).map(moduleNameOf);
    const aboutFaked = new RegExp(`^(?=.*\\b([Mm]odule|[Ii]mport|file)).*\\b(${faked.map(escapeRegex).join("|")})\\b`);
    const errors = [...found]
      .filter(([path]) => contains(project.root, path) && (overlay.has(path) ? !absent.includes(path) : isFile(path)))
      .flatMap(([path, diagnostics]) => {
        const real = diagnostics.filter((each) => (each.severity ?? 1) === 1 && !isCanary(each));
        return real.map((each) => toError(path, each, overlay.get(path)));
      })
      .filter(({ message }) => faked.length === 0 || !aboutFaked.test(message))
      .filter((error) => overlay.has(error.path) || !entry.isNoise?.(error));
    const silent = asked.filter((path) => !found.has(path) && isFile(path)).length;
    const gaps = [
      skipped > 0 && `${count(skipped, "more file")} may be affected; ${client.name} is asked about ${MAX_FILES}.`,
      silent > 0 && `${client.name} said nothing about ${count(silent, "file")}.`,
    ];
    return { errors, unchecked: new Map(unchecked), gaps: gaps.filter((gap) => gap !== false) };
  }

  // An old error far from the change hides only the errors of its own file, which was broken already.
  const hides = (error: CodeError) => folders.has(posix.dirname(error.path)) && (entry.hides?.(error) ?? false);
  return { name: client.name, scope: [...asked, ...conditional].join(), examine, hides };
}

async function diagnose(client: Client, project: Project, shown: Map<string, string>, asked: string[]) {
  const { diagnoseAll, openOrder } = project.entry;
  const isPush = !diagnoseAll && !client.capabilities.diagnosticProvider;
  if (isPush) {
    // Only opening a file is sure to bring its diagnostics, and closing it brings an empty list.
    await client.close();
    await client.untilQuiet(QUIET_MS);
    client.published.clear();
  }
  const { sources } = project.files;
  for (const path of openOrder?.(shown, sources) ?? shown.keys()) client.show(path, shown.get(path) ?? "");
  if (diagnoseAll) {
    // One file of each project is enough to name it.
    const samples = project.folders.flatMap((folder) => sampleOf(folder, sources));
    return diagnoseAll(client, [...new Set([...shown.keys(), ...samples])]);
  }
  const files: string[] = [];
  for (const path of asked) {
    const text = shown.get(path) ?? (await textOnDisk(path));
    if (text === undefined) continue;
    client.show(path, text);
    files.push(path);
  }
  return isPush ? pushed(client, files) : pulled(client, files);
}

/** The file nearest to the top of a folder, as deeper ones may belong to another project. */
function sampleOf(folder: string, files: string[]): string[] {
  const depthOf = (file: string) => file.split("/").length;
  return files
    .filter((file) => contains(folder, file))
    .sort((a, b) => depthOf(a) - depthOf(b))
    .slice(0, 1);
}

async function pulled(client: Client, files: string[]): Promise<Map<string, Diagnostic[]>> {
  const found = new Map<string, Diagnostic[]>();
  for (const path of files) {
    const textDocument = { uri: client.uriOf(path) };
    const report = await client.request<DocumentDiagnosticReport>("textDocument/diagnostic", { textDocument });
    if (report?.kind === "full") found.set(path, report.items);
  }
  return found;
}

async function pushed(client: Client, files: string[]): Promise<Map<string, Diagnostic[]>> {
  const isIn = (path: string) => {
    const push = client.published.get(path);
    return push !== undefined && (push.version ?? client.versionOf(path)) === client.versionOf(path);
  };
  // As long as answers keep coming.
  for (let left = files; left.length > 0; left = left.filter((path) => !isIn(path))) {
    let isLate = false;
    const next = client.until(() => isLate || left.some(isIn));
    isLate = !(await settlesWithin(next, PUSH_WAIT_MS));
    if (isLate) break;
    await next;
  }
  await client.untilQuiet(QUIET_MS);
  return new Map(files.filter(isIn).map((path) => [path, client.published.get(path)?.diagnostics ?? []]));
}

/** The changed files, then those that name them, then those that name those. Where names do not tell, then all others. */
async function reachedBy(changed: string[], { entry, files }: Project): Promise<string[]> {
  const others = new Map<string, string>();
  for (const path of files.sources) others.set(path, (await textOnDisk(path)) ?? "");
  const reached = new Set(changed);
  for (const path of reached) {
    if (reached.size > MAX_FILES) break;
    const name = new RegExp(`\\b${escapeRegex(entry.knownAs?.(path) ?? moduleNameOf(path))}\\b`);
    for (const [other, text] of others) if (!reached.has(other) && name.test(text)) reached.add(other);
    await yieldToEventLoop();
  }
  return [...(entry.knownAs ? reached : new Set([...reached, ...others.keys()]))];
}

const textOf = (message: Diagnostic["message"]) => (typeof message === "string" ? message : message.value);

function toError(path: string, { range, code, source, message }: Diagnostic, text?: string): CodeError {
  // An unclosed bracket is noticed at the end of the text, which is the canary's line.
  const last = text === undefined ? Infinity : Math.max(1, new Lines(text).length);
  const name = String(code ?? source ?? "error");
  return {
    path,
    line: Math.min(range.start.line + 1, last),
    column: range.start.character + 1,
    severity: "error",
    code: name === "invalid-syntax" ? "syntax" : name,
    // Advice follows after a blank line.
    message: shorten((textOf(message).split("\n\n")[0] ?? "").replace(/\s+/g, " "), MAX_MESSAGE),
  };
}
