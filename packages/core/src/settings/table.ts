import path from "node:path";
import { isRecord } from "../contract/schema.js";
import { MODES, type Permissions, type Settings } from "../contract/settings.js";

interface Kind<T> {
  /** What it takes, for an error message. */
  takes: string;
  /** Also reads the text of a flag or variable. Undefined if the value does not fit. */
  read(value: unknown): T | undefined;
}

const text: Kind<string> = { takes: "a string", read: (value) => (typeof value === "string" ? value : undefined) };

const SWITCH_WORDS: Record<string, boolean> = { true: true, 1: true, on: true, false: false, 0: false, off: false };
const onOff: Kind<boolean> = { takes: "true or false", read: (value) => SWITCH_WORDS[String(value).toLowerCase()] };

const oneOf = <T extends string>(...words: T[]): Kind<T> => ({
  takes: `one of ${words.join(", ")}`,
  read: (value) => words.find((word) => word === value),
});

const numberThat = (takes: string, fits: (value: number) => boolean): Kind<number> => ({
  takes,
  read(value) {
    const number = typeof value === "string" && value.trim() !== "" ? Number(value) : value;
    return typeof number === "number" && fits(number) ? number : undefined;
  },
});
const milliseconds = numberThat(
  "a number of milliseconds",
  (value) => Number.isInteger(value) && value >= 0 && value < 2 ** 31,
);

const isStrings = (value: unknown): value is string[] =>
  Array.isArray(value) && value.every((item) => typeof item === "string");

const words: Kind<string[]> = {
  takes: "a list of names",
  read(value) {
    const list = typeof value === "string" ? [value] : value;
    return isStrings(list) ? list.flatMap((item) => item.split(/[,\s]+/)).filter(Boolean) : undefined;
  },
};

const folders: Kind<string[]> = {
  takes: "a list of folders",
  read: (value) =>
    typeof value === "string" ? value.split(path.delimiter).filter(Boolean) : isStrings(value) ? value : undefined,
};

const permissions: Kind<Permissions> = {
  takes: "an object with lists of rules under allow, ask and deny",
  read(value) {
    const fits = ([key, rules]: [string, unknown]) =>
      ["allow", "ask", "deny"].includes(key) && (rules === undefined || isStrings(rules));
    return isRecord(value) && Object.entries(value).every(fits) ? value : undefined;
  },
};

const variables: Kind<Record<string, string>> = {
  takes: "an object of strings",
  read(value) {
    if (!isRecord(value)) return undefined;
    const set = Object.entries(value).filter((entry) => entry[1] !== undefined);
    return isStrings(set.map((entry) => entry[1])) ? (Object.fromEntries(set) as Record<string, string>) : undefined;
  },
};

const SERVER_FIELDS: Record<string, (value: unknown) => boolean> = {
  command: (value) => isStrings(value) && Boolean(value[0]),
  extensions: (value) => isStrings(value) && value.length > 0,
  options: isRecord,
  max_memory: (value) => typeof value === "number" && value > 0,
};

const languageServers: Kind<NonNullable<Settings["language_servers"]>> = {
  takes: "false, or for each language false or {command: [...], extensions: [...], options: {...}, max_memory}",
  read(value) {
    if (!isRecord(value)) return onOff.read(value) === undefined ? undefined : onOff.read(value) ? {} : false;
    const fits = (server: unknown) =>
      server === false || (isRecord(server) && Object.entries(server).every(([key, is]) => SERVER_FIELDS[key]?.(is)));
    return Object.values(value).every(fits) ? (value as Settings["language_servers"]) : undefined;
  },
};

export const SETTING_KINDS: { [Name in keyof Settings]-?: Kind<NonNullable<Settings[Name]>> } = {
  roots: folders,
  mode: oneOf(...MODES),
  permissions,
  allowed_domains: words,
  sandbox: onOff,
  sandbox_network: onOff,
  track_commands: onOff,
  tools: words,
  profile: text,
  check: oneOf("types", "syntax", "off"),
  check_timeout: milliseconds,
  language_servers: languageServers,
  max_output: numberThat(
    "0, or a number of characters from 100 up",
    (value) => Number.isInteger(value) && (value === 0 || value >= 100),
  ),
  max_wait: milliseconds,
  env: variables,
  home: text,
  config: text,
  model: text,
  model_url: text,
  model_key: text,
  search_provider: oneOf("duckduckgo", "searxng", "brave"),
  search_url: text,
  search_key: text,
  embedding_model: text,
  embedding_weight: numberThat("a number from 0 to 1", (value) => value >= 0 && value <= 1),
};

export const DEFAULT_SETTINGS = {
  mode: "workspace",
  sandbox: false,
  sandbox_network: false,
  track_commands: true,
  check: "types",
  check_timeout: 10_000,
  max_output: 30_000,
  max_wait: 50_000,
  embedding_weight: 0.65,
} satisfies Partial<Settings>;
