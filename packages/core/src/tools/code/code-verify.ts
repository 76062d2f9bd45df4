import * as z from "zod";
import type { Effect } from "../../contract/effects.js";
import { BaseTool, type ToolContext } from "../../contract/tool.js";
import { checkOutput } from "../../engines/code/check/check-change.js";
import { describeReport, STATUSES, type VerifyData } from "../../engines/code/verify/wording.js";
import { contains, realLocation } from "../../host/paths.js";
import { confinementOf } from "../../host/process/confinement.js";
import { programEnvironment } from "../../host/process/environment.js";

const DEFAULT_TIMEOUT_MS = 300_000;

const parameters = z.object({
  path: z.string().optional(),
  timeout: z.number().min(1).optional().describe("In ms."),
});
type Input = z.infer<typeof parameters>;

export class CodeVerify extends BaseTool<Input, VerifyData> {
  readonly definition = {
    name: "code_verify",
    description:
      "Run the project's own checkers (tsc, ESLint, Biome, ruff, mypy, pyright, go vet, cargo check) on it all, or on a path. Use it before you finish.",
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
      }),
    annotations: { destructive: false, openWorld: false },
    guide: {
      notes: [
        "Each file is checked by the nearest project above it, with that project's configuration and programs.",
        "Errors are `check_failed`, and warnings alone pass. `runs` says which checker and config ran where.",
        "A checker that is missing, dies, runs out of time or checks no files is never a pass.",
        "It fixes nothing, downloads nothing and runs no tests. It counts as running a command.",
        "`timeout` is for all checkers together: five minutes by default.",
      ],
      example: { path: "src/cart.ts" },
    },
  };

  override effects({ path = "." }: Input, context: ToolContext): Effect[] {
    const target = realLocation(context.resolve(path));
    // Checkers run what the project there tells them to, which can change it.
    const isOutside = !context.roots.some((root) => contains(root, target));
    return [{ kind: "run" }, { kind: "read", path }, ...(isOutside ? [{ kind: "write" as const, path }] : [])];
  }

  async execute({ path = ".", timeout = DEFAULT_TIMEOUT_MS }: Input, context: ToolContext): Promise<VerifyData> {
    const { verify } = await import("../../engines/code/verify/verify.js");
    const env = programEnvironment(context.settings);
    const deadline = Date.now() + timeout;
    return verify(path, { env, confinement: confinementOf(context), deadline, signal: context.signal }, context);
  }

  override render(data: VerifyData): string {
    return describeReport(data);
  }
}
