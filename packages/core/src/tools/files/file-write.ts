import * as z from "zod";
import type { Draft } from "../../changes/draft.js";
import { unreadLines } from "../../changes/unread-lines.js";
import type { ToolContext } from "../../contract/tool.js";
import { realLocation } from "../../host/paths.js";
import { encodingArgument } from "../encoding-argument.js";
import { changeOutput, dryRunArgument, expectedHashArgument, WritingTool } from "../writing-tool.js";
import { writeAliases } from "./aliases.js";

const parameters = z.object({
  path: z.string().min(1),
  content: z.string().describe("The whole new content."),
  expected_hash: expectedHashArgument,
  dry_run: dryRunArgument,
  encoding: encodingArgument,
});
type Input = z.infer<typeof parameters>;

export class FileWrite extends WritingTool<Input> {
  readonly definition = {
    name: "file_write",
    description: "Create a file, with its parent folders, or replace all of it. For a small change use file_edit.",
    parameters,
    aliases: writeAliases,
    output: changeOutput,
    annotations: { idempotent: true, openWorld: false },
    guide: {
      notes: [
        "A new file is UTF-8 with the line endings that you send, unless .gitattributes or .editorconfig say otherwise. An existing file keeps its encoding, BOM, line endings and mode. `encoding` names another.",
        "If the file has changed since you last read or wrote it, the call is a conflict until you read it again.",
        "Content that is plainly not the whole file is a conflict: a placeholder where code was, line numbers, text over a document. To write it regardless, pass the expected_hash that the refusal gives.",
        "The content is 10 MB at most. undo brings back what was overwritten.",
      ],
      example: { path: "notes/plan.md", content: "# Plan\n" },
    },
  };

  protected targets({ path }: Input) {
    return [path];
  }

  protected async plan({ path, content, encoding, expected_hash }: Input, draft: Draft, context: ToolContext) {
    const { overwrite } = await import("../../changes/overwrite.js");
    const { guardOverwrite } = await import("../../changes/overwrite-guard/guard.js");
    draft.nameEncoding(path, encoding);
    // A wrong hash has been refused by now.
    if (!expected_hash) await guardOverwrite(draft, path, content, context);
    await overwrite(draft, path, content, context.signal);
    return {};
  }

  override async execute(args: Input, context: ToolContext) {
    const data = await super.execute(args, context);
    if (!args.dry_run) context.use(unreadLines).noteWhole(realLocation(context.resolve(args.path)));
    return data;
  }
}
