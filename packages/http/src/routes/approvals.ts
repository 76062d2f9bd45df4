import { type Registry, ToolError } from "@devtools-kit/core";
import { contains, done, isRecord, plainAnswer, shorten } from "@devtools-kit/core/doors";
import { Hono } from "hono";
import { jsonBody } from "../middleware/body.js";
import { type AppEnv, reply } from "../replies.js";

export function approvalRoutes(registry: Registry): Hono<AppEnv> {
  const app = new Hono<AppEnv>();

  app.get("/approvals", () => {
    // The state folder also holds other projects' questions, with their diffs.
    const isOurs = (workspace: string) => registry.roots.some((root) => contains(root, workspace));
    return Response.json({ approvals: registry.approvals.pending().filter(({ workspace }) => isOurs(workspace)) });
  });

  app.post("/approvals/:id", jsonBody, async (context) => {
    const id = shorten(context.req.param("id"), 80);
    const given = answerIn(context.var.body);
    const { waits_until } = await registry.approvals.answer(id, given);
    const { answer } = plainAnswer(given);
    const next = waits_until ? "The call goes on." : "Make the same call again.";
    const text = answer === "no" ? "Refused." : `Allowed ${answer}. ${next}`;
    return reply(context, done({ id, answer, ...(waits_until && { was_waiting: true }) }, text));
  });

  return app;
}

export function answerIn(body: unknown): { allow: boolean; always: boolean; reason: string } {
  const { allow, always = false, reason = "", ...unknown } = isRecord(body) ? body : {};
  const fits = typeof allow === "boolean" && typeof always === "boolean" && typeof reason === "string";
  if (fits && Object.keys(unknown).length === 0) return { allow, always, reason };
  throw new ToolError(
    "invalid_arguments",
    "An answer has allow and, if wanted, always (each true or false) and reason (text).",
    'Send {"allow": true}, {"allow": true, "always": true} or {"allow": false, "reason": "…"}.',
  );
}
