import * as z from "zod";
import { ToolError } from "../../contract/errors.js";
import { BaseTool, type ToolContext } from "../../contract/tool.js";
import { shorten } from "../../contract/wording.js";
import { SearchAndReplace } from "../../tools/files/index.js";
import { type ChangeData, renderChange } from "../../tools/writing-tool.js";

const parameters = z.object({
  file_path: z.string().min(1),
  search_string: z.string().min(1),
  replace_string: z.string(),
  ignore_case: z.boolean().default(false),
  start_line: z.int().min(1).optional(),
  end_line: z.int().min(1).optional(),
});
type Input = z.infer<typeof parameters>;
type Output = ChangeData & { replacements: number; regex: boolean };

const REPLACEMENT_ESCAPES: Record<string, string> = { $: "$$", "\\n": "\n", "\\t": "\t", "\\\\": "\\" };

/** That server has no switch between text and regex. Here the text wins, so that `a.b` never hits `axb` by accident. */
export class TextOrRegexReplace extends BaseTool<Input, Output> {
  readonly #ours = new SearchAndReplace();
  override readonly aliasOf = "search_and_replace";
  readonly definition = {
    ...this.#ours.definition,
    description: "Replace every occurrence of search_string in a file. If it occurs nowhere, it is tried as a regex.",
    parameters,
    aliases: undefined,
    guide: undefined,
  };

  override effects(args: Input) {
    return this.#ours.effects(asText(args));
  }

  override touches(args: Input, context: ToolContext) {
    return this.#ours.touches(asText(args), context);
  }

  override preview(args: Input, context: ToolContext) {
    return asTextThenRegex(args, (ours) => this.#ours.preview(ours, context));
  }

  execute(args: Input, context: ToolContext) {
    return asTextThenRegex(args, async (ours) => {
      const data = await this.#ours.execute(ours, context);
      if (ours.regex) context.warn("search_string occurs nowhere as text, so it was used as a regex. Check the diff.");
      return { ...data, regex: ours.regex };
    });
  }

  override render(data: Output, { file_path, search_string, replace_string }: Input): string {
    const what = `'${shorten(search_string, 200)}' with '${shorten(replace_string, 200)}' in ${file_path}`;
    const how = data.regex ? "regex" : "literal";
    return `Successfully replaced ${what} using ${how} search. Total changes: ${data.replacements}.\n${renderChange(data)}`;
  }
}

/** If the text is no valid regex, or misses as one too, the first miss is the one to report. */
async function asTextThenRegex<T>(args: Input, attempt: (ours: ReturnType<typeof asText>) => Promise<T>): Promise<T> {
  const hasCode = (error: unknown, ...codes: string[]) => error instanceof ToolError && codes.includes(error.code);
  try {
    return await attempt(asText(args));
  } catch (miss) {
    if (!hasCode(miss, "no_match")) throw miss;
    return attempt({ ...asText(args), ...asJavaScriptRegex(args) }).catch((error) => {
      throw hasCode(error, "no_match", "invalid_arguments") ? miss : error;
    });
  }
}

const asText = ({ file_path, ...rest }: Input) => ({ path: file_path, ...rest, regex: false });

/** Its callers write Python's notation: `(?P<name>…)`, and `\1` or `\g<name>` in the replacement, where `$` is plain. */
function asJavaScriptRegex({ search_string, replace_string }: Input) {
  const reference = (group: string) =>
    /^\d/.test(group) ? (group === "0" ? "$&" : `$${group.padStart(2, "0")}`) : `$<${group}>`;
  return {
    regex: true,
    search_string: search_string.replaceAll("(?P<", "(?<"),
    replace_string: replace_string.replace(
      /\\(\d{1,2})|\\g<(\w+)>|\\[nt\\]|\$/g,
      (found, number?: string, name?: string) => REPLACEMENT_ESCAPES[found] ?? reference(number ?? name ?? ""),
    ),
  };
}
