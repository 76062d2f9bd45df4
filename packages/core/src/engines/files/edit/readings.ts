import { isEmptyLine } from "./characters.js";

/** An edit's two texts, with extra escapes or pasted line numbers removed. */
export interface Reading {
  slip?: "over_escaping" | "line_numbers";
  old: string;
  /** Undefined if the new text can be read in more than one way. */
  new: string | undefined;
}

/**
 * The ways to read an edit: as sent, then unescaped, then without pasted line numbers, then both.
 *
 *     sent      12 │ say(\"hi\")
 *     also      12 │ say("hi")    say(\"hi\")    say("hi")
 */
export function readingsOf(old: string, fresh: string): Reading[] {
  const readings = [{ old, new: fresh }, ...unescapedReadings(old, fresh)];
  return [...readings, ...readings.flatMap((reading) => unnumbered(reading) ?? [])];
}

const ESCAPE = /\\(?:r\\n|u[\da-fA-F]{4}|[nt"'`$\\])/g;
const KINDS = ["break", "tab", "quote", "backslash", "code"] as const;
type Kind = (typeof KINDS)[number];

function decode(sequence: string): [Kind, string] {
  const letter = sequence.charAt(1);
  if (letter === "n" || letter === "r") return ["break", "\n"];
  if (letter === "t") return ["tab", "\t"];
  if (letter === "u") return ["code", String.fromCharCode(Number.parseInt(sequence.slice(2), 16))];
  return [letter === "\\" ? "backslash" : "quote", letter];
}

function kindsIn(text: string): Kind[] {
  const found = new Set<Kind>();
  for (const [sequence] of text.matchAll(ESCAPE)) found.add(decode(sequence)[0]);
  return KINDS.filter((kind) => found.has(kind));
}

function undo(text: string, kinds: readonly Kind[]): string {
  return text.replace(ESCAPE, (sequence) => {
    const [kind, character] = decode(sequence);
    return kinds.includes(kind) ? character : sequence;
  });
}

/** Some escapes may be the file's own, so each choice among the kinds in the old text is a reading. */
function unescapedReadings(old: string, fresh: string): Reading[] {
  const present = kindsIn(old);
  const choices = present.reduce<Kind[][]>((sets, kind) => sets.flatMap((set) => [[...set, kind], set]), [[]]);
  return choices.slice(0, -1).map((kinds) => ({
    slip: "over_escaping",
    old: undo(old, kinds),
    new: unescapeNew(fresh, old, kinds, present),
  }));
}

/** The old text shows how its own kinds of escape are meant. For any other kind the new text must show it. */
function unescapeNew(fresh: string, old: string, undone: Kind[], present: Kind[]): string | undefined {
  const kinds = kindsIn(fresh);
  const bareQuotes = fresh.replace(ESCAPE, "").includes('"');
  const realBreaks = fresh.includes("\n");
  const likeJson = !bareQuotes && !realBreaks && undone.includes("break") && [...undone, ...kinds].includes("quote");
  const meaning = (kind: Kind): "slip" | "meant" | "unclear" => {
    if (present.includes(kind) && !undone.includes(kind)) return "meant";
    if (kind === "quote") return bareQuotes ? "meant" : "slip";
    if (kind === "break" && (realBreaks || (old.includes("\n") && !undone.includes(kind)))) return "meant";
    if (undone.includes(kind) || likeJson) return "slip";
    return kind !== "backslash" && realBreaks ? "meant" : "unclear";
  };
  if (kinds.some((kind) => meaning(kind) === "unclear")) return undefined;
  const slips = kinds.filter((kind) => meaning(kind) === "slip");
  const text = undo(fresh, slips);
  // A line break that lands inside a string was the program's own \n.
  return slips.includes("break") && openStrings(text) > openStrings(undo(old, undone)) + 1 ? undefined : text;
}

/** How many lines leave a quotation open. */
function openStrings(text: string): number {
  return text.split("\n").filter((line) => /["']/.test(line.replace(/\\.|\b'\b|"[^"]*"|'[^']*'/g, ""))).length;
}

/** As file_read, `cat -n`, other agents' tools and grep print them. */
const NUMBER_PREFIXES = [
  /^ *(\d+) ?│ ?/,
  /^ *(\d+)→/,
  /^ *(\d+)(?:\t|$)/,
  /^ *(\d+) ?\| ?/,
  /^ *L?(\d+): ?/,
  /^(\d+)[:-]/,
];
const EMPTY_GUTTER = /^ *[+\d]* ?│ ?/;

function unnumbered({ old, new: fresh }: Reading): Reading | undefined {
  const lines = old.split("\n");
  for (const prefix of NUMBER_PREFIXES) {
    const numberOf = (line: string) => Number(prefix.exec(line)?.[1]);
    // A quotation may start after the first line's number.
    const numbered = lines.filter((line, at) => !isEmptyLine(line) && (at > 0 || prefix.test(line)));
    const numbers = numbered.map(numberOf);
    if (numbers.length === 0 || !numbers.every((number, at) => number > (numbers[at - 1] ?? 0))) continue;

    // A number far from the quoted ones is content, such as a key.
    const freshLines = fresh?.split("\n");
    const [least, most] = [(numbers[0] ?? 0) - 1, (numbers.at(-1) ?? 0) + (freshLines?.length ?? 0)];
    const strip = (line: string) =>
      line.replace(numberOf(line) >= least && numberOf(line) <= most ? prefix : EMPTY_GUTTER, "");
    // The line break holds the match to the start of a line: `1: a` must not be found in `2: a`.
    const start = prefix.test(lines[0] ?? "") ? "\n" : "";
    return {
      slip: "line_numbers",
      old: start + lines.map(strip).join("\n"),
      new: freshLines && start + freshLines.map(strip).join("\n"),
    };
  }
  return undefined;
}
