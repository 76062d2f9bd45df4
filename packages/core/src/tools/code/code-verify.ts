import * as z from "zod";
import type { Effect } from "../../contract/effects.js";
import { BaseTool, type ToolContext } from "../../contract/tool.js";
import { checkOutput, renderCheck } from "../../engines/code/check/verdict.js";
import { describeReport, STATUSES, type VerifyData } from "../../engines/code/verify/wording.js";
import { contains, realLocation } from "../../host/paths.js";
import { confinementOf } from "../../host/process/confinement.js";
import { programEnvironment } from "../../host/process/environment.js";

const DEFAULT_TIMEOUT_MS = 300_000;

const parameters = z.object({
  path: z.string().optional(),
  timeout: z.number().min(1).optional().describe("In ms."),
  checkers: z.array(z.string()).optional().describe("Only these."),
  change_id: z.string().optional().describe("Only wait for this change's pending check."),
});
type Input = z.infer<typeof parameters>;

export class CodeVerify extends BaseTool<Input, VerifyData> {
  readonly definition = {
    name: "code_verify",
    description:
      "Run the project's own checkers (tsc, ESLint, ruff, mypy, go vet, cargo check, Maven…) on it all, or on a path. Use it before you finish.",
    parameters,
    output: () =>
      z.object({
        checkers: z.array(z.string()),
        diagnostics: checkOutput().diagnostics,
        runs: z.array(
          z.object({
            name: z.string(),
            project: z.string(),
            config: z.string().optional(),
            status: z.enum(STATUSES),
            note: z.string().optional(),
          }),
        ),
        errors: z.int(),
        warnings: z.int(),
        truncated: z.boolean(),
        ...z.object(checkOutput()).omit({ diagnostics: true }).partial().shape,
      }),
    annotations: { destructive: false, openWorld: false },
    guide: {
      notes: [
        "Each file is checked by the nearest project above it, with that project's configuration and programs.",
        "Errors are `check_failed`, and warnings alone pass. `runs` says which checker and config ran where.",
        "A checker that is missing, dies, runs out of time or checks no files is never a pass.",
        "It fixes nothing, downloads nothing and runs no tests. It counts as running a command.",
        "`checkers` takes names as `runs` gives them. One that is named and cannot run fails the call.",
        "With `change_id` it runs nothing: it waits for the check of that change of this session, and gives its verdict.",
        "`timeout` is for all checkers together: five minutes by default.",
      ],
      example: { path: "src/cart.ts" },
    },
  };

  override effects({ path = ".", change_id }: Input, context: ToolContext): Effect[] {
    if (change_id) return [];
    const target = realLocation(context.resolve(path));
    // Checkers run what the project there tells them to, which can change it.
    const isOutside = !context.roots.some((root) => contains(root, target));
    return [{ kind: "run" }, { kind: "read", path }, ...(isOutside ? [{ kind: "write" as const, path }] : [])];
  }

  async execute(args: Input, context: ToolContext): Promise<VerifyData> {
    const { path = ".", checkers, change_id, timeout = DEFAULT_TIMEOUT_MS } = args;
    if (change_id) {
      if (args.path || checkers?.length) context.warn("path and checkers do not apply with change_id.");
      const { awaitVerdict } = await import("../../engines/code/verify/await-verdict.js");
      return awaitVerdict(change_id, timeout, context);
    }
    const { verify } = await import("../../engines/code/verify/verify.js");
    const env = programEnvironment(context.settings);
    const deadline = Date.now() + timeout;
    const options = { env, confinement: confinementOf(context), deadline, signal: context.signal };
    return verify({ path, checkers }, options, context);
  }

  override render(data: VerifyData): string {
    return data.check ? renderCheck({ ...data, check: data.check }) : describeReport(data);
  }
}
