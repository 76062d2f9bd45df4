import { readJson } from "@devtools-kit/core/doors";
import type { MiddlewareHandler } from "hono";
import type { AppEnv } from "../replies.js";

/** Reads a route's JSON body into `context.var.body`, within the limits of size and depth that MCP has too. */
export const jsonBody: MiddlewareHandler<AppEnv> = async (context, next) => {
  context.set("body", await readJson(context.req.raw));
  await next();
};
