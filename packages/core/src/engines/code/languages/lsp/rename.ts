import type { TextEdit, WorkspaceEdit } from "vscode-languageserver-protocol";
import { ToolError } from "../../../../contract/errors.js";
import { count, shorten } from "../../../../contract/wording.js";
import { digest } from "../../../../host/digest.js";
import type { Splice } from "../../../../host/text/splice.js";
import { applySplices } from "../../../files/edit/splices.js";
import type { CheckReport, FileChange } from "../../check/report-builder.js";
import { withhold } from "../../check/withhold.js";
import type { Renamed, Target } from "../backend.js";
import { Refusal } from "./client.js";
import { reboundAt, takenAt } from "./collisions.js";
import { familyOf, isLibrary } from "./family.js";
import { originsOf } from "./navigate.js";
import { keyOf, Navigator, type Spot } from "./navigator.js";
import { outsideCallerHint } from "./outside-callers.js";
import { isSourceOf } from "./servers/index.js";
import { filesWith, showUnusual, sweep } from "./sweep.js";

const NAME = /^[\p{ID_Start}_$][\p{ID_Continue}$]*$/u;
const TAKEN = /conflict|shadow|already|redeclar|would make this reference/i;
const MAX_ERRORS_SHOWN = 10;
const UNCHANGED = "Nothing was changed.";

/** The errors that these edits would introduce. */
export type Trial = (edits: FileChange[]) => Promise<CheckReport | undefined>;

export async function rename(
  target: Target & { newName: string },
  navigator: Navigator,
  trial: Trial,
): Promise<Renamed> {
  const { newName } = target;
  const { client, project, context } = navigator;
  const at = await navigator.locate(target);
  const oldName = await navigator.wordAt(at);
  if (!NAME.test(newName) || project.entry.keywords?.split(/\s+/).includes(newName)) {
    const message = `new_name ${JSON.stringify(newName)} is not a valid name for ${oldName}.`;
    throw new ToolError("invalid_arguments", message, "Pass a bare identifier that is no reserved word.");
  }
  if (newName === oldName) {
    throw new ToolError("invalid_arguments", `It is called ${newName} already.`, "Pass a different new_name.");
  }
  const files = await filesWith(oldName, navigator);
  const { splices, family, unsure, hasUses } = await sitesOf(at, newName, files, navigator);
  const doubt = await outsideCallerHint(family, hasUses, navigator);

  const conflict = async (trouble: string, place: Spot, seenBy: Navigator) => {
    const where = `${context.display(place.path)}:${(await seenBy.rows([place]))[0]?.line}`;
    const message = `Renaming ${oldName} to ${newName} would ${trouble} at ${where}. ${UNCHANGED}`;
    return new ToolError("conflict", message, "Choose another new_name, or rename the other one first.");
  };
  const taken = await takenAt(family, newName, navigator);
  if (taken) throw await conflict(`collide with the existing ${newName}`, taken, navigator);
  const edits: (FileChange & { before: string; after: string })[] = [];
  for (const [path, list] of splices) {
    const { text } = await navigator.file(path);
    edits.push({ path, before: text, after: applySplices(text, list) });
  }
  const elsewhere = files.filter((file) => !isSourceOf(project.entry, file) && context.mayRead(file));
  const mentions = await Promise.all(elsewhere.map((file) => navigator.occurrences(file, oldName)));
  const after = new Navigator(client, project, context, new Map(edits.map(({ path, after }) => [path, after])));
  const rebound = await reboundAt(splices, newName, after);
  if (rebound) throw await conflict(`change what ${newName} refers to`, rebound, after);

  // The likeliest first. No line comes or goes, so the numbers hold after the rename.
  const groups = await Promise.all([...unsure, mentions.flat()].map((spots) => navigator.rows(spots)));
  const leftovers = new Map(groups.flat().map((row) => [`${row.path}:${row.line}`, row]));
  for (const row of leftovers.values()) row.text = (await after.file(row.path)).lines.textOf(row.line);

  const report = await trial(edits);
  const unexplained = report?.diagnostics.filter(({ path, line }) => !leftovers.has(`${path}:${line}`)) ?? [];
  if (report && unexplained.length > 0) {
    const shown = await withhold(unexplained.slice(0, MAX_ERRORS_SHOWN), report.quotable, (file) =>
      context.mayRead(file),
    );
    const detail = shown.map(({ path, line, message }) => `${context.display(path)}:${line} ${message}`).join("\n");
    const message = `Renaming ${oldName} to ${newName} would cause ${count(unexplained.length, "new error")}. ${UNCHANGED}`;
    const hint = "Choose another new_name, or make the change with code_symbols references and file_edit.";
    throw new ToolError("conflict", message, hint, { detail });
  }
  if (doubt) context.warn(`${doubt} Run the tests.`);
  const rewrites = edits.map(({ path, before }) => ({ path, basis: digest(before), splices: splices.get(path) ?? [] }));
  return { oldName, rewrites, unreached: [], leftovers: [...leftovers.values()] };
}

/** The splices for each file, the definitions among them, and the places that are left: code, then prose. */
async function sitesOf(at: Spot, newName: string, files: string[], navigator: Navigator) {
  const { client, project } = navigator;
  const oldName = await navigator.wordAt(at);
  const origins = await originsOf(at, navigator);
  // `y` of `import x as y` is renamed alone.
  const isAlias = (await navigator.wordAt(origins[0] as Spot)) !== oldName;
  const family = isAlias ? [at] : await familyOf(origins, files, navigator);
  await requireOwnName(oldName, family, navigator);
  await showUnusual(files, navigator);
  const sites = new Map<string, Spot & Splice>();
  let firstRefusal: string | undefined;
  for (const member of family) {
    if (sites.has(keyOf(member))) continue;
    try {
      for (const site of await serverSites(member, oldName, newName, navigator)) sites.set(keyOf(site), site);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      const refusal = shorten(error.message.replaceAll(`${project.root}/`, "").replace(/\s+/g, " ").trim(), 400);
      firstRefusal ??= refusal;
      if (TAKEN.test(refusal))
        throw new ToolError("conflict", `${client.name}: ${refusal}. ${UNCHANGED}`, "Choose another new_name.");
    }
  }
  if (sites.size === 0) {
    const message = `${client.name} does not rename ${oldName}: ${firstRefusal ?? "it has no edits to give"}. ${UNCHANGED}`;
    throw new ToolError("unsupported", message, "Find the uses with code_symbols, and change them with file_edit.");
  }
  const { missed, unresolved, prose } = await sweep(oldName, files, [...sites.values(), ...family], navigator);
  const exported: Spot[] = [];
  for (const each of prose) {
    const isRenamedThere = [...sites.values(), ...missed].some(({ path }) => path === each.path);
    if (isRenamedThere && project.entry.isExport?.((await navigator.file(each.path)).text, each.offset))
      exported.push(each);
  }
  for (const each of [...family, ...missed, ...exported]) {
    if (!sites.has(keyOf(each))) sites.set(keyOf(each), plainSite(each, oldName, newName));
  }
  const splices = new Map<string, Splice[]>();
  for (const { path, start, end, text } of [...sites.values()].sort((a, b) => a.start - b.start)) {
    (splices.get(path) ?? splices.set(path, []).get(path))?.push({ start, end, text });
  }
  const byPath = new Map([...splices].sort(([a], [b]) => (a < b ? -1 : 1)));
  const code = await Promise.all([...splices.keys()].map((path) => navigator.occurrences(path, oldName)));
  // gopls renames a name in its own comment too.
  const renamedInCode = code.flat().filter((each) => each.code && sites.has(keyOf(each)));
  const definitions = (await Promise.all(family.map((member) => navigator.definedAt(member)))).filter(Boolean);
  const hasUses = renamedInCode.length + unresolved.flat().length > definitions.length;
  return {
    splices: byPath,
    family,
    hasUses,
    unsure: [...unresolved, prose.filter((each) => !exported.includes(each))],
  };
}

/** Refuses a name by which something outside the project finds the symbol. */
async function requireOwnName(name: string, family: Spot[], navigator: Navigator): Promise<void> {
  const { specialNames, specialMethods, specialDecorators, computedLookup } = navigator.project.entry;
  for (const member of family) {
    const own = await navigator.definedAt(member);
    const text = own ? (await navigator.file(own.path)).text : "";
    const decorators = text.slice(own?.start, own?.headStart);
    const finder =
      (isLibrary(member, navigator) && `a library (${member.path.split("/").slice(-2).join("/")})`) ||
      (specialNames?.test(name) && "the language") ||
      (own?.kind === "method" && specialMethods?.test(name) && "the standard library") ||
      specialDecorators?.exec(decorators)?.[0] ||
      computedLookup?.(text, name, own?.kind === "method");
    if (!finder) continue;
    const message = `${name} is defined or called under that name by ${finder}. ${UNCHANGED}`;
    throw new ToolError(
      "unsupported",
      message,
      "Name a symbol that the project is free to name, or use search_and_replace.",
    );
  }
}

const plainSite = ({ path, offset }: Spot, oldName: string, text: string) => ({
  ...{ path, offset },
  ...{ start: offset, end: offset + oldName.length, text },
});

/** The server's edits, each checked against the text that it is to go into. */
async function serverSites(at: Spot, oldName: string, newName: string, navigator: Navigator) {
  const edit = await navigator.request<WorkspaceEdit | null>("rename", at, { newName });
  const documents = (edit?.documentChanges ?? []).map((change): [string, TextEdit[]] => {
    if ("kind" in change) throw new Refusal("it would move a file");
    return [change.textDocument.uri, change.edits as TextEdit[]];
  });
  const sites: (Spot & Splice)[] = [];
  for (const [uri, edits] of documents.length > 0 ? documents : Object.entries(edit?.changes ?? {})) {
    for (const { range, newText } of edits) {
      const [from, to] = [await navigator.spotOf(uri, range.start), await navigator.spotOf(uri, range.end)];
      const old = (await navigator.file(from.path)).text.slice(from.offset, to.offset);
      const narrowed = narrow(old, newText, oldName, newName);
      if (!narrowed || isLibrary(from, navigator)) {
        throw navigator.client.failure(
          `gave an edit that does not fit ${navigator.context.display(from.path)}:${range.start.line + 1}`,
        );
      }
      for (const { start, end, text } of narrowed) {
        sites.push({
          path: from.path,
          offset: from.offset + start,
          start: from.offset + start,
          end: from.offset + end,
          text,
        });
      }
    }
  }
  return sites;
}

/**
 * An edit as splices that touch names alone. Some servers replace a whole stretch that holds several.
 *   "f(a); f(b)" → "g(a); g(b)" gives two splices. "x" → "y: x", for a shorthand, stays one, as does an insertion.
 */
function narrow(old: string, fresh: string, oldName: string, newName: string): Splice[] | undefined {
  if (old === oldName || old === "") return [{ start: 0, end: old.length, text: fresh }];
  const [before, after] = [old, fresh].map((text) => text.split(/([\p{L}\p{N}_$]+)/u)) as [string[], string[]];
  const splices: Splice[] = [];
  let start = 0;
  for (const [index, part] of before.entries()) {
    if (part === oldName && after[index] === newName) splices.push({ start, end: start + part.length, text: newName });
    start += part.length;
  }
  if (splices.length > 0 && before.length === after.length) return splices;
  // `x: y` becoming the shorthand `y`.
  return old.includes(oldName) && !old.includes("\n") ? [{ start: 0, end: old.length, text: fresh }] : undefined;
}
