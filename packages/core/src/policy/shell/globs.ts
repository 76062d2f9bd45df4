import path from "node:path";
import picomatch from "picomatch/posix.js";
import { namesIn } from "../../host/paths.js";
import { pathInShell } from "../../host/platform/windows-paths.js";
import { type Argument, isKnown } from "./words.js";

const MAX_FOLDERS = 100;

/** What the shell would make of an argument: the paths that match, else the argument itself. */
export function expandGlob({ value: pattern, glob }: Argument, cwd: string): string[] {
  if (!glob || !isKnown(pattern)) return [pattern];
  let found = [pattern.startsWith("/") ? "/" : ""];
  for (const segment of pattern.split("/").filter(Boolean)) {
    const fits =
      /[*?[]/.test(segment) && segment.length < 200
        ? picomatch(segment, { nonegate: true, noglobstar: true })
        : undefined;
    found = found
      .slice(0, MAX_FOLDERS)
      .flatMap((folder) =>
        (fits ? namesIn(pathInShell(cwd, folder)).filter((name) => fits(name)) : [segment]).map((name) =>
          path.posix.join(folder, name),
        ),
      );
  }
  return found.length > 0 ? found : [pattern];
}
