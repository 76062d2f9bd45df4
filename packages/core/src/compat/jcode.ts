import * as z from "zod";
import type { Draft } from "../changes/draft.js";
import { ToolError } from "../contract/errors.js";
import type { AnyTool, Profile, ToolContext } from "../contract/tool.js";
import type { EditSummary } from "../engines/files/edit/stage-edits.js";
import { multiEditAliases } from "../tools/files/aliases.js";
import { editOf, editOutput, editsArgument, renderEdit } from "../tools/files/editing.js";
import { fileEditParameters } from "../tools/files/file-edit.js";
import { FileRead } from "../tools/files/file-read.js";
import { FileWrite } from "../tools/files/file-write.js";
import { type WritingOptions, WritingTool } from "../tools/writing-tool.js";
import { alias } from "./alias.js";

const filePath = z.string().min(1);

const editParameters = () =>
  z.object({
    file_path: filePath,
    ...fileEditParameters
      .omit({ path: true, encoding: true, edits: true, insert_line: true, expected_replacements: true })
      .partial().shape,
    edits: editsArgument.optional().describe("Several edits, instead of old_string and new_string."),
    encoding: fileEditParameters.shape.encoding,
  });
type EditInput = z.infer<ReturnType<typeof editParameters>>;

/** file_edit and multi_edit under one name. */
class Edit extends WritingTool<EditInput, EditSummary> {
  override readonly aliasOf = "file_edit";
  readonly definition = {
    name: "edit",
    description:
      "Replace old_string with new_string in a file, or make several edits. An empty old_string creates the file.",
    parameters: editParameters(),
    aliases: multiEditAliases,
    output: editOutput,
    annotations: { openWorld: false },
  };

  protected targets({ file_path }: EditInput) {
    return [file_path];
  }

  protected async plan({ file_path, edits, ...one }: EditInput, draft: Draft, context: ToolContext) {
    const { stageEdit, stageEdits } = await import("../engines/files/edit/stage-edits.js");
    const { old_string, new_string, replace_all, start_line: startLine, end_line: endLine } = one;
    draft.nameEncoding(file_path, one.encoding);
    if (edits && !(old_string || new_string || replace_all || startLine || endLine)) {
      return stageEdits(draft, file_path, edits.map(editOf), context);
    }
    if (!edits && new_string !== undefined)
      return stageEdit(draft, file_path, { ...editOf(one), startLine, endLine }, context);
    const message = "edit takes either old_string and new_string, with their options, or edits.";
    throw new ToolError("invalid_arguments", message, "Send one or the other.");
  }

  override render = renderEdit;
}

function write(options?: WritingOptions): AnyTool {
  const target = new FileWrite(options);
  return alias(target, {
    name: "write",
    description: "Create a file, or replace all of it. For a small change use edit.",
    parameters: z.object({ file_path: filePath, ...target.definition.parameters.omit({ path: true }).shape }),
    map: ({ file_path, ...rest }) => ({ path: file_path, ...rest }),
  });
}

function readFromZero(): AnyTool {
  const target = new FileRead();
  const tool = alias(target, {
    name: "read",
    parameters: z.object({
      file_path: filePath,
      offset: z.int().min(0).optional().describe("Lines to skip."),
      ...target.definition.parameters.omit({ path: true, offset: true }).shape,
    }),
    map: ({ file_path, offset, ...rest }) => ({
      path: file_path,
      offset: offset === undefined ? offset : offset + 1,
      ...rest,
    }),
  });
  // The way to the next page must count from 0 too. Lines of the file start with their number, and are left alone.
  const fromZero = (line: string) =>
    /^ *\d+ │/.test(line) ? line : line.replace(/(?<=\boffset:? )\d+/, (offset) => String(Number(offset) - 1));
  return {
    ...tool,
    async execute(args, context) {
      const data = await tool.execute(args, context);
      return data.next_offset ? { ...data, next_offset: data.next_offset - 1 } : data;
    },
    render(data, args, context) {
      const ours = data.next_offset === undefined ? data : { ...data, next_offset: data.next_offset + 1 };
      return (tool.render?.(ours, args, context) ?? "").split("\n").map(fromZero).join("\n");
    },
  };
}

export function jcodeProfile(): Profile {
  const options = { strictConflicts: true };
  return { tools: [readFromZero(), new Edit(options), write(options)], defaults: { mode: "ask" } };
}

/** `read`, `edit` and `write` as they can be called with no profile. */
export function shortAliases(): AnyTool[] {
  return [alias(new FileRead(), { name: "read" }), new Edit(), write()];
}
