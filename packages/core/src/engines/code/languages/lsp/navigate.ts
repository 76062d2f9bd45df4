// Definitions, references, implementations and types.
import type { Hover } from "vscode-languageserver-protocol";
import { ToolError } from "../../../../contract/errors.js";
import { contains, isFile } from "../../../../host/paths.js";
import type { Target, TypeDescription } from "../backend.js";
import type { Located } from "../definition.js";
import { Refusal } from "./client.js";
import { distinct, keyOf, type Navigator, type Spot } from "./navigator.js";
import { filesWith, showUnusual, sweep } from "./sweep.js";

/** Where the symbol is defined: the spot itself, if that is a definition. */
export async function originsOf(at: Spot, navigator: Navigator): Promise<Spot[]> {
  const own = await navigator.definedAt(at);
  const origins = own && !own.secondary ? [] : await navigator.resolve(at);
  return origins.length > 0 ? origins : [at];
}

async function described(spots: Spot[], navigator: Navigator): Promise<Located[]> {
  const all = await Promise.all(spots.filter(({ path }) => isFile(path)).map((at) => navigator.describe(at)));
  const unique = new Map(all.map((each) => [`${each.path}:${each.start}`, each]));
  return [...unique.values()].sort((a, b) => +(a.path > b.path) - +(a.path < b.path) || a.start - b.start);
}

export async function definitions(target: Target, navigator: Navigator): Promise<Located[]> {
  return described(await originsOf(await navigator.locate(target), navigator), navigator);
}

export async function references(target: Target, navigator: Navigator) {
  const at = await navigator.locate(target);
  const { root } = navigator.project;
  const word = await navigator.wordAt(at);
  const files = await filesWith(word, navigator);
  await showUnusual(files, navigator);
  const listed = await navigator.spots("references", at, { context: { includeDeclaration: true } });
  if (listed.length === 0) await requireLoaded(at, navigator);
  const known = [at, ...listed, ...(await originsOf(at, navigator))];
  const { missed, unresolved } = await sweep(word, files, known, navigator);
  const found = await navigator.rows([...known, ...missed].filter(({ path }) => contains(root, path)));
  return {
    references: found,
    exact: true,
    unresolved: (await Promise.all(unresolved.map((spots) => navigator.rows(spots)))).flat(),
  };
}

export async function implementations(target: Target, navigator: Navigator): Promise<Located[]> {
  const { client } = navigator;
  if (!client.capabilities.implementationProvider) {
    throw new ToolError("unsupported", `${client.name} does not find implementations.`, "Use the action references.");
  }
  const at = await navigator.locate(target);
  const own = new Set([at, ...(await originsOf(at, navigator))].map(keyOf));
  const found = distinct(await navigator.spots("implementation", at).catch(unsupported(navigator)));
  if (found.length === 0) await requireLoaded(at, navigator);
  return described(
    found.filter((each) => !own.has(keyOf(each))),
    navigator,
  );
}

export async function type(target: Target, navigator: Navigator): Promise<TypeDescription> {
  const at = await navigator.locate(target);
  const text = await hoverAt(at, navigator);
  if (!text) throw notLoaded(at, navigator);
  // The code blocks at the top are the signature; rust-analyzer puts the module's path in one of its own.
  const blocks = /^(?:\s*```.*\n[\s\S]*?\n```)+/.exec(text)?.[0] ?? /^```.*\n[\s\S]*?\n```/m.exec(text)?.[0] ?? text;
  const [origin] = await originsOf(at, navigator);
  return {
    signature: blocks
      .replace(/^```.*\n?/gm, "")
      .replace(/\n\n+/g, "\n")
      .trim(),
    documentation: text
      .replace(blocks, "")
      .replace(/^-{3,}\s*$|^###.*`$| +$/gm, "")
      .replaceAll("&nbsp;", " ")
      .replace(/\\([_*[\]<>`.()#-])/g, "$1")
      .replace(/\n{3,}/g, "\n\n")
      .trim(),
    path: origin?.path,
  };
}

async function hoverAt(at: Spot, navigator: Navigator): Promise<string> {
  const hover = await navigator.request<Hover | null>("hover", at);
  const parts = [hover?.contents ?? []].flat().map((part) => {
    if (typeof part === "string") return part;
    return "language" in part ? `\`\`\`\n${part.value}\n\`\`\`` : part.value;
  });
  return parts.join("\n\n").replaceAll("\r\n", "\n").trim();
}

/** An empty answer counts only from a server that knows the symbol. */
async function requireLoaded(at: Spot, navigator: Navigator): Promise<void> {
  if (!(await hoverAt(at, navigator))) throw notLoaded(at, navigator);
}

function notLoaded({ path }: Spot, { client, context }: Navigator): ToolError {
  const message = `${client.name} knows nothing of that symbol: ${context.display(path)} may be no part of the build.`;
  return new ToolError("unavailable", message, "Use grep_search.");
}

const unsupported = (navigator: Navigator) => (error: unknown) => {
  if (!(error instanceof Refusal)) throw error;
  throw new ToolError(
    "unsupported",
    `${navigator.client.name}: ${error.message}.`,
    "Name a type, interface or method.",
  );
};
