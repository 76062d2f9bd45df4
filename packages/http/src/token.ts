import { randomBytes } from "node:crypto";
import { chmodSync, existsSync, linkSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import path from "node:path";
import { ToolError } from "@devtools-kit/core";
import { ensurePrivateFolder, systemCode } from "@devtools-kit/core/doors";

/** The file holds the bare token, so that a script can `cat` it. Its format's version is in the token itself. */
const PREFIX = "dtk1_";

export interface Token {
  value: string;
  /** Where a person finds it: a file, a variable or an option. */
  source: string;
}

/** The given token, else `DEVTOOLS_TOKEN`, else the one in the state folder, which is made on first use. */
export function findToken(given: string | undefined, home: string): Token {
  const { DEVTOOLS_TOKEN } = process.env;
  const file = path.join(home, "token");
  if (given !== undefined) return checked(given, "the token option");
  return DEVTOOLS_TOKEN ? checked(DEVTOOLS_TOKEN, "DEVTOOLS_TOKEN") : checked(storedToken(file), file);
}

function checked(text: string, source: string): Token {
  const value = text.trim();
  if (/^[!-~]+$/.test(value)) return { value, source };
  throw new ToolError(
    "invalid_arguments",
    `The token in ${source} is empty, or cannot be sent in a header.`,
    "Use printable ASCII with no spaces, or remove it to have one made.",
  );
}

function storedToken(file: string): string {
  if (!existsSync(file)) create(file);
  if (statSync(file).mode & 0o077) chmodSync(file, 0o600);
  return readFileSync(file, "utf8");
}

/** Written aside and then linked, so that servers that start together agree on one token, and none reads half of it. */
function create(file: string): void {
  ensurePrivateFolder(path.dirname(file));
  const temporary = `${file}.${process.pid}.tmp`;
  writeFileSync(temporary, `${PREFIX}${randomBytes(32).toString("base64url")}\n`, { mode: 0o600 });
  try {
    linkSync(temporary, file);
  } catch (error) {
    if (systemCode(error) !== "EEXIST") throw error;
  } finally {
    rmSync(temporary);
  }
}
