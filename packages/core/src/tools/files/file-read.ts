import * as z from "zod";
import { seenFiles } from "../../changes/seen-files.js";
import { unreadLines } from "../../changes/unread-lines.js";
import { unlisted } from "../../contract/aliases.js";
import type { Effect } from "../../contract/effects.js";
import { forMore } from "../../contract/paging.js";
import { BaseTool, type ToolContext } from "../../contract/tool.js";
import { formatBytes } from "../../contract/wording.js";
import { warmCheck } from "../../engines/code/check/check-change.js";
import { numberLines } from "../../engines/files/read/numbering.js";
import type { ImageData, TextData } from "../../engines/files/read/read-file.js";
import type { Listing } from "../../engines/search/text/entry-line.js";
import { statReadable } from "../../host/kind-of.js";
import { realLocation } from "../../host/paths.js";
import { encodingArgument } from "../encoding-argument.js";
import { listingOutput, showListing } from "../search/listing.js";
import { readAliases } from "./aliases.js";

const DEFAULT_LINES = 2000;

const parameters = z.object({
  path: z.string().min(1),
  offset: z.int().min(1).optional().describe("First line, from 1."),
  limit: z.int().min(1).optional().describe("Most lines; 2000 by default."),
  pages: z.string().optional().describe("Of a PDF, such as 1-5."),
  column: z.int().min(1).optional().describe("Where to go on in a line that was cut."),
  encoding: encodingArgument,
  tail: unlisted(z.int().min(1)),
});
type Input = z.infer<typeof parameters>;
type Output = TextData | ImageData | Listing;

export class FileRead extends BaseTool<Input, Output> {
  readonly definition = {
    name: "file_read",
    description:
      "Read a file as numbered lines (`12 │ ` is not part of the text), a page at a time. Also shows images, PDF, docx, xlsx, notebooks, folders.",
    parameters,
    commandLine: { flags: { n: "limit" } },
    aliases: readAliases,
    output: () =>
      z
        .object({
          content: z.string(),
          start_line: z.int(),
          end_line: z.int(),
          total_lines: z.int(),
          hash: z.string(),
          encoding: z.string(),
          next_column: z.int(),
          view: z.enum(["pdf", "notebook", "document", "spreadsheet"]),
          total_pages: z.int(),
          next_pages: z.string(),
          mime_type: z.string(),
          width: z.int(),
          height: z.int(),
          size: z.int(),
          ...listingOutput().shape,
        })
        .partial(),
    annotations: { readOnly: true, openWorld: false },
    guide: {
      notes: [
        "Find the place with grep_search first, then read a range: it costs fewer tokens than the whole file.",
        "`content` is the bare text with its own line endings. `hash` can go into an edit's `expected_hash`.",
        "A page that is cut names the call for the rest: `next_offset`, and `next_column` for a line longer than a page.",
        "`encoding`, such as gbk or cp437, beats .gitattributes and .editorconfig, which beat a guess.",
        "A file over 10 MB needs `offset` or `limit`, and is then streamed.",
        "PNG, JPEG, GIF and WebP come as images, which a model gets scaled to 2,000 pixels and 1 MB. A PDF gives 20 pages at a time.",
        "Word and Excel files come as text, and cannot be edited. A sheet's rows are numbered, with tabs between cells from column A on.",
      ],
      example: { path: "src/index.ts", offset: 120, limit: 40 },
    },
  };

  override effects({ path }: Input): Effect[] {
    return [{ kind: "read", path }];
  }

  async execute(args: Input, context: ToolContext): Promise<Output> {
    if (args.tail) {
      const whole = { ...args, tail: undefined, offset: 1 };
      const top = await this.execute({ ...whole, limit: 1 }, context);
      const offset = "total_lines" in top ? Math.max(1, top.total_lines - args.tail + 1) : 1;
      return this.execute({ ...whole, offset, limit: args.tail }, context);
    }
    const { path, offset = 1, limit = DEFAULT_LINES, pages, column = 1 } = args;
    const absolute = context.resolve(path);
    const { budget } = context;
    const stats = statReadable(absolute, context);
    if (stats.isDirectory()) {
      const { listFolder } = await import("../../engines/search/text/list-folder.js");
      return listFolder(absolute, context, { offset: offset - 1, limit, budget });
    }
    const { readFile } = await import("../../engines/files/read/read-file.js");
    const name = context.display(absolute);
    const ranged = args.offset !== undefined || args.limit !== undefined;
    const { data, bytes, image, warnings } = await readFile(
      { absolute, name, size: stats.size, offset, limit, budget, column, pages, ranged, encoding: args.encoding },
      context,
    );
    const real = realLocation(absolute);
    if ("start_line" in data && !data.view) context.use(unreadLines).noteRead(real, data, context.use(seenFiles));
    context.use(seenFiles).remember(real, data.hash, bytes);
    warnings?.forEach(context.warn);
    if (image) context.attach(image);
    else warmCheck(absolute, context);
    return data;
  }

  override render(data: Output, { path, pages }: Input): string {
    if ("entries" in data) return showListing(data);
    if ("mime_type" in data)
      return `${path}: ${data.mime_type}, ${data.width}×${data.height}, ${formatBytes(data.size)}`;
    if (data.total_lines === 0) return "The file is empty.";
    // The lines of a view are not the file's, so numbers on them would mislead an edit.
    const body = data.view ? data.content.trimEnd() : numberLines(data.content, data.start_line);
    return body + (data.truncated ? `\n[${wayToRest(data, pages)}]` : "");
  }
}

function wayToRest(
  { start_line, end_line, total_lines, next_offset, next_column, next_pages }: TextData,
  pages?: string,
): string {
  const same = pages ? "the same pages and " : "";
  const more = forMore(`${same}offset: ${next_offset}`);
  if (next_column) {
    const cut = `Line ${end_line} of ${total_lines} is cut. ${forMore(`${same}offset: ${end_line}, column: ${next_column}`)}`;
    return next_offset ? `${cut} To skip it, pass offset: ${next_offset}.` : cut;
  }
  return next_offset ? `Lines ${start_line}-${end_line} of ${total_lines}. ${more}` : forMore(`pages: "${next_pages}"`);
}
