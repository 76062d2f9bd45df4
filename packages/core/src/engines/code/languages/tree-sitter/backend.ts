import type { ToolContext } from "../../../../contract/tool.js";
import { lastName } from "../../symbols/pick.js";
import type { Backend } from "../backend.js";
import { dataFormatOf, languageOf } from "../file-types.js";
import { relatedSources } from "../sources.js";
import { warmWorker } from "../warm-worker.js";
import type { SyntaxMethods } from "./syntax.worker.js";

/** A thread of its own, so that a Python file is not kept waiting while a large TypeScript project loads. */
export const syntaxWorker = warmWorker<SyntaxMethods>("syntax");

/** `adviceFor` says how a file's types could be checked. */
export function treeSitter(context: ToolContext, adviceFor?: (path: string) => Promise<string | undefined>): Backend {
  const worker = context.use(syntaxWorker);
  return {
    handles: (path) => languageOf(path) !== undefined,
    alsoChecks: ({ path }) => dataFormatOf(path) !== undefined,
    parse: worker.method("parse"),
    search: worker.method("search"),
    async check(request, signal) {
      const written = request.edits.filter(({ after }) => after !== undefined);
      if (written.length === 0) return undefined;
      const advice = new Set(await Promise.all(written.map(({ path }) => adviceFor?.(path))));
      const report = await worker.method("check")(request, signal);
      return { ...report, advice: [...advice].filter(Boolean).join("; ") || undefined };
    },
    async references(target, signal) {
      const search = { files: await relatedSources(target, context), word: lastName(target.symbol ?? "") };
      return { references: search.word ? await worker.method("references")(search, signal) : [], exact: false };
    },
  };
}
