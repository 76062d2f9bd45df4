// Types the built-in tools of `session.tools`. A tool's name is its class's, in snake_case.
import type { ToolFunction } from "../contract/typed-tools.js";
import type * as agent from "./agent/index.js";
import type * as aider from "./aider/index.js";
import type * as code from "./code/index.js";
import type * as files from "./files/index.js";
import type * as git from "./git/index.js";
import type * as radicle from "./radicle/index.js";
import type * as run from "./run/index.js";
import type * as search from "./search/index.js";
import type * as web from "./web/index.js";

type Classes = typeof agent &
  typeof aider &
  typeof code &
  typeof files &
  typeof git &
  typeof radicle &
  typeof run &
  typeof search &
  typeof web;

type SnakeCase<Name extends string> = Name extends `${infer First}${infer Rest}`
  ? `${Lowercase<First>}${Rest extends Uncapitalize<Rest> ? "" : "_"}${SnakeCase<Rest>}`
  : "";

export type BuiltInTools = { [Name in keyof Classes as SnakeCase<Name>]: ToolFunction<InstanceType<Classes[Name]>> };

declare module "../contract/typed-tools.js" {
  interface TypedTools extends BuiltInTools {}
}
