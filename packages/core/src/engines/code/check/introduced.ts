import { commonEnds } from "../../../host/text/common-ends.js";
import { Lines } from "../../../host/text/lines.js";
import type { Fault } from "../languages/tree-sitter/errors.js";

interface Version {
  text: string;
  faults: Fault[];
}

type Trait = (fault: Fault, version: Version) => string;

/**
 * The faults of `after` that `before` did not have. Each old fault excuses one with the same message: if possible the
 * one in the same place of the untouched text, else one on a line that reads the same, else any. Last, an untouched
 * error excuses itself where only the members of a type that it spells out have changed, or only names.
 */
export function introduced(before: Version, after: Version, onlyRenames: boolean): Fault[] {
  if (before.faults.length === 0) return after.faults;
  const shared = commonEnds(before.text, after.text).start;
  const lines = new Map([before, after].map((version) => [version, new Lines(version.text)]));
  const placeOf: Trait = ({ start }, { text }) => String(start < shared ? start : start - text.length - 1);
  const lineOf: Trait = ({ start }, version) => {
    const own = lines.get(version) as Lines;
    return own.textOf(own.lineAt(start)).trim();
  };
  const codeOnLine: Trait = ({ code, start }, version) => `${code} ${lines.get(version)?.lineAt(start)}`;
  const likenesses: Trait[][] = [[gist, placeOf], [gist, lineOf], [gist], [withoutMembers, placeOf, lineOf]];
  if (onlyRenames) likenesses.push([codeOnLine]);
  let [old, fresh] = [before.faults, after.faults];
  for (const traits of likenesses) {
    const unmatched = new Map<string, Fault[]>();
    const twinsOf = (fault: Fault, version: Version) => {
      const key = traits.map((trait) => trait(fault, version)).join(" ");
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
  return headlineOf(message).replace(QUOTED, (type) => String(type.split(/[\s|'()]+/).sort()));
}

const QUOTED = /'.*?'(?=[ .,:?]|$)/g;

const headlineOf = (message: string) => message.split(/(?<=['.]\.) /, 1)[0] ?? "";

const withoutMembers = ({ message }: Fault) =>
  headlineOf(message).replace(QUOTED, (type) => type.replace(/\{.*\}/, "{}"));
