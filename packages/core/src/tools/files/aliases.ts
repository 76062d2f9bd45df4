// How other harnesses spell the arguments of the file tools.
import { type Aliases, type Arguments, byValue, numberOf, onlyIf } from "../../contract/aliases.js";
import { isRecord } from "../../contract/schema.js";

/** Cline, and Gemini CLI's earlier versions. */
const PATH: Aliases = { absolute_path: "path" };

/** Lines count from 1 and include both ends. A last line of -1 is the end of the file. */
function lineRange(from: unknown, to: unknown): Arguments | undefined {
  const [first, last] = [Math.max(1, numberOf(from)), numberOf(to)];
  if (last === -1) return { offset: first };
  return last >= first ? { offset: first, limit: last - first + 1 } : undefined;
}

/** The two ends of `[10, 20]`, of the same as a string, and of `"10-20"`. */
function rangeOf(value: unknown): Arguments | undefined {
  const [, first, last] = /^\[?\s*(\d+)\s*[,-]\s*(-1|\d+)\s*\]?$/.exec(String(value)) ?? [];
  return lineRange(first, last);
}

/** Roo's list of files, if it holds one file and at most one range. */
function onlyFile(files: unknown): Arguments | undefined {
  const [file, other] = Array.isArray(files) ? files : [];
  if (!isRecord(file) || other) return undefined;
  const { path, line_ranges: ranges, ...unknown } = file;
  const [range, more] = [ranges ?? []].flat();
  const lines = range === undefined ? {} : rangeOf(range);
  return lines && !more ? { ...unknown, path, ...lines } : undefined;
}

export const readAliases: Aliases = {
  ...PATH,
  // The Gemini CLI that said absolute_path counted from 0.
  offset: (value, { sent }) =>
    sent.absolute_path && numberOf(value) >= 0 ? { offset: numberOf(value) + 1 } : undefined,
  start_line: (value) => ({ offset: numberOf(value) === 0 ? 1 : value }),
  end_line: (value, { sent }) => (numberOf(value) === 0 ? {} : lineRange(sent.start_line ?? sent.offset ?? 1, value)),
  view_range: rangeOf,
  head: (value, { sent }) => (sent.tail ? undefined : { limit: value }),
  files: onlyFile,
  command: onlyIf("view"),
  mode: onlyIf("slice"),
  // Roo's options for its other mode, which is refused.
  indentation: null,
  allow_large: null,
};

export const writeAliases: Aliases = {
  ...PATH,
  file_text: "content",
  command: onlyIf("create"),
  line_count: null,
};

/** They hold inside `edits` too. */
export const multiEditAliases: Aliases = {
  ...PATH,
  old_str: "old_string",
  new_str: "new_string",
  old_text: "old_string",
  new_text: "new_string",
  allow_multiple: "replace_all",
  instruction: null,
};

export const editAliases: Aliases = {
  ...multiEditAliases,
  file_text: (value, { sent }) => (sent.old_str || sent.old_string ? undefined : { new_string: value }),
  insert_text: "new_string",
  edits: (edits) => ({ edits, new_string: "" }),
  // OpenHands deletes old_str when there is no new_str.
  command: (value, { sent }) => {
    const hasNew = ["new_str", "new_string", "new_text"].some((name) => name in sent);
    if (value === "str_replace") return sent.old_str && !hasNew ? { new_string: "" } : {};
    return (value === "insert" && "insert_line" in sent) || (value === "create" && "file_text" in sent)
      ? {}
      : undefined;
  },
};

export const patchAliases: Aliases = { ...PATH, input: "patch", diff: "patch", patch_text: "patch" };

export const moveAliases: Aliases = { source: "path" };

export const replaceAliases: Aliases = {
  search: "search_string",
  replace: "replace_string",
  use_regex: "regex",
  case_insensitive: "ignore_case",
  glob: "include",
};

export const notebookAliases: Aliases = {
  // Claude Code replaces unless told otherwise, and inserts at the top unless a cell is named.
  notebook_path: (path, { sent }) => ({ path, ...(!sent.edit_mode && !sent.action && { action: "replace" }) }),
  edit_mode: (value, { sent }) =>
    byValue({
      replace: { action: "replace" },
      delete: { action: "delete" },
      insert: { action: "insert", ...(!sent.cell_id && !sent.cell && { cell: "0" }) },
    })(value),
  cell_id: "cell",
  new_source: "source",
};
