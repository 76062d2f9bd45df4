import type { Approver, Progress, Session, ToolResult } from "@devtools-kit/core";
import { CALL_HEADER, done, failure, refuseSelfApproval, withKeepAlive } from "@devtools-kit/core/doors";
import { type Context, Hono } from "hono";
import { streamSSE } from "hono/streaming";
import type { EventLog } from "../event-log.js";
import { jsonBody } from "../middleware/body.js";
import { NamedCalls } from "../named-calls.js";
import { type AppEnv, reply } from "../replies.js";
import type { Sessions } from "../sessions.js";
import { answerIn } from "./approvals.js";

export function callRoutes(sessions: Sessions, events: EventLog): Hono<AppEnv> {
  const app = new Hono<AppEnv>();
  const calls = new NamedCalls();

  function run(context: Context<AppEnv>, tool: string, send?: (event: string, data: object) => unknown) {
    const { req } = context;
    const name = req.header(CALL_HEADER);
    const call = calls.start(name);
    const approve: Approver = (request) => call.ask((number) => send?.("question", { number, request }));
    const options = {
      signal: call.controller.signal,
      onProgress: send && ((progress: Progress) => send("progress", progress)),
      approve: send && name !== undefined && req.query("ask") === "true" ? approve : undefined,
    };
    const cancel = () => call.controller.abort();
    if (req.raw.signal.aborted) cancel();
    req.raw.signal.addEventListener("abort", cancel);
    const work = async (session: Session, named?: Session) => ({
      result: await session.call(tool, context.var.body, options),
      lastEvent: named && events.newestOf(named),
    });
    return { cancel, ended: sessions.use(req.raw, work).finally(() => calls.end(name)) };
  }

  app.post("/tools/:name", jsonBody, async (context) => {
    const tool = context.req.param("name");
    if (!context.req.header("accept")?.includes("text/event-stream")) {
      return reply(context, (await run(context, tool).ended).result);
    }
    context.header("x-accel-buffering", "no");
    return streamSSE(context, async (stream) => {
      const send = (event: string, data: object, id?: number) =>
        stream.writeSSE({ event, data: JSON.stringify(data), id: id?.toString() });
      const finish = (result: ToolResult, lastEvent?: number) => {
        context.set("result", result);
        return send("result", result, lastEvent);
      };
      try {
        const { cancel, ended } = run(context, tool, send);
        stream.onAbort(cancel);
        const { result, lastEvent } = await withKeepAlive(stream, ended);
        await finish(result, lastEvent);
      } catch (error) {
        // A result that JSON cannot hold is replaced by a failure too.
        await finish(failure(error));
      }
    });
  });

  app.post("/tools/:name/plan", jsonBody, async ({ req, var: { body } }) =>
    Response.json(await sessions.use(req.raw, (session) => session.plan(req.param("name"), body))),
  );

  app.post("/calls/:name/answers/:number", jsonBody, (context) => {
    const { name, number } = context.req.param();
    const answer = context.var.body === null ? undefined : answerIn(context.var.body);
    if (answer?.allow) refuseSelfApproval();
    calls.find(name).answer(number, answer);
    return reply(context, done({}, "The call goes on."));
  });

  app.delete("/calls/:name", (context) => {
    calls.find(context.req.param("name")).controller.abort();
    return reply(context, done({}, "The call is being cancelled. Its own reply says how far it got."));
  });

  return app;
}
