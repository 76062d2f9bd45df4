// How markup spells the names of a script.
import type { SourceText } from "../../sources.js";
import { scriptOf } from "./scripts.js";

/** `itemCount` and `ItemCount` as a Vue template may spell them: `item-count`. */
export const hyphenated = (name: string): string => name.replace(/\B[A-Z]/g, "-$&").toLowerCase();

interface Site {
  start: number;
  prefix: string;
  suffix: string;
  isHyphenated?: boolean;
  replaces?: number;
}

/**
 * A place to rename, in its component's own syntax. Undefined if the name does not stand there. A shorthand is spelt
 * out, so that only one of its two meanings changes: `:total` becomes `:total="sum"`, or if `isKey`, `:sum="total"`.
 */
export function inMarkup<T extends Site>(site: T, source: SourceText, name: string, isKey: boolean): T | undefined {
  const { text, path } = source;
  const { start } = site;
  const written = [name, hyphenated(name)].find((each) => text.startsWith(each, start));
  if (!written) return undefined;
  if (scriptOf(source).text.startsWith(written, start)) return site;
  const [before, after] = [text.slice(Math.max(0, start - 20), start), text.slice(start + written.length)];
  const isVue = path.endsWith(".vue");
  const isHyphenated = written !== name;
  const isDirective =
    (isVue ? /\s(v-bind)?:$/ : /\s(bind|class|style):$/).test(before) && /^(\s+(?!=)|\/?>)/.test(after);
  if (isDirective) {
    const [open, close] = isVue ? ['="', '"'] : ["={", "}"];
    if (isKey) return { ...site, isHyphenated, prefix: "", suffix: `${open}${name}${close}` };
    return { ...site, replaces: written.length, prefix: `${written}${open}`, suffix: close };
  }
  const isAttribute = !isVue && /\s\{$/.test(before) && after.startsWith("}") && (site.prefix || site.suffix);
  if (!isAttribute) return { ...site, isHyphenated };
  // Svelte's `{total}` is replaced from its brace on, and keeps the closing one.
  const whole = { ...site, start: start - 1, replaces: name.length + 1 };
  return isKey ? { ...whole, prefix: "", suffix: `={${name}` } : { ...whole, prefix: `${name}={`, suffix: "" };
}
