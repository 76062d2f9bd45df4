import type { Fault } from "../syntax/errors.js";
import { Lines } from "../syntax/lines.js";

interface Version {
  text: string;
  faults: Fault[];
}

/**
 * The faults of `after` that `before` did not have. Each old fault excuses one with the same message: if possible the
 * one in the same place of the untouched text, else one on a line that reads the same, else any.
 */
export function introduced(before: Version, after: Version): Fault[] {
  if (before.faults.length === 0) return after.faults;
  const shared = sharedStart(before.text, after.text);
  const lines = new Map([before, after].map((version) => [version, new Lines(version.text)]));
  const likenesses: ((fault: Fault, version: Version) => unknown)[] = [
    ({ start }, { text }) => (start < shared ? start : start - text.length - 1),
    ({ start }, version) =>
      lines
        .get(version)
        ?.textOf(lines.get(version)?.lineAt(start) ?? 1)
        .trim(),
    () => "",
  ];
  let [old, fresh] = [before.faults, after.faults];
  for (const likeness of likenesses) {
    const unmatched = new Map<string, Fault[]>();
    const twinsOf = (fault: Fault, version: Version) => {
      const key = `${gist(fault)} ${likeness(fault, version)}`;
      return unmatched.get(key) ?? (unmatched.set(key, []).get(key) as Fault[]);
    };
    for (const fault of old) twinsOf(fault, before).push(fault);
    fresh = fresh.filter((fault) => !twinsOf(fault, after).pop());
    old = [...unmatched.values()].flat();
  }
  return fresh;
}

/**
 * What stays the same from one run of the compiler to the next. It orders a union's members by when it first met them,
 * and only its first ten unknown names get a "Did you mean", with another code.
 */
function gist({ message }: Fault): string {
  const [headline = ""] = message.split(/(?<=['.]\.) /, 1);
  return String(headline.split(/[\s|'()]+/).sort());
}

function sharedStart(a: string, b: string): number {
  let length = 0;
  while (length < a.length && a[length] === b[length]) length++;
  return length;
}
