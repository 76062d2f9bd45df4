import * as z from "zod";
import { onOneLine } from "../../contract/wording.js";
import type { StatusEntry } from "../../engines/git/status.js";

export const entryOutput = () => z.object({ path: z.string(), status: z.string(), old_path: z.string().optional() });

export function entryLine({ path, status, old_path }: StatusEntry): string {
  return `${status} ${onOneLine(path)}${old_path === undefined ? "" : ` (from ${onOneLine(old_path)})`}`;
}

export const commitOutput = () =>
  z.object({ hash: z.string(), author: z.string(), email: z.string(), date: z.string(), message: z.string() });

export const shortHash = (hash: string): string => hash.slice(0, 10);

export const describeHead = (branch: string | null): string => (branch === null ? "a detached HEAD" : branch);
