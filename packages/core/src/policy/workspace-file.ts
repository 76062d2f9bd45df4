import { statSync } from "node:fs";
import path from "node:path";
import { ToolError } from "../contract/errors.js";
import { MEGABYTE } from "../contract/limits.js";
import type { Mode } from "../contract/settings.js";
import { readLayer, readSettingsFile, ruleSources } from "../settings/layer.js";
import { WORKSPACE_FILE } from "./classify-path.js";
import { parseRule, type Rule } from "./rules.js";
import { watchedFile } from "./watched-file.js";

/** The part of a workspace's own settings that counts. A cloned repository can restrict itself, and do nothing else. */
export interface Restrictions {
  mode?: Mode;
  rules: Rule[];
  allowedDomains?: string[];
  sandbox: boolean;
}

export function watchRestrictions(root: string): () => Restrictions {
  const file = path.join(root, WORKSPACE_FILE);
  return watchedFile(file, () => {
    const stats = statSync(file, { throwIfNoEntry: false });
    // A repository could link it to a device that never ends.
    if (stats && (!stats.isFile() || stats.size > MEGABYTE)) {
      throw new ToolError(
        "invalid_arguments",
        `${file} is not a regular file of at most 1 MB.`,
        "Replace or remove it.",
      );
    }
    const layer = readLayer(readSettingsFile(file) ?? {}, file);
    return {
      mode: layer.mode,
      rules: ruleSources(layer.permissions, file)
        .map(parseRule)
        .filter(({ decision }) => decision !== "allow"),
      allowedDomains: layer.allowed_domains,
      sandbox: layer.sandbox === true,
    };
  });
}
