import type { Flag } from "../argv.js";
import { CLIENTS } from "../setup/clients.js";
import { startAsSetUp } from "../setup/start.js";
import type { Command } from "./command.js";

const STRUCTURED: Flag = { name: "structured", about: "Add structuredContent and output schemas to MCP replies." };

/** Everything that is not a tool. */
export const COMMANDS: Record<string, Command> = {
  list: { usage: "", about: "List the tools.", load: () => import("./list.js") },
  help: { usage: "[tool]", about: "Explain a tool or a command.", load: () => import("./help.js") },
  mcp: {
    usage: "",
    about: "Serve MCP on standard input and output.",
    flags: [
      STRUCTURED,
      { name: "environment", value: "file", about: "The variables that setup saved." },
      { name: "default_root", value: "folder", about: "Where to work when started outside a project." },
      {
        name: "client",
        value: "name",
        choices: Object.keys(CLIENTS),
        about: "Whose file marks a folder as a project.",
      },
    ],
    prepare: startAsSetUp,
    load: () => import("./mcp.js"),
  },
  serve: {
    usage: "",
    about: "Serve REST and MCP over HTTP.",
    flags: [
      { name: "port", short: "p", value: "number", about: "1337 by default; 0 picks a free one." },
      { name: "host", value: "address", about: "127.0.0.1 by default." },
      { name: "no_auth", about: "Ask for no token. On loopback only." },
      { name: "allow_origin", value: "origin", repeatable: true, about: "A web page or extension that may call." },
      { name: "allow_host", value: "name", repeatable: true, about: "A further name that the server is reached by." },
      STRUCTURED,
    ],
    load: () => import("./serve.js"),
  },
  ui: {
    usage: "",
    about: "Serve the console: see what agents changed, answer their questions, take it back.",
    flags: [{ name: "port", short: "p", value: "number", about: "One of the workspace's own by default." }],
    load: () => import("./ui.js"),
  },
  approve: {
    usage: "[id]",
    about: "Answer a call that is waiting for approval; with no id, go through them.",
    flags: [
      { name: "always", about: "Save a rule, so that it does not ask again in that workspace." },
      { name: "refuse", about: "Answer no." },
      { name: "reason", value: "text", about: "Answer no, and tell the model why." },
    ],
    load: () => import("./approve.js"),
  },
  sessions: {
    usage: "",
    about: "List this workspace's lasting sessions.",
    flags: [
      { name: "stop", about: "End them and their jobs; with --session, only that one." },
      { name: "all", about: "Those of every workspace." },
    ],
    load: () => import("./sessions.js"),
  },
  doctor: {
    usage: "",
    about: "Say what is missing on this machine, and how to get it.",
    load: () => import("./doctor.js"),
  },
  install: {
    usage: "<language>…",
    about: "Install the language servers for python, go or rust.",
    load: () => import("./install.js"),
  },
  index: {
    usage: "[path]",
    about: "Build the index for searching by meaning ahead of time.",
    load: () => import("./build-index.js"),
  },
  setup: {
    usage: "<client>",
    about: "Print the configuration for an MCP client, or with `skill` the file that teaches an agent this command.",
    choices: [...Object.keys(CLIENTS), "skill"],
    flags: [
      { name: "write", about: "Put it where the client looks." },
      { name: "skill", about: "The skill file for that client, in place of the MCP server." },
    ],
    load: () => import("./setup.js"),
  },
  completion: {
    usage: "<shell>",
    about: "Print a completion script.",
    choices: ["bash", "zsh", "fish"],
    load: () => import("./completion.js"),
  },
};
