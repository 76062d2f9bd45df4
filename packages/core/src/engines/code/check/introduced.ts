import { commonEnds } from "../../../host/text/common-ends.js";
import { Lines } from "../../../host/text/lines.js";
import type { CodeError } from "../languages/code-error.js";

interface Version {
  text: string;
  errors: CodeError[];
}

type Trait = (error: CodeError, version: Version) => string;

/**
 * The errors of `after` that `before` did not have. Each old error is paired with a new one of the same message: if
 * possible the one in the same place of the untouched text, else one on a line that reads the same, else any. Last, an
 * untouched error is still old if only the members of a type that it spells out have changed, if that type is
 * too large to be spelt out in full, or if only names have changed.
 */
export function introduced(before: Version, after: Version, onlyRenames: boolean): CodeError[] {
  if (before.errors.length === 0) return after.errors;
  const shared = commonEnds(before.text, after.text).start;
  const [oldLines, newLines] = [new Lines(before.text), new Lines(after.text)];
  const linesOf = (version: Version) => (version === before ? oldLines : newLines);
  const placeOf: Trait = ({ line, column }, version) => {
    const offset = linesOf(version).startOf(line) + column - 1;
    return String(offset < shared ? offset : offset - version.text.length - 1);
  };
  const lineOf: Trait = ({ line }, version) => linesOf(version).textOf(line).trim();
  const codeOnLine: Trait = ({ code, line }) => `${code} ${line}`;
  const pairings: Trait[][] = [[gist, placeOf], [gist, lineOf], [gist], [withoutMembers, placeOf, lineOf]];
  pairings.push([codeIfAbridged, placeOf, lineOf]);
  if (onlyRenames) pairings.push([codeOnLine]);
  let [old, fresh] = [before.errors, after.errors];
  for (const traits of pairings) {
    const unmatched = new Map<string, CodeError[]>();
    const twinsOf = (error: CodeError, version: Version) => {
      const key = traits.map((trait) => trait(error, version)).join(" ");
      return unmatched.get(key) ?? (unmatched.set(key, []).get(key) as CodeError[]);
    };
    for (const error of old) twinsOf(error, before).push(error);
    fresh = fresh.filter((error) => !twinsOf(error, after).pop());
    old = [...unmatched.values()].flat();
  }
  return fresh;
}

/**
 * What stays the same from one run of the compiler to the next. It orders a union's members by when it first met them,
 * and only its first ten unknown names get a "Did you mean", with another code.
 */
function gist({ message }: CodeError): string {
  return headlineOf(message).replace(QUOTED, (type) => String(type.split(/[\s|'()]+/).sort()));
}

/** Which parts of a large type the compiler spells out, and in what order, depends on what it checked before. */
const codeIfAbridged: Trait = ({ code, message }) => (/\.\.\.[ ;>\]]|…/.test(message) ? code : message);

const QUOTED = /'.*?'(?=[ .,:?]|$)/g;

const headlineOf = (message: string) => message.split(/(?<=['.]\.) /, 1)[0] ?? "";

const withoutMembers = ({ message }: CodeError) =>
  headlineOf(message).replace(QUOTED, (type) => type.replace(/\{.*\}/, "{}"));
