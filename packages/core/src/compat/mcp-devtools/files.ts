import * as z from "zod";
import { seenFiles } from "../../changes/seen-files.js";
import { unreadLines } from "../../changes/unread-lines.js";
import type { Effect } from "../../contract/effects.js";
import { type AnyTool, BaseTool, type ToolContext } from "../../contract/tool.js";
import { digest } from "../../host/digest.js";
import { realLocation } from "../../host/paths.js";
import { ApplyPatch, FileWrite } from "../../tools/files/index.js";
import { type ChangeData, renderChange } from "../../tools/writing-tool.js";
import { alias } from "../alias.js";
import { TextOrRegexReplace } from "./search-and-replace.js";

type FileArgument = { file_path: string };

export function fileTools(): AnyTool[] {
  return [
    alias<{ diff_content: string }>(new ApplyPatch(), {
      name: "git_apply_diff",
      description: "Apply a unified diff to the working tree: all of it or none.",
      parameters: z.object({ diff_content: z.string().min(1) }),
      map: ({ diff_content }) => ({ patch: diff_content }),
      render: (data: ChangeData) => `Diff applied successfully\n${renderChange(data)}`,
    }),
    new ReadWholeFile(),
    new TextOrRegexReplace(),
    alias<FileArgument & { content: string }>(new FileWrite(), {
      name: "write_to_file",
      description: "Create a file, with its parent folders, or replace all of it.",
      parameters: z.object({ file_path: z.string().min(1), content: z.string() }),
      map: ({ file_path, content }) => ({ path: file_path, content }),
      render: (data: ChangeData, { file_path }) =>
        (data.files[0]?.action === "created" ? `Successfully created new file: ${file_path}.\n` : "") +
        renderChange(data),
    }),
  ];
}

/** Never a page: that server's callers write back what they read, and would drop the rest of the file. */
class ReadWholeFile extends BaseTool<FileArgument, { content: string; hash: string }> {
  override readonly aliasOf = "file_read";
  override readonly unbudgeted = true;
  readonly definition = {
    name: "git_read_file",
    description: "Read the whole of a text file, up to 10 MB.",
    parameters: z.object({ file_path: z.string().min(1) }),
    output: () => z.object({ content: z.string(), hash: z.string() }),
    annotations: { readOnly: true, openWorld: false },
  };

  override effects({ file_path }: FileArgument): Effect[] {
    return [{ kind: "read", path: file_path }];
  }

  async execute({ file_path }: FileArgument, context: ToolContext) {
    const { readText } = await import("../../host/text/read-file.js");
    const absolute = context.resolve(file_path);
    const { text, bytes } = await readText(absolute, context);
    const hash = digest(bytes);
    context.use(unreadLines).noteWhole(realLocation(absolute));
    context.use(seenFiles).remember(realLocation(absolute), hash, bytes);
    return { content: text, hash };
  }

  override render({ content }: { content: string }, { file_path }: FileArgument): string {
    return `Content of ${file_path}:\n${content}`;
  }
}
