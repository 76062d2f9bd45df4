import { existsSync } from "node:fs";
import path from "node:path";
import { readState, workspaceFolder, writeState } from "../host/state-folder.js";
import { parseRule, type Rule } from "./rules.js";
import { watchedFile } from "./watched-file.js";

interface SavedRules {
  version: 1;
  allow: string[];
}

export const savedRulesFile = (home: string, workspace: string): string =>
  path.join(workspaceFolder(home, workspace), "rules.json");

/** These rules only allow, so a state folder that cannot be reached need not stop a call. */
const read = (file: string) => (existsSync(file) && readState<SavedRules>(file, 1)?.allow) || [];

/** The rules that "always" saved for a workspace, in this process or another. */
export function watchSavedRules(home: string, workspace: string): () => Rule[] {
  const file = savedRulesFile(home, workspace);
  return watchedFile(file, () =>
    read(file).map((rule) => parseRule({ decision: "allow", rule, origin: `"always", saved in ${file}`, saved: true })),
  );
}

export const savedRules = (home: string, workspace: string): string[] => read(savedRulesFile(home, workspace));

export const saveRules = (home: string, workspace: string, rules: readonly string[]): Promise<void> =>
  rewrite(home, workspace, (saved) => [...new Set([...saved, ...rules])]);

export const removeSavedRule = (home: string, workspace: string, rule: string): Promise<void> =>
  rewrite(home, workspace, (saved) => saved.filter((each) => each !== rule));

async function rewrite(home: string, workspace: string, edit: (saved: string[]) => string[]): Promise<void> {
  const file = savedRulesFile(home, workspace);
  const { withLock } = await import("../host/lock.js");
  await withLock(home, "rules", () => writeState<SavedRules>(file, { version: 1, allow: edit(read(file)) }));
}
