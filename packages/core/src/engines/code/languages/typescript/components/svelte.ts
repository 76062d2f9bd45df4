// Bundled apart, and loaded when the first `.svelte` file is met.
import { existsSync } from "node:fs";
import { svelte2tsx } from "svelte2tsx";
import { scriptLanguage, scriptOf } from "./scripts.js";
import type { Translate, Translation, TranslationSettings } from "./translation.js";

/** True of the translation alone: `$:` is an unused label, `export let` is never assigned, and the like. */
const ARTEFACTS = new Set([1184, 2454, 2695, 7028]);
const UNUSED = new Set([6133, 6196, 6198]);
const VERBATIM = 0;

export const translate: Translate = (source, settings, typescript) => {
  const { path, text } = source;
  try {
    const options = { filename: path, isTsFile: scriptLanguage(text) === "ts", version: settings.framework?.version };
    const shimPaths = shimsFor(settings);
    const result = svelte2tsx(text, { ...options, typescript, shimPaths, emitJsDoc: true, generateSpanMapping: true });
    return withPositions(result, settings.framework !== undefined);
  } catch (error) {
    const { message, position } = error as Error & { position?: number[] };
    const markupErrors = [{ offset: position?.[0] ?? 0, message: `${message.split("\n")[0]}.` }];
    // The scripts alone still show what the component imports.
    const code = `${scriptOf(source).text}\nexport default null;`;
    return { code, markupErrors, errorAt: () => undefined, toSource: (at) => at, toCode: (at) => [at] };
  }
};

function shimsFor({ helpers, framework }: TranslationSettings): string[] {
  const elements = `${framework?.folder}/svelte-html.d.ts`;
  const shims = ["svelte-shims-v4.d.ts", "svelte-native-jsx.d.ts"].map((name) => `${helpers}/${name}`);
  return [...shims, framework && existsSync(elements) ? elements : `${helpers}/svelte-jsx-v4.d.ts`];
}

function withPositions(result: ReturnType<typeof svelte2tsx>, isInstalled: boolean): Translation {
  const { code, spanMappings = [], diagnosticDirectives } = result;
  const spans = spanMappings.map(([at, length, source, , kind]) => ({ at, length, source, isCopy: kind === VERBATIM }));
  const copies = spans.filter(({ isCopy }) => isCopy);
  const toSource = (offset: number) => {
    const span = copies.find(({ at, length }) => at <= offset && offset < at + length);
    return span && span.source + offset - span.at;
  };
  return {
    code,
    markupErrors: [],
    errorAt(start, end, errorCode) {
      const isGenerated = diagnosticDirectives?.directives.some(([, , from, to]) => from <= start && start < to);
      const isUnknownRune = !isInstalled && /^\$\w+$/.test(code.slice(start, end));
      if (isGenerated || isUnknownRune || ARTEFACTS.has(errorCode)) return undefined;
      if (UNUSED.has(errorCode)) return toSource(start);
      return toSource(start) ?? spans.find(({ at, length }) => at < end && start < at + length)?.source;
    },
    toSource,
    toCode: (offset) =>
      copies
        .filter(({ source, length }) => source <= offset && offset < source + length)
        .map(({ at, source }) => at + offset - source),
  };
}
