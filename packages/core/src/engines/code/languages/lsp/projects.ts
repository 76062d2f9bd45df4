// Which project a file belongs to, and which others in the root depend on that one.
import { posix } from "node:path";
import { escapeRegex } from "../../../../contract/wording.js";
import { ancestors, contains, isFile, textOrEmpty, withSlashes } from "../../../../host/paths.js";
import type { ServerEntry } from "./servers/entry.js";

const DECLARED_NAME = /^(?:module\s+"?([^\s"]+)|\s*name\s*=\s*["']([^"']+))/m;

/** The folder of the nearest manifest, or of the workspace that gathers it. Undefined if there is no manifest. */
export function projectOf({ manifests, isWorkspace }: ServerEntry, file: string, root: string): string | undefined {
  const marked = [...ancestors(posix.dirname(file))]
    .filter((folder) => contains(root, folder) && manifests.some((name) => isFile(posix.join(folder, name))))
    .map(withSlashes);
  return marked.find((folder) => isWorkspace?.(folder)) ?? marked[0];
}

/** The project, then those whose manifests name it, directly or through one another. */
export function withDependents(entry: ServerEntry, project: string, root: string, listed: string[]): string[] {
  const manifests = listed
    .filter((file) => entry.manifests.includes(posix.basename(file)))
    .filter((file) => !/\/(vendor|testdata)\//.test(file.slice(root.length)))
    .map((file) => ({ project: projectOf(entry, file, root) ?? root, text: textOrEmpty(file) }));
  const projects = new Set([project]);
  for (const known of projects) {
    const names = manifests
      .filter((manifest) => manifest.project === known)
      .flatMap(({ text }) => DECLARED_NAME.exec(text)?.slice(1).find(Boolean) ?? []);
    const mention = new RegExp(`(?<![\\w-])(${names.map(escapeRegex).join("|")})(?![\\w/-])`);
    for (const other of names.length > 0 ? manifests : []) if (mention.test(other.text)) projects.add(other.project);
  }
  const isCovered = (inner: string) =>
    entry.coversNested && inner !== project && [...projects].some((outer) => outer !== inner && contains(outer, inner));
  return [...projects].filter((each) => !isCovered(each));
}
