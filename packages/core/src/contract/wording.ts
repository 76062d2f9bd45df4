import { distance } from "fastest-levenshtein";

/** `1 file`, `2,000 files`. */
export function count(amount: number, singular: string, plural = `${singular}s`): string {
  return `${groupDigits(amount)} ${amount === 1 ? singular : plural}`;
}

// Not toLocaleString: its first use loads ICU data, which costs a one-shot CLI call several milliseconds.
export function groupDigits(amount: number): string {
  return String(amount).replace(/\B(?=(\d{3})+$)/g, ",");
}

export function formatBytes(bytes: number): string {
  const units = ["B", "KB", "MB", "GB", "TB"];
  const power = Math.min(units.length - 1, Math.floor(Math.log2(Math.max(1, bytes)) / 10));
  return `${Number((bytes / 1024 ** power).toFixed(1))} ${units[power]}`;
}

/** `a, b, c and 7 more`. */
export function someOf(items: readonly (string | number)[], most = 5, separator = ", "): string {
  const shown = items.slice(0, most).join(separator);
  return items.length > most ? `${shown} and ${groupDigits(items.length - most)} more` : shown;
}

const isLowSurrogate = (text: string, at: number) => (text.charCodeAt(at) & 0xfc00) === 0xdc00;

/** At most the first `length` UTF-16 units, never half a character. */
export function head(text: string, length: number): string {
  const end = Math.max(0, length);
  return text.slice(0, isLowSurrogate(text, end) ? Math.max(0, end - 1) : end);
}

/** At most the last `length` UTF-16 units, never half a character. */
export function tail(text: string, length: number): string {
  const start = Math.max(0, text.length - Math.max(0, length));
  return text.slice(isLowSurrogate(text, start) ? start + 1 : start);
}

/** The text, or its start and an ellipsis. */
export function shorten(text: string, length: number): string {
  return text.length <= length ? text : `${head(text, length - 1)}…`;
}

/** The text, or its start and a line that counts the rest. For what a person is asked to approve. */
export function excerpt(text: string, length: number): string {
  const shown = head(text, length);
  return shown === text ? text : `${shown}\n[${count(text.length - shown.length, "more character")} not shown]`;
}

/** A name with a line break in it would read as two. */
export const onOneLine = (path: string): string => (/\p{Cc}/u.test(path) ? JSON.stringify(path) : path);

/** The candidates that `name` could be a slip for, nearest first. */
export function nearest(name: string, candidates: Iterable<string>, most = 1): string[] {
  const wanted = head(name, 200).toLowerCase();
  const scored = [...candidates].map((candidate) => {
    const other = candidate.toLowerCase();
    const edits = distance(wanted, other) / Math.max(wanted.length, other.length);
    const contained = Math.min(wanted.length, other.length) >= 3 && (other.includes(wanted) || wanted.includes(other));
    return { candidate, score: contained ? Math.min(edits, 0.45 + edits / 100) : edits };
  });
  return scored
    .filter(({ score }) => score <= 0.5)
    .sort((a, b) => a.score - b.score)
    .slice(0, most)
    .map(({ candidate }) => candidate);
}

/** `Did you mean x? `, or nothing. */
export function didYouMean(name: string, candidates: Iterable<string>): string {
  const [best] = nearest(name, candidates);
  return best ? `Did you mean ${best}? ` : "";
}

/** `dryRun` and `dry-run` as `dry_run`. */
export function snakeCase(name: string): string {
  return name
    .replace(/([a-z\d])([A-Z])/g, "$1_$2")
    .replaceAll("-", "_")
    .toLowerCase();
}

/** A regex, for JavaScript or ripgrep, that matches just this text. */
export const escapeRegex = (text: string): string => text.replace(/[\\.+*?()|[\]{}^$]/g, "\\$&");

/** Control characters and changes of direction, which could make a question to a person look like another. */
export const DISGUISES = /(?![\n\t]|\r\n)[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu;
