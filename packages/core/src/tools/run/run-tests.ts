import * as z from "zod";
import type { Effect } from "../../contract/effects.js";
import { BaseTool, type ToolContext } from "../../contract/tool.js";
import type { PlannedTests } from "../../engines/run/tests/plan-tests.js";
import { describeCounts, type TestData } from "../../engines/run/tests/test-data.js";
import { contains } from "../../host/paths.js";
import { trackedOutput } from "../tracked-output.js";

const DEFAULT_TIMEOUT_MS = 600_000;

const text = z.string().refine((value) => !value.includes("\0"), "cannot hold a NUL character");

const parameters = z.object({
  path: z.string().optional(),
  name: text.optional().describe("Text in a test's name."),
  failed: z.boolean().optional().describe("Rerun the last failures."),
  args: z.array(text).optional().describe("For the runner."),
  timeout: z.int().min(1).optional().describe("In ms."),
});
type Input = z.infer<typeof parameters>;

/** A call's plan is made once, so that the command that runs is the one that was judged. */
const plans = new WeakMap<Input, Promise<PlannedTests>>();

async function planOf(input: Input, context: ToolContext): Promise<PlannedTests> {
  const { planTests } = await import("../../engines/run/tests/plan-tests.js");
  const plan = plans.get(input) ?? planTests(input, context);
  plans.set(input, plan);
  return plan;
}

export class RunTests extends BaseTool<Input, TestData> {
  readonly definition = {
    name: "run_tests",
    description:
      "Run the project's tests (vitest, jest, node, pytest, unittest, go, cargo, Maven, Gradle). Gives counts, and each cause of failure once.",
    parameters,
    output: () =>
      z.object({
        runner: z.string(),
        passed: z.int(),
        failed: z.int(),
        skipped: z.int(),
        errors: z.int().describe("Build errors, crashes and other failures outside a test."),
        duration_ms: z.int(),
        failures: z.array(
          z.object({ name: z.string(), path: z.string().nullable(), line: z.int().nullable(), message: z.string() }),
        ),
        log_path: z.string().optional(),
        ...trackedOutput(),
      }),
    annotations: { destructive: true, openWorld: true },
    guide: {
      notes: [
        "It uses the nearest project at or above `path`, with that project's test script, options, package manager and virtual environment.",
        "Failures are `check_failed`, with the same `data`. A build error, a crash and a run of no test are never a pass.",
        "The text keeps to 2,000 characters, and counts what it leaves out. `log_path` has all the output, and ends with every cause.",
        "After a build error, a crash or over 200 failures, `failed` repeats the whole last run.",
        "It counts as the command that it runs, such as `npm test` or `go test ./...`. `timeout` is ten minutes by default.",
      ],
      example: { path: "tests/test_cart.py", name: "discount" },
    },
  };

  override async effects(input: Input, context: ToolContext): Promise<Effect[]> {
    const { commandOf } = await import("../../engines/run/tests/plan-tests.js");
    const read: Effect = { kind: "read", path: input.path || "." };
    // Before the project's files are read to make the plan.
    await context.refuseDenied([read]);
    // Why there is no plan tells of those files, so `execute` says it, once reading them is allowed.
    const plan = await planOf(input, context).catch(() => undefined);
    if (!plan) return [read];
    const { runs, selection } = plan;
    const outside = runs.filter(({ cwd }) => !context.roots.some((root) => contains(root, cwd)));
    return [
      { kind: "read", path: selection.target },
      ...runs.map((run) => ({ kind: "run" as const, command: commandOf(run, context) })),
      // Tests can change the project that they run in.
      ...outside.map(({ cwd }) => ({ kind: "write" as const, path: cwd })),
    ];
  }

  async execute(input: Input, context: ToolContext): Promise<TestData> {
    const { runTests } = await import("../../engines/run/tests/run-tests.js");
    return runTests(await planOf(input, context), input.timeout ?? DEFAULT_TIMEOUT_MS, context);
  }

  override render(data: TestData, { failed }: Input): string {
    return describeCounts(data) + (failed ? " This was a rerun of what had failed." : "");
  }
}
