import { join } from "node:path";
import type { Draft } from "../../../changes/draft.js";
import { ToolError } from "../../../contract/errors.js";
import type { ToolContext } from "../../../contract/tool.js";
import { count, shorten, someOf } from "../../../contract/wording.js";
import { isDirectory } from "../../../host/paths.js";
import { decodeText } from "../../../host/text/decode.js";
import { readBytes } from "../../../host/text/read-file.js";
import { yieldToEventLoop } from "../../../host/waiting.js";
import { hasRange, type Replacement } from "./find.js";
import { Finder } from "./finder.js";

export interface ReplaceRequest extends Replacement {
  path: string;
  include?: string;
}

type Caller = Pick<
  ToolContext,
  "cwd" | "resolve" | "display" | "signal" | "mayRead" | "authorize" | "warn" | "progress"
>;

/** Stages every replacement in a file or a folder, and gives their number. */
export async function replaceInFiles(request: ReplaceRequest, draft: Draft, caller: Caller): Promise<number> {
  const absolute = caller.resolve(request.path);
  const files = isDirectory(absolute) ? await filesIn(absolute, request, caller) : undefined;
  const search = async (replacement: ReplaceRequest, target: Draft | undefined) => {
    const finder = new Finder(replacement, caller.signal);
    try {
      let found = 0;
      for await (const file of files ? withMatches(files, finder, caller) : [absolute]) {
        const content = await draft.text(file);
        const matches = await finder.find(content.text, caller.display(file));
        const exact = matches === 1 && !request.regex && !request.ignoreCase && !hasRange(request);
        if (matches > 0) target?.write(file, await finder.replace(content), { exact });
        found += matches;
      }
      return found;
    } finally {
      await finder.close();
    }
  };
  const replacements = await search(request, draft);
  const escaped = request.regex && /(?<!\\)\\(?:[1-9nt]|g<\w+>)/.exec(request.replace)?.[0];
  if (escaped)
    draft.warnings.push(
      `${escaped} in replace_string is written as it stands. A group is $1; a line break or tab is sent as itself.`,
    );
  if (replacements > 0) return replacements;

  const wouldMatch = async (how: Partial<Replacement>) =>
    (await search({ ...request, ...how }, undefined).catch(() => 0)) > 0;
  const asRegex = !request.regex && /[\\^$.*+?()[|{]/.test(request.search) && (await wouldMatch({ regex: true }));
  const hint = asRegex
    ? "As a regex it would match: set regex to true if you meant one."
    : request.regex && (await wouldMatch({ regex: false }))
      ? "As plain text it would match: leave regex out."
      : !request.ignoreCase && (await wouldMatch({ ignoreCase: true }))
        ? "In another letter case it would match: set ignore_case to true."
        : "Look for the text with grep_search, and copy it exactly.";
  const where = files ? `the ${count(files.length, "file")} searched in ` : hasRange(request) ? "those lines of " : "";
  const message = `${JSON.stringify(shorten(request.search, 120))} does not occur in ${where}${caller.display(absolute)}.`;
  throw new ToolError("no_match", message, hint, { data: { regex_would_match: asRegex } });
}

async function filesIn(folder: string, request: ReplaceRequest, caller: Caller): Promise<string[]> {
  if (hasRange(request)) {
    throw new ToolError(
      "invalid_arguments",
      "A line range needs a file, and path is a folder.",
      "Name a file, or leave the range out.",
    );
  }
  await caller.authorize({ effects: [{ kind: "read", path: folder }] });
  const { listFiles } = await import("../../../host/walk/list-files.js");
  const all = (await listFiles(folder, { include: request.include, signal: caller.signal })).map((name) =>
    join(folder, name),
  );
  const withheld = new Set(all.filter((file) => !caller.mayRead(file, { link: false })));
  warnOfSkipped([...withheld], "that you may not read", caller);
  return all.filter((file) => !withheld.has(file));
}

/** Reads the disk directly, as the draft would keep every file in memory. */
async function* withMatches(files: string[], finder: Finder, caller: Caller): AsyncGenerator<string> {
  const unread: string[] = [];
  for (const [index, file] of files.entries()) {
    await yieldToEventLoop(caller.signal);
    caller.progress({ current: index, total: files.length });
    let bytes: Buffer | undefined;
    try {
      bytes = readBytes(file, caller);
    } catch {
      unread.push(file);
    }
    const text = bytes && (await decodeText(bytes))?.text;
    if (text && (await finder.find(text, caller.display(file))) > 0) yield file;
  }
  warnOfSkipped(unread, "too large or not readable", caller);
}

function warnOfSkipped(files: string[], why: string, { warn, display }: Caller): void {
  if (files.length > 0) warn(`Skipped ${count(files.length, "file")} ${why}: ${someOf(files.map(display))}.`);
}
