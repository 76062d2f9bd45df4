import { type Answer, type Registry, ToolError, type ToolResult } from "@devtools-kit/core";
import { done, failure, isRecord, shorten, VERSION } from "@devtools-kit/core/doors";
import { readJson, sessionNameOf } from "@devtools-kit/mcp/wire";
import { type Context, Hono } from "hono";
import type { Calls } from "./calls.js";
import { reply } from "./replies.js";

/** What a route tells the log. */
export interface Outcome {
  result?: ToolResult;
}

type Routes = { Bindings: Outcome };

export function createRoutes(registry: Registry, calls: Calls, needsToken: boolean): Hono<Routes> {
  const app = new Hono<Routes>({ strict: false });

  function answer({ env }: Context<Routes>, result: ToolResult, status?: number, headers?: Record<string, string>) {
    env.result = result;
    return reply(result, status, headers);
  }

  function route(method: string, path: string, handle: (context: Context<Routes>) => Response | Promise<Response>) {
    app.on(method, path, handle).all(path, (context) => {
      const error = new ToolError("unsupported", `This route does not take ${context.req.method}.`, `Use ${method}.`);
      return answer(context, failure(error), 405, { allow: method });
    });
  }

  route("GET", "/healthz", () => Response.json({ status: "ok", version: VERSION }));
  route("GET", "/docs", async () => (await import("./docs/page.js")).docsPage());
  route("GET", "/openapi.json", async () =>
    Response.json((await import("./openapi/document.js")).openApi(registry, needsToken)),
  );
  route("GET", "/v1/tools", () => Response.json({ tools: registry.list() }));

  route("POST", "/v1/tools/:name", async (context) => {
    const { req, env } = context;
    const call = { tool: req.param("name") ?? "", session: sessionNameOf(req.raw), args: await readJson(req.raw) };
    if (req.header("accept")?.includes("text/event-stream")) {
      return calls.stream(call, (result) => Object.assign(env, { result }));
    }
    return answer(context, await calls.run(call, { signal: req.raw.signal }));
  });

  route("POST", "/v1/approvals/:id", async (context) => {
    const id = shorten(context.req.param("id") ?? "", 80);
    const given = answerIn(await readJson(context.req.raw));
    await registry.approvals.answer(id, given);
    const text = given === "no" ? "Refused." : `Allowed ${given}. Make the same call again.`;
    return answer(context, done({ id, answer: given }, text));
  });

  route("DELETE", "/v1/sessions/:name", async (context) => {
    const name = context.req.param("name") ?? "";
    if (await calls.endSession(name)) return answer(context, done({ name }, "The session and its jobs have ended."));
    throw new ToolError("not_found", `There is no session ${shorten(name, 80)}.`, "It may have expired already.");
  });

  app.notFound((context) => {
    const hint = "GET /v1/tools lists the tools, POST /v1/tools/{name} calls one, and /docs explains the rest.";
    return answer(
      context,
      failure(new ToolError("not_found", `There is no route ${shorten(context.req.path, 200)}.`, hint)),
    );
  });
  app.onError((error, context) => {
    const left = context.req.raw.signal.aborted && new ToolError("cancelled", "The client left.");
    return answer(context, failure(left || error));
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
