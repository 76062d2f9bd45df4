import { ToolError } from "@devtools-kit/core";
import { type DiffSubject, done, isRecord } from "@devtools-kit/core/doors";
import { type Context, Hono } from "hono";
import type { LazyConsole } from "../console.js";
import { jsonBody } from "../middleware/body.js";
import { type AppEnv, reply } from "../replies.js";

const HAVE_DIFFS: DiffSubject["kind"][] = ["changes", "checkpoints", "questions"];

/** What the console shows and does. */
export function consoleRoutes({ get }: LazyConsole): Hono<AppEnv> {
  const app = new Hono<AppEnv>();

  app.get("/workspace", async () => Response.json((await get()).facts()));

  app.get("/timeline", async (context) => {
    const { session, search, before } = context.req.query();
    const query = { session, search, before, limit: numberIn(context, "limit", 1) };
    return Response.json(await (await get()).timeline(query));
  });
  app.get("/timeline/sessions", async () => Response.json({ sessions: await (await get()).sessions() }));

  app.get("/changes/:id", async ({ req }) => Response.json(await (await get()).change(req.param("id"))));
  app.post("/changes/:id/undo", jsonBody, async (context) =>
    reply(context, await (await get()).undo(context.req.param("id"), onlyText(context.var.body, "path"))),
  );

  app.get("/checkpoints/:id", async ({ req }) => Response.json(await (await get()).checkpoint(req.param("id"))));
  app.post("/checkpoints/:id/restore", jsonBody, async (context) =>
    reply(context, await (await get()).restore(context.req.param("id"), onlyText(context.var.body, "through"))),
  );

  app.get("/questions", async () => Response.json({ questions: (await get()).questions() }));

  for (const kind of HAVE_DIFFS) {
    app.get(`/${kind}/:id/files`, async (context) => {
      const subject = { kind, id: context.req.param("id") };
      return Response.json(await (await get()).files(subject, numberIn(context, "offset", 0) ?? 0));
    });
    app.get(`/${kind}/:id/diff`, async (context) => {
      const subject = { kind, id: context.req.param("id") };
      const path = context.req.query("path");
      if (!path) throw new ToolError("invalid_arguments", "A diff is that of one file.", "Add ?path= with its path.");
      return Response.json(await (await get()).diff(subject, path, numberIn(context, "offset", 0) ?? 0));
    });
  }

  app.get("/rules", async () => Response.json({ rules: await (await get()).rules() }));
  app.delete("/rules/:id", async (context) => {
    const removed = await (await get()).removeRule(context.req.param("id"));
    return reply(context, done(removed, "The rule is taken back."));
  });

  app.get("/todos", async () => Response.json({ todos: await (await get()).todos() }));
  app.get("/commands", async () => Response.json({ commands: (await get()).commands() }));
  app.get("/commands/:id", async ({ req }) => Response.json((await get()).command(req.param("id"))));

  return app;
}

function numberIn({ req }: Context, name: string, least: number): number | undefined {
  const given = req.query(name);
  if (given === undefined) return undefined;
  if (/^\d{1,9}$/.test(given) && Number(given) >= least) return Number(given);
  throw new ToolError(
    "invalid_arguments",
    `${name} is not a whole number from ${least} up.`,
    "Correct it, or leave it out.",
  );
}

/** Strict, as a misspelt name would take back more than was meant. */
function onlyText(body: unknown = {}, name: "path" | "through"): string | undefined {
  if (isRecord(body) && Object.keys(body).every((key) => key === name)) {
    const value = body[name];
    if (value === undefined || (typeof value === "string" && value !== "")) return value;
  }
  const hint = `Send {}, or {"${name}": …} as the list of files has it.`;
  throw new ToolError("invalid_arguments", `The body takes only ${name}, which is text.`, hint);
}
