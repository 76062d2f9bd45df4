// Programs that take code in another language, as an argument or on standard input.
import { byProgram, readOptions, unversionedName } from "./options.js";
import { type Argument, UNKNOWN } from "./words.js";

export const DATA = "discards stored data";

const DESTRUCTIVE_SQL =
  /\b(drop\s+(table|database|schema|index|view|materialized|column|owned|user|role|keyspace|type|function|sequence)|truncate\s+\S|delete\s+from|update\s+\S+\s+set\b(?![^;]{0,4000}\bwhere\b))/i;

/** A query may mention a danger inside a string or a comment. */
const withoutLiterals = (sql: string) => sql.replace(/'[^']*'|--\s.*/g, "''");

const DELETING_CODE =
  /\b(rmtree|rm_rf?|remove_tree|remove_dir\w*|removedirs|rmSync|rmdirSync|unlinkSync|rimraf)\b\s*[('"]|\b(os|fs|promises|File|FileUtils|Deno)\.(remove|rm|rmdir|unlink|delete)\w*\b|\bunlink\b\s*[("'$<@g]|\b(system|exec|execSync|popen|run|call)\s*\(?\s*\[?["'`](rm["', ]|git (reset --hard|clean))/;

/** For each database client, whether a text makes it discard data. */
const CLIENTS = byProgram<(text: string) => boolean>({
  "psql mysql mariadb sqlite sqlite3 duckdb sqlcmd clickhouse-client cqlsh cockroach usql pgcli mycli": (text) =>
    DESTRUCTIVE_SQL.test(withoutLiterals(text.replace(/^-[ce]/, ""))),
  "mongo mongosh": (text) => /\.(drop\w*|deleteMany|remove)\s*\(/.test(text),
  "redis-cli valkey-cli": (text) => /^[ \t]*(flushall|flushdb|del|unlink)\b/im.test(text),
});

const INTERPRETERS = /^(python|node|ruby|perl|php|deno|bun)$/;
const DELETES = "runs code that deletes files";

/** Where an interpreter finds its code. What else it is given is only data. */
function sourceOfCode(args: Argument[]): "arguments" | "input" | "file" {
  const options = readOptions(args);
  const first = options.operands[0]?.value ?? "-";
  if (options.has("-c", "-e", "-E", "-p", "-r", "--eval", "--print") || first === "eval") return "arguments";
  return first === "-" ? "input" : "file";
}

export function dangerInArguments(name: string, args: Argument[]): string | undefined {
  if (args.some(({ value }) => CLIENTS.get(name)?.(value))) return DATA;
  const isCode = INTERPRETERS.test(name) && sourceOfCode(args) === "arguments";
  return isCode && args.some(({ value }) => DELETING_CODE.test(value)) ? DELETES : undefined;
}

/** Why it is destructive to give a command that standard input, if it is. */
export function dangerOfInput([program, ...args]: Argument[], input: string): string | undefined {
  const name = program ? unversionedName(program) : "";
  if (CLIENTS.get(name)?.(input)) return DATA;
  if (!INTERPRETERS.test(name) || sourceOfCode(args) !== "input") return undefined;
  if (input === UNKNOWN) return "runs code that is known only when it runs";
  return DELETING_CODE.test(input) ? DELETES : undefined;
}
