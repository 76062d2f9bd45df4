// The `<script>` blocks of a component, found without its framework's compiler.
import { isComponent } from "../../file-types.js";
import type { SourceText } from "../../sources.js";

const COMMENT_OR_SCRIPT =
  /<!--[\s\S]*?-->|(?<![`"'])(<script(?=[\s>])(?:"[^"]*"|'[^']*'|[^>"'])*(?<!\/)>)([\s\S]*?)<\/script\s*>/g;
const HOLDS_DATA = /\stype=(?!["']?(module|text\/(java|type)script))/;

function blocksOf(text: string) {
  return [...text.matchAll(COMMENT_OR_SCRIPT)].flatMap(({ 1: tag, 2: code = "", index }) =>
    tag && !HOLDS_DATA.test(tag) ? [{ tag, code, start: index + tag.length }] : [],
  );
}

export function scriptLanguage(text: string): "ts" | "tsx" | "js" | "jsx" {
  const named = blocksOf(text).map(({ tag }) => /\slang=["']?(\w+)/.exec(tag)?.[1]?.replace("typescript", "ts"));
  return (["tsx", "ts", "jsx"] as const).find((language) => named.includes(language)) ?? "js";
}

/** A component as a script in which all else is blank, so that offsets and lines hold. A script is itself. */
export function scriptOf({ path, text }: SourceText): SourceText {
  if (!isComponent(path)) return { path, text };
  let script = "";
  for (const { code, start } of blocksOf(text))
    script += text.slice(script.length, start).replace(/[^\r\n]/g, " ") + code;
  return { path: `${path}.${scriptLanguage(text)}`, text: script };
}
