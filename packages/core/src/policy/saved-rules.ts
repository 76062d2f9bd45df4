import { existsSync } from "node:fs";
import path from "node:path";
import { readState, workspaceFolder, writeState } from "../host/state-folder.js";
import { parseRule, type Rule } from "./rules.js";
import { watchedFile } from "./watched-file.js";

interface SavedRules {
  version: 1;
  allow: string[];
}

const fileOf = (home: string, workspace: string) => path.join(workspaceFolder(home, workspace), "rules.json");

/** These rules only allow, so a state folder that cannot be reached need not stop a call. */
const read = (file: string) => (existsSync(file) && readState<SavedRules>(file, 1)?.allow) || [];

/** The rules that "always" saved for a workspace, in this process or another. */
export function watchSavedRules(home: string, workspace: string): () => Rule[] {
  const file = fileOf(home, workspace);
  return watchedFile(file, () =>
    read(file).map((rule) => parseRule({ decision: "allow", rule, origin: `"always", saved in ${file}`, saved: true })),
  );
}

export async function saveRules(home: string, workspace: string, rules: readonly string[]): Promise<void> {
  const file = fileOf(home, workspace);
  const { withLock } = await import("../host/lock.js");
  await withLock(home, "rules", () =>
    writeState<SavedRules>(file, { version: 1, allow: [...new Set([...read(file), ...rules])] }),
  );
}
