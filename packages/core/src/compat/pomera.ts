import * as z from "zod";
import { ToolError } from "../contract/errors.js";
import type { AnyTool } from "../contract/tool.js";
import type { DiffData } from "../engines/code/data-diff/types.js";
import { SmartDiff } from "../tools/code/smart-diff.js";
import { alias } from "./alias.js";

/** What we cannot do is refused: ignoring it would answer another question than the one asked. */
const UNSUPPORTED = {
  case_insensitive: "Letter case always counts as a change.",
  include_stats: "summary and similarity are always given.",
  schema: "Validate the document with shell_exec.",
  save_to_notes: "Keep the result with file_write.",
};

export function pomeraAliases(): AnyTool[] {
  const target = new SmartDiff();
  const flag = z.boolean().optional();
  const parameters = target.definition.parameters.extend({
    before_is_file: flag,
    after_is_file: flag,
    mode: z.enum(["semantic", "strict"]).optional(),
    case_insensitive: flag,
    include_stats: flag,
    schema: z.unknown().optional(),
    save_to_notes: flag,
  });

  const twoWay = alias<z.infer<typeof parameters>>(target, {
    name: "pomera_smart_diff_2way",
    parameters,
    output: undefined,
    map(args) {
      for (const [name, instead] of Object.entries(UNSUPPORTED)) {
        if (args[name as keyof typeof UNSUPPORTED]) {
          throw new ToolError("unsupported", `${name} is not supported.`, `Leave it out. ${instead}`);
        }
      }
      return {
        ...args,
        ...(args.before_is_file && { before: undefined, before_path: args.before }),
        ...(args.after_is_file && { after: undefined, after_path: args.after }),
      };
    },
  });

  const execute: AnyTool["execute"] = async (args, context) => {
    const data: DiffData = await twoWay.execute(args, context);
    const changes = data.changes.map((change) =>
      change.type === "modified" ? change : { ...change, value: change.new_value ?? change.old_value ?? null },
    );
    return { ...data, changes, similarity_score: data.similarity, text_output: twoWay.render?.(data, args, context) };
  };
  return [{ ...twoWay, execute }];
}
