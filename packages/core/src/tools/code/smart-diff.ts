import { statSync } from "node:fs";
import * as z from "zod";
import type { Effect } from "../../contract/effects.js";
import { ToolError } from "../../contract/errors.js";
import { MAX_FILE_BYTES, MEGABYTE } from "../../contract/limits.js";
import { BaseTool, type ToolContext } from "../../contract/tool.js";
import { count, formatBytes, groupDigits, shorten, tail } from "../../contract/wording.js";
import { type DiffData, FORMATS, type Side, type ValueChange } from "../../engines/code/data-diff/types.js";
import { commonEnds } from "../../host/text/common-ends.js";

const SIDES = ["before", "after"] as const;
const MAX_VALUE_SHOWN = 300;
const MS_PER_MEGABYTE = { yaml: 1500, other: 200 };

const parameters = z.object({
  before: z.string().optional(),
  after: z.string().optional(),
  before_path: z.string().optional(),
  after_path: z.string().optional(),
  format: z.enum(["auto", ...FORMATS]).optional(),
  ignore_order: z.boolean().optional().describe("Of lists."),
});
type Input = z.infer<typeof parameters>;

export class SmartDiff extends BaseTool<Input, DiffData> {
  readonly definition = {
    name: "smart_diff",
    description: "Compare two JSON, YAML, TOML or .env texts or files by meaning, ignoring key order and formatting.",
    parameters,
    commandLine: { orFile: { before: "before_path", after: "after_path" } },
    output: () =>
      z.object({
        changes: z.array(
          z.object({
            type: z.enum(["added", "removed", "modified"]),
            path: z.string(),
            old_value: z.unknown().optional(),
            new_value: z.unknown().optional(),
            old_type: z.string().optional(),
            new_type: z.string().optional(),
          }),
        ),
        summary: z.object({ added: z.int(), removed: z.int(), modified: z.int() }),
        similarity: z.number(),
        truncated: z.boolean(),
        format: z.enum(FORMATS),
        after_format: z.enum(FORMATS).optional(),
      }),
    annotations: { readOnly: true, openWorld: false },
    guide: {
      notes: [
        "Use it to confirm that an edit to a configuration changed only what was meant.",
        "Give each side as text or as a path. The format is detected, and the sides may differ in it.",
        "Key order, formatting and comments are no change. A changed type is. An inserted list item is one addition.",
        'Paths read `a.b[0]`, or `a["odd.key"]`. A removed item has its old index, any other its new one.',
        "A date, or a number that JSON cannot hold exactly, comes as a string, with `old_type` or `new_type`.",
      ],
      example: { before_path: "config.old.yaml", after_path: "config.yaml" },
    },
  };

  override effects(args: Input): Effect[] {
    for (const side of SIDES) requireOneSource(side, args);
    return [args.before_path, args.after_path].flatMap((path) => (path ? [{ kind: "read", path }] : []));
  }

  override estimate(args: Input, context: ToolContext): number {
    const costs = SIDES.map((side) => {
      const [text = "", path] = [args[side], args[`${side}_path`]];
      const size = path ? (statSync(context.resolve(path), { throwIfNoEntry: false })?.size ?? 0) : text.length;
      const isYaml = args.format === "yaml" || (path ? /\.ya?ml$/i.test(path) : !/^\s*[[{]/.test(text));
      return (size / MEGABYTE) * MS_PER_MEGABYTE[isYaml ? "yaml" : "other"];
    });
    return costs.reduce((sum, cost) => sum + cost);
  }

  async execute(args: Input, context: ToolContext): Promise<DiffData> {
    const { runDiff, sideFromFile } = await import("../../engines/code/data-diff/run-diff.js");
    const read = async (side: (typeof SIDES)[number]): Promise<Side> => {
      const path = args[`${side}_path`];
      return path ? sideFromFile(side, path, context) : { label: side, text: args[side] ?? "" };
    };
    context.progress({ current: 0, total: 2, message: "Reading" });
    const [before, after] = [await read("before"), await read("after")];
    context.progress({ current: 1, total: 2, message: "Comparing" });
    const format = args.format === "auto" ? undefined : args.format;
    const request = { before, after, format, ignoreOrder: args.ignore_order ?? false };
    const { data, warnings } = await runDiff(request, context.signal);
    warnings.forEach(context.warn);
    context.progress({ current: 2, total: 2, message: "Compared" });
    return data;
  }

  override render({ changes, summary, similarity, format, after_format }: DiffData, _: Input, context: ToolContext) {
    const formats = after_format ? `${format} to ${after_format}` : format;
    const total = summary.added + summary.removed + summary.modified;
    if (total === 0) return `No changes (${formats}).`;
    const kinds = Object.entries(summary).flatMap(([type, amount]) => (amount ? `${groupDigits(amount)} ${type}` : []));
    const lines = [`${count(total, "change")} (${formats}): ${kinds.join(", ")}; ${similarity}% alike.`];
    let room = context.budget - 200;
    for (const change of changes) {
      const line = describe(change);
      room -= line.length + 1;
      if (room < 0) break;
      lines.push(line);
    }
    const left = total - (lines.length - 1);
    if (left > 0) lines.push(`… and ${groupDigits(left)} more. Compare a smaller part, or raise max_output.`);
    return lines.join("\n");
  }
}

function requireOneSource(side: (typeof SIDES)[number], args: Input): void {
  const [text, path] = [args[side], args[`${side}_path`]];
  if (path ? text : text === undefined) {
    const message = path ? `${side} and ${side}_path are both given.` : `${side} is missing.`;
    throw new ToolError("invalid_arguments", message, `Send either its text as ${side}, or a file as ${side}_path.`);
  }
  if (Buffer.byteLength(text ?? "") > MAX_FILE_BYTES) {
    throw new ToolError("too_large", `${side} is over ${formatBytes(MAX_FILE_BYTES)}.`, "Compare a smaller part.");
  }
}

function describe({ type, path, old_value, new_value, old_type, new_type }: ValueChange): string {
  const spell = (value: unknown, literal?: string) => (literal ? String(value) : (JSON.stringify(value) ?? ""));
  const [old, now] = [spell(old_value, old_type), spell(new_value, new_type)];
  if (type === "added") return `+ ${path}: ${shorten(now, MAX_VALUE_SHOWN)}`;
  if (type === "removed") return `- ${path}: ${shorten(old, MAX_VALUE_SHOWN)}`;
  // Two long values that start alike would look the same when cut.
  const same = commonEnds(old, now).start;
  const from = same > MAX_VALUE_SHOWN - 40 ? same - 40 : 0;
  const show = (text: string) => shorten(from ? `…${tail(text, text.length - from)}` : text, MAX_VALUE_SHOWN);
  return `~ ${path}: ${show(old)} → ${show(now)}`;
}
