import * as z from "zod";
import { nextPageNote, pagedOutput, pageOf } from "../../contract/paging.js";
import type { Paged } from "../../contract/result.js";
import type { ToolContext } from "../../contract/tool.js";
import { count, someOf } from "../../contract/wording.js";
import type { Diff } from "../../engines/git/diff.js";
import type { DiffFile } from "../../engines/git/patch.js";
import { entryLine, entryOutput } from "./entries.js";

/** The most of a reply that the summary of a large diff may take. */
const SUMMARY_SHARE = 1 / 3;

export type DiffPage = Diff & Paged;

export function diffOutput() {
  const flag = z.boolean().optional();
  const file = entryOutput().extend({ additions: z.int(), deletions: z.int(), binary: flag, withheld: flag });
  return { diff: z.string(), files: z.array(file), ...pagedOutput() };
}

/** The part of a diff that fits `budget`. The first page of a large one leaves room for a summary. */
export function diffPage({ diff, files }: Diff, offset: number, budget: number, longest = Infinity): DiffPage {
  const reserved =
    offset === 0 && diff.length > Math.min(budget, longest) ? summary(files, budget * SUMMARY_SHARE).length : 0;
  const { text, ...paged } = pageOf(diff, offset, Math.min(budget - reserved, longest));
  return { diff: text, files, ...paged };
}

export function renderDiffPage(page: DiffPage, offset: number, budget: number): string {
  const opening = page.truncated && offset === 0 ? `${summary(page.files, budget * SUMMARY_SHARE)}\n` : "";
  const more = page.truncated && `${nextPageNote(page)} view_diff with path shows one file.`;
  return [opening, page.diff.replace(/\n$/, ""), more].filter(Boolean).join("\n");
}

/** The totals, then a line a file for as many as fit `room`. */
export function summary(files: DiffFile[], room: number): string {
  const total = (key: "additions" | "deletions") => files.reduce((sum, file) => sum + file[key], 0);
  let text = `${count(files.length, "file")} changed, +${total("additions")} -${total("deletions")}`;
  for (const [index, file] of files.entries()) {
    const line = `\n${entryLine(file)} ${file.binary ? "binary" : `+${file.additions} -${file.deletions}`}`;
    if (text.length + line.length > room) return `${text}\n… and ${count(files.length - index, "more file")}`;
    text += line;
  }
  return text;
}

export function warnOfWithheld({ files }: Diff, { warn }: Pick<ToolContext, "warn">): void {
  const names = files.filter(({ withheld }) => withheld).map(({ path }) => path);
  if (names.length === 0) return;
  warn(`Changed, but withheld by the permissions: ${someOf(names, 3)}. Passing one as path asks for it.`);
}
