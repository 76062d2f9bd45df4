// Patterns that pick secrets by name, as in `find . -name .env` and `grep -r --include='*.pem'`.
import picomatch from "picomatch/posix.js";
import { isSecret } from "../../host/secrets.js";
import { type NamedPath, type Use, usedAs } from "./named-path.js";
import { type Argument, isKnown } from "./words.js";

const USUAL_SECRETS = [".env", ".env.local", "id_rsa", "id_ed25519"];
const MAX_PATTERN_LENGTH = 200;
const MAX_STARS = 4;

/** A secret's name that the glob is aimed at. One with no letter, such as `*`, is aimed at nothing. */
function secretFor(glob: string): string | undefined {
  const name = glob.slice(glob.lastIndexOf("/") + 1);
  if (!isKnown(name) || !/[a-z]/i.test(name) || name.startsWith("!") || name.length > MAX_PATTERN_LENGTH)
    return undefined;
  const spelt = [name.replace(/[*?]/g, ""), name.replace(/[*?]/g, "x")].find(isSecret);
  if (spelt || name.split("*").length > MAX_STARS + 1) return spelt;
  return USUAL_SECRETS.find((each) => picomatch.isMatch(each, name, { dot: true, nocase: true, noext: true }));
}

export function secretsMatching(use: Use, globs: readonly Argument[]): NamedPath[] {
  return usedAs(
    use,
    globs.flatMap(({ value }) => secretFor(value) ?? []).map((value) => ({ value })),
  );
}

/** A regex for file names as a rough glob, enough to tell whether it picks secrets: `^\.env.*$` as `.env*`. */
export const regexAsGlob = ({ value }: Argument): Argument => ({
  value: value.replace(/\.[*+]/g, "*").replace(/[\\^$]/g, ""),
});

/** The tests of `find` that choose files by name, less those that are negated or pruned. */
export function findPatterns(args: readonly Argument[]): Argument[] {
  return args.flatMap((pattern, at) => {
    const [negation, test, next] = [args[at - 2]?.value, args[at - 1]?.value ?? "", args[at + 1]?.value];
    if (negation === "!" || negation === "-not" || next === "-prune") return [];
    if (/^-i?regex$/.test(test)) return [regexAsGlob(pattern)];
    return /^-i?(name|path|wholename)$/.test(test) ? [pattern] : [];
  });
}
