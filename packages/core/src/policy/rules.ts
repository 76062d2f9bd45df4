import { homedir } from "node:os";
import path from "node:path";
import picomatch from "picomatch/posix.js";
import { ToolError } from "../contract/errors.js";
import type { RuleSource } from "../contract/settings.js";
import { didYouMean } from "../contract/wording.js";
import { below, contains, realLocation, withSlashes } from "../host/paths.js";
import { ignoresCase } from "../host/platform/file-names.js";
import { patternOnDrive, patternReadings } from "../host/platform/windows-paths.js";
import type { Act } from "./act.js";

const KINDS: Record<string, Act["kind"]> = {
  Read: "read",
  Edit: "write",
  Write: "write",
  Delete: "delete",
  Bash: "run",
  WebFetch: "network",
};

const SECOND_RULE = new RegExp(String.raw`(?<!\\)\)[\s,;]*(${Object.keys(KINDS).join("|")})\(`);

export interface Rule extends RuleSource {
  /** Set for a rule that is a tool's name. */
  tool?: string;
  kind?: Act["kind"];
  /** It is an answer of "always", and not a rule that a person wrote. */
  saved?: boolean;
  /** Set for a rule with a pattern. */
  fits?(act: Act, roots: readonly string[]): boolean;
}

export function parseRule(source: RuleSource & Pick<Rule, "saved">): Rule {
  const malformed = (why: string) =>
    new ToolError(
      "invalid_arguments",
      `${source.origin}: the ${source.decision} rule ${JSON.stringify(source.rule)} ${why}.`,
      `${didYouMean(
        source.rule.split("(")[0] ?? "",
        Object.keys(KINDS).filter((kind) => !source.rule.startsWith(kind)),
      )}A rule is Read(glob), Edit(glob), Delete(glob), Bash(npm test *), WebFetch(domain:example.com), a bare kind or a tool's name.`,
    );
  const [, name, pattern] = /^([\w.-]+)(?:\((.*)\))?$/s.exec(source.rule.trim()) ?? [];
  if (name === undefined) throw malformed("is malformed");
  const kind = Object.hasOwn(KINDS, name) ? KINDS[name] : undefined;
  if (!kind) {
    if (pattern !== undefined || /^[A-Z]/.test(name)) throw malformed("names no kind of rule");
    return { ...source, tool: name };
  }
  if (pattern === undefined || pattern === "*") return { ...source, kind };
  if (pattern.trim() === "") throw malformed("has an empty pattern");
  // It would pass for one rule with an odd pattern, which matches nothing. A saved command may hold any text.
  if (!source.saved && SECOND_RULE.test(pattern)) throw malformed("holds several rules; give each by itself");
  const permits = source.decision === "allow";
  if (kind === "run") return { ...source, kind, fits: commandPattern(pattern.trim(), permits) };
  if (kind !== "network") {
    const readings = (source.saved ? [pattern] : patternReadings(pattern)).map((each) => pathPattern(each, permits));
    return { ...source, kind, fits: (act, roots) => readings.some((fits) => fits(act, roots)) };
  }
  const domain = /^domain:\s*(\S+)$/.exec(pattern)?.[1];
  if (!domain || !normalHost(domain)) throw malformed("must name a host, as in WebFetch(domain:example.com)");
  return { ...source, kind, fits: ({ host }) => host !== undefined && isInDomain(host, domain) };
}

function normalHost(domain: string): string | undefined {
  const url = `http://${domain.replace(/^\*?\./, "")}`;
  return URL.canParse(url) && !domain.includes("/") ? new URL(url).hostname.replace(/\.$/, "") : undefined;
}

/** A domain covers its subdomains. */
export function isInDomain(host: string, domain: string): boolean {
  const name = normalHost(domain);
  return name !== undefined && (host === name || host.endsWith(`.${name}`));
}

/** `*` stands for any text, and a final ` *` or `:*` for any further arguments or none. `\*` is a star. */
function commandPattern(pattern: string, permits: boolean): Rule["fits"] {
  const open = /(?<=[^\\])[ :]\*$/.test(pattern);
  const stem = open ? pattern.slice(0, -2) : pattern;
  const alternatives = [stem, ...(open ? [`${stem} *`] : [])].map((each) =>
    each.split(/(?<!\\)\*/).map((piece) => piece.replaceAll("\\*", "*")),
  );
  const fits = (command: string) => alternatives.some((pieces) => fitsPieces(command, pieces));
  const isExact = alternatives.every((pieces) => pieces.length === 1);
  // `Bash(npm *)` must not allow `sudo npm`, while a deny rule must see through it.
  if (!permits) return ({ commands = [] }) => commands.some(fits);
  return ({ commands = [], unreadable }) => (isExact || !unreadable) && commands.slice(0, 1).some(fits);
}

/** Not a regular expression: several stars against a long command would backtrack for minutes. */
function fitsPieces(text: string, [first = "", ...rest]: string[]): boolean {
  const last = rest.pop();
  if (last === undefined) return text === first;
  if (!text.startsWith(first)) return false;
  let at = first.length;
  for (const piece of rest) {
    at = text.indexOf(piece, at);
    if (at < 0) return false;
    at += piece.length;
  }
  return text.length - last.length >= at && text.endsWith(last);
}

/** As in .gitignore: a name with no slash matches at any depth, and a folder covers all that is in it. */
function pathPattern(given: string, permits: boolean): NonNullable<Rule["fits"]> {
  const pattern = given.replace(/(?<=.)\/+$/, "");
  if (pattern === "~" || pattern.startsWith("~/"))
    return underAbsolute(literalGlob(withSlashes(homedir())) + pattern.slice(1), permits);
  const onDrive = patternOnDrive(pattern);
  if (onDrive) return underAbsolute(onDrive, permits);
  if (pattern.startsWith("//")) return underAbsolute(pattern.slice(1), permits);

  const anyDepth = !pattern.includes("/") || pattern.startsWith("**/");
  const relative = pattern.replace(/^\.?\//, "");
  const fits = globFits(relative === "." ? "**" : anyDepth ? `**/${relative}` : relative);
  // One leading slash means the root to some users and the disk to others, so both are honoured.
  const asAbsolute = pattern.startsWith("/") ? underAbsolute(pattern, permits) : undefined;
  return (act, roots) =>
    asAbsolute?.(act, roots) ||
    spellings(act, permits).some((file) => {
      const holders = relative.startsWith("../") ? roots : roots.filter((root) => contains(root, file));
      if (holders.length === 0) return anyDepth && !permits && fits(withSlashes(file).slice(1), file);
      return holders.some((root) =>
        fits((contains(root, file) ? below(root, file) : withSlashes(path.relative(root, file))) || ".", file),
      );
    });
}

function underAbsolute(pattern: string, permits: boolean): NonNullable<Rule["fits"]> {
  // The fixed start may lead through a symlink, while paths are judged where they really are.
  const { base, glob } = picomatch.scan(pattern, { unescape: true });
  const real = [literalGlob(withSlashes(realLocation(path.resolve(base)))), glob].filter(Boolean).join("/");
  const matchers = [pattern, real].map(globFits);
  return (act) => spellings(act, permits).some((file) => matchers.some((fits) => fits(withSlashes(file), file)));
}

/** An allow rule must match the real location, or a symlink in an allowed folder would open up its target. */
const spellings = ({ paths = [] }: Act, permits: boolean) => (permits ? paths.slice(0, 1) : paths);

/** `name` is what the glob is compared with. Its letter case counts if it does on the disk at `file`. */
function globFits(glob: string): (name: string, file: string) => boolean {
  // Parentheses are plain characters here, as in app/(shop)/.
  const plain = glob.normalize("NFC").replace(/(?<!\\)[()]/g, "\\$&");
  const matcher = (nocase: boolean) => picomatch([plain, `${plain}/**`], { dot: true, nonegate: true, nocase });
  const [fits, fitsInAnyCase] = [matcher(false), matcher(true)];
  return (given, file) => {
    // An accent may be stored apart from its letter, as macOS does, and nobody types a rule that way.
    const name = given.normalize("NFC");
    return fits(name) || (fitsInAnyCase(name) && ignoresCase(file)) || (glob === "**" && name === ".");
  };
}

const literalGlob = (file: string) => file.replace(/[\\*?[\]{}()!+@|]/g, "\\$&");

/** The narrowest rule that allows an act: what "always" saves. */
export function ruleAllowing({ kind, paths, commands, host }: Act, tool: string): string {
  const name = Object.keys(KINDS).find((each) => KINDS[each] === kind);
  if (paths?.[0]) return `${name}(/${literalGlob(withSlashes(paths[0]))})`;
  if (commands?.[0]) return `Bash(${commands[0].replaceAll("*", "\\*")})`;
  return host ? `${name}(domain:${host})` : tool;
}
