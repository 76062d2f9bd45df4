import { readFile } from "node:fs/promises";
import type { Diagnostic } from "../../../contract/result.js";
import { decodeText } from "../../../host/text/decode.js";

const WORD = /[\p{L}\p{N}_$]+/gu;
const KEYWORDS = /^(string|number|boolean|undefined|null|void|any|unknown|never|typeof|import|readonly)$/;

async function wordsIn(file: string): Promise<Set<string>> {
  const bytes = await readFile(file).catch(() => Buffer.alloc(0));
  return new Set((await decodeText(bytes))?.text.match(WORD));
}

/**
 * Keeps unreadable files out of diagnostics. An error in one loses its message. An error elsewhere can quote one, as
 * in `Type '"hunter2"' is not assignable`, so quoted words that only such a file holds are blanked.
 */
export async function withhold(diagnostics: Diagnostic[], quotable: string[], mayRead: (file: string) => boolean) {
  const hidden = await Promise.all(quotable.filter((file) => !mayRead(file)).map(wordsIn));
  const shown: Diagnostic[] = [];
  for (const diagnostic of diagnostics) {
    let { message } = diagnostic;
    if (!mayRead(diagnostic.path)) message = "Withheld: this file may not be read.";
    else if (hidden.length > 0) {
      const own = await wordsIn(diagnostic.path);
      const isHidden = (word: string) => !own.has(word) && !KEYWORDS.test(word) && hidden.some((set) => set.has(word));
      message = message.replace(/'.*?'(?=[ .,?]|$)|`.*?`|".*?"/g, (quote) =>
        quote.replace(WORD, (word) => (isHidden(word) ? "…" : word)),
      );
    }
    shown.push({ ...diagnostic, message });
  }
  return shown;
}
