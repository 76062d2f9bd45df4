import { type Answer, type Registry, ToolError, type ToolResult } from "@devtools-kit/core";
import { done, failure, isRecord, sessionNameOf, shorten, VERSION, withKeepAlive } from "@devtools-kit/core/doors";
import { Hono } from "hono";
import { streamSSE } from "hono/streaming";
import type { Calls } from "./calls.js";
import { jsonBody } from "./middleware/body.js";
import { type AppEnv, reply } from "./replies.js";

/** A route throws `ToolError` to fail. Add each new one to openapi/document.ts too. */
export function restRoutes(registry: Registry, calls: Calls, needsToken: boolean): Hono<AppEnv> {
  const app = new Hono<AppEnv>();

  app.get("/healthz", () => Response.json({ status: "ok", version: VERSION }));
  app.get("/docs", async () => (await import("./docs/page.js")).docsPage());
  app.get("/openapi.json", async () => {
    const { openApi } = await import("./openapi/document.js");
    return Response.json(openApi(registry, needsToken));
  });
  app.get("/v1/tools", () => Response.json({ tools: registry.list() }));

  app.post("/v1/tools/:name", jsonBody, async (context) => {
    const { req } = context;
    const call = [sessionNameOf(req.raw), req.param("name"), context.var.body] as const;
    if (!req.header("accept")?.includes("text/event-stream")) {
      return reply(context, await calls.run(...call, { signal: req.raw.signal }));
    }
    context.header("x-accel-buffering", "no");
    return streamSSE(context, async (stream) => {
      const controller = new AbortController();
      stream.onAbort(() => controller.abort());
      const send = (event: string, data: object) => stream.writeSSE({ event, data: JSON.stringify(data) });
      const onProgress = (progress: object) => send("progress", progress);
      const finish = (result: ToolResult) => {
        context.set("result", result);
        return send("result", result);
      };
      const running = calls.run(...call, { signal: controller.signal, onProgress });
      // A result that JSON cannot hold is replaced by a failure too.
      await withKeepAlive(stream, running.then(finish)).catch((error) => finish(failure(error)));
    });
  });

  app.post("/v1/approvals/:id", jsonBody, async (context) => {
    const id = shorten(context.req.param("id"), 80);
    const answer = answerIn(context.var.body);
    await registry.approvals.answer(id, answer);
    const text = answer === "no" ? "Refused." : `Allowed ${answer}. Make the same call again.`;
    return reply(context, done({ id, answer }, text));
  });

  app.delete("/v1/sessions/:name", async (context) => {
    const name = context.req.param("name");
    if (await calls.endSession(name)) return reply(context, done({ name }, "The session and its jobs have ended."));
    throw new ToolError("not_found", `There is no session ${shorten(name, 80)}.`, "It may have expired already.");
  });

  return app;
}

function answerIn(body: unknown): Exclude<Answer, boolean> {
  const { allow, always = false, ...unknown } = isRecord(body) ? body : {};
  if (typeof allow === "boolean" && typeof always === "boolean" && Object.keys(unknown).length === 0) {
    return allow ? (always ? "always" : "once") : "no";
  }
  throw new ToolError(
    "invalid_arguments",
    "An answer has allow and, if wanted, always: each true or false.",
    'Send {"allow": true}, {"allow": true, "always": true} or {"allow": false}.',
  );
}
