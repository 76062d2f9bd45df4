// A record's file name gives its order and its scope, so that a listing opens only the records that it shows.
import { readdirSync } from "node:fs";
import { sep } from "node:path";
import { digest } from "../../host/digest.js";
import { ancestors, contains } from "../../host/paths.js";
import { unlessGone } from "../../host/state-folder.js";
import { journalFolder } from "../journal-paths.js";
import type { ChangeRecord } from "./record.js";

const RECORD_NAME = /^((\d+)-[0-9a-z]+)\.([0-9a-f]+)$/;

export interface RecordFile {
  file: string;
  id: string;
  number: number;
  /** The digest of the folder that holds the workspace and all that was changed. */
  scope: string;
}

export function recordFileOf(home: string, { id, workspace, steps }: ChangeRecord): string {
  const folders = [...ancestors(workspace)];
  const scope = folders.find((folder) => steps.every(({ path }) => contains(folder, path))) ?? workspace;
  return `${journalFolder(home)}${sep}${id}.${digest(scope)}`;
}

/** Newest first. */
export function recordFiles(home: string): RecordFile[] {
  const folder = journalFolder(home);
  return (unlessGone(() => readdirSync(folder)) ?? [])
    .flatMap((name) => {
      const [, id, number, scope] = RECORD_NAME.exec(name) ?? [];
      return id && scope ? [{ file: `${folder}${sep}${name}`, id, number: Number(number), scope }] : [];
    })
    .sort((a, b) => b.number - a.number);
}
