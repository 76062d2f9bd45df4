import { ToolError } from "../../contract/errors.js";
import { someOf } from "../../contract/wording.js";
import { textOrEmpty } from "../../host/paths.js";
import type { Git } from "./git.js";
import { encodeNames } from "./names.js";
import type { StatusEntry } from "./status.js";

const MARKER = /^(<{7}|>{7}) /m;

/** Staging a file tells git that its conflict is resolved, so this throws unless every conflict really is. */
export function requireResolved(
  git: Git,
  conflicted: StatusEntry[],
  named: string[],
  willBeStaged: (entry: StatusEntry) => boolean,
): void {
  const files = conflicted.map((entry) => ({ ...entry, text: textOrEmpty(encodeNames(git.absolute(entry.path))) }));
  const refuse = (which: StatusEntry[], problem: string, hint: string) => {
    if (which.length === 0) return;
    const names = someOf(which.map(({ path }) => git.display(path)));
    throw new ToolError("conflict", `${problem} ${names}. Nothing was staged.`, hint);
  };
  refuse(
    files.filter(({ text }) => MARKER.test(text)),
    "Conflict markers are left in",
    "Edit each to what it should be, without the <<<<<<<, ======= and >>>>>>> lines, then commit again.",
  );
  // A deleted or binary file never had markers, so their absence proves nothing.
  const hadMarkers = ({ status, text }: (typeof files)[number]) =>
    (status === "both_modified" || status === "both_added") && !text.includes("\0");
  refuse(
    files.filter((file) => !named.includes(file.path) && !(willBeStaged(file) && hadMarkers(file))),
    "The conflict is not settled in",
    "Keep, edit or delete each as it should be, then name it in files.",
  );
}
