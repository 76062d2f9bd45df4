// Bundled apart, and loaded when the first `.vue` file is met.
import * as vue from "@vue/language-core";
import type { Translate } from "./translation.js";

type Compiler = Parameters<typeof vue.createVueLanguagePlugin>[0];

/** "Untyped function calls may not accept type arguments": true of every macro while Vue is not installed. */
const UNTYPED_CALL = 2347;
const TOO_FEW_ARGUMENTS = [2554, 2555];

export const translate: Translate = ({ path, text }, { helpers, framework, options }, ts) => {
  const compiler = ts as unknown as Compiler;
  const target = framework ? Number.parseFloat(framework.version) : 99;
  const resolver = new vue.CompilerOptionsResolver(compiler, () => undefined);
  // Plugins are the project's code, and Vue 2's templates mean something else.
  const fixed = { target, typesRoot: helpers, plugins: [], ...(target < 3 && { skipTemplateCodegen: true }) };
  resolver.addConfig({ ...options, ...fixed }, helpers);
  const plugin = vue.createVueLanguagePlugin<string>(compiler, {}, resolver.build(), (file) => file);
  const snapshot = ts.ScriptSnapshot.fromString(text);
  const root = plugin.createVirtualCode?.(path, "vue", snapshot, { getAssociatedScript: () => undefined });
  const script = root && [...vue.forEachEmbeddedCode(root)].find(({ id }) => /^script_[jt]sx?$/.test(id));
  if (!root || !script) throw new Error(`${path} could not be read as a Vue component.`);
  const code = script.snapshot.getText(0, script.snapshot.getLength());
  const map = new vue.SourceMap<vue.CodeInformation>(script.mappings);
  const errors = [...(root.vueSfc?.errors ?? []), ...(target < 3 ? [] : (root.ir.template?.errors ?? []))];
  const markupErrors = errors.slice(0, 1).map((error) => {
    const base = root.vueSfc?.errors.length ? 0 : (root.ir.template?.startTagEnd ?? 0);
    return { offset: base + (("loc" in error && error.loc?.start.offset) || 0), message: error.message };
  });
  plugin.disposeVirtualCode?.(path, root);
  const isName = (data: vue.CodeInformation) => Boolean(data.navigation);
  return {
    code,
    markupErrors,
    errorAt(start, end, errorCode) {
      if (!framework && errorCode === UNTYPED_CALL) return undefined;
      const isReported = (data: vue.CodeInformation) => vue.shouldReportDiagnostics(data, "ts", String(errorCode));
      const [range] = map.toSourceRange(start, end, true, isReported);
      if (range || !TOO_FEW_ARGUMENTS.includes(errorCode)) return range?.[0];
      // That error lies on the function, which a template's translation wraps. The bracket after it is the author's.
      const [bracket] = map.toSourceRange(end, end + 1, false, isReported);
      return bracket?.[0];
    },
    // A mapping also matches where it ends, and `item-row` is `ItemRow` in the code.
    toSource: (offset) =>
      [...map.toSourceLocation(offset, isName)]
        .map(([at]) => at)
        .find((at) => text[at]?.toLowerCase() === code[offset]?.toLowerCase()),
    toCode: (offset) => [...map.toGeneratedLocation(offset, isName)].map(([at]) => at),
  };
};
