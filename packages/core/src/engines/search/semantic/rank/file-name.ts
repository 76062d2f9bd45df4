// How far a question names a file: "cookie store for sessions" names session/cookie.ex.
import path from "node:path";
import { normalizeName, stem, wordsOf } from "../words.js";
import type { Question } from "./question.js";

/** Such a file stands for its folder. */
const ENTRY_POINT = /^(index|mod)$/;
const SHORTEST_PREFIX = 3;
/** What a word counts for if only the folder has it. */
const FOLDER_SHARE = 0.5;

export interface FileName {
  /** Normalized, and without its extension. */
  whole: string;
  stems: string[];
  folderStems: string[];
}

export function fileNameOf(file: string): FileName {
  const { dir, name: own } = path.posix.parse(file);
  const folders = dir.split("/");
  const name = (ENTRY_POINT.test(own) && folders.pop()) || own;
  const stemsOf = (text = "") => [...new Set(wordsOf(text).map(stem))];
  return { whole: normalizeName(name), stems: stemsOf(name), folderStems: stemsOf(folders.at(-1)) };
}

/** The share of the name's words that the question has, and of the question's words that the name has. */
export function overlap({ stems, pairs }: Question, name: FileName): { ofName: number; ofQuestion: number } {
  const inName = stems.map((word) => (has(name.stems, word) ? 1 : has(name.folderStems, word) ? FOLDER_SHARE : 0));
  const inQuestion = name.stems.map((word) => Number(has(stems, word) || pairs.includes(word)));
  return { ofName: mean(inQuestion), ofQuestion: mean(inName) };
}

const mean = (values: number[]) => values.reduce((sum, value) => sum + value, 0) / Math.max(1, values.length);

const has = (words: string[], word: string) => words.some((each) => sharePrefix(each, word));

/** File names abbreviate, as `auth` does `authenticate`. */
const sharePrefix = (a: string, b: string) =>
  a === b || (Math.min(a.length, b.length) >= SHORTEST_PREFIX && (a.startsWith(b) || b.startsWith(a)));
