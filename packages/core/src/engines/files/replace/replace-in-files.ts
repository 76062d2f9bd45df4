import { isUtf8 } from "node:buffer";
import type { Draft } from "../../../changes/draft.js";
import { ToolError } from "../../../contract/errors.js";
import type { ToolContext } from "../../../contract/tool.js";
import { count, shorten } from "../../../contract/wording.js";
import { isDirectory } from "../../../host/paths.js";
import { decodeText, mayHideLetters } from "../../../host/text/decode.js";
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
  "cwd" | "resolve" | "display" | "signal" | "mayRead" | "authorize" | "warn" | "progress" | "use"
>;

/** Stages every replacement in a file or a folder, and gives their number. */
export async function replaceInFiles(request: ReplaceRequest, draft: Draft, caller: Caller): Promise<number> {
  const absolute = caller.resolve(request.path);
  const files = isDirectory(absolute) ? await filesIn(absolute, request, caller) : undefined;
  const search = async (replacement: ReplaceRequest, target: Draft | undefined) => {
    const finder = new Finder(replacement, caller.signal);
    try {
      let found = 0;
      for await (const file of files ? withMatches(files, finder, replacement, caller) : [absolute]) {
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
  return (await import("./coverage.js")).coveredFiles(folder, request.include, caller);
}

/** Reads the disk directly, as the draft would keep every file in memory. */
async function* withMatches(
  files: string[],
  finder: Finder,
  request: Replacement,
  caller: Caller,
): AsyncGenerator<string> {
  const { warnOfSkipped } = await import("./coverage.js");
  const [unread, binary, doubtful]: [string[], string[], string[]] = [[], [], []];
  for (const [index, path] of files.entries()) {
    await yieldToEventLoop(caller.signal);
    caller.progress({ current: index, total: files.length });
    let bytes: Buffer | undefined;
    try {
      bytes = readBytes(path, caller);
    } catch {
      // Named below, like a file that is not found because its name is not UTF-8.
    }
    const file = bytes && (await decodeText(bytes, { path }));
    const matches = async (text: string) => (await finder.find(text, caller.display(path))) > 0;
    if (!bytes) unread.push(path);
    else if (!file) {
      if (request.regex ? isUtf8(bytes) && (await matches(bytes.toString())) : bytes.includes(request.search))
        binary.push(path);
    } else if (await matches(file.text)) yield path;
    else if (mayHideLetters(file, request.search) && /[^\0-\x7f]/.test(request.search)) doubtful.push(path);
  }
  warnOfSkipped(unread, "too large or not readable", caller);
  warnOfSkipped(binary, "with a match in binary content", caller);
  warnOfSkipped(doubtful, "whose encoding is in doubt", caller);
}
