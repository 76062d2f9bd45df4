import type { SourceText } from "../../sources.js";
import type { ts } from "../compiler.js";

/** A component as TypeScript, markup included. Offsets are in `code` or in the component's own text, as named. */
export interface Translation {
  code: string;
  /** What the framework's parser objects to. */
  markupErrors: { offset: number; message: string }[];
  /** Where in the component to report an error of `code`. Undefined if it concerns only what was generated. */
  errorAt(start: number, end: number, errorCode: number): number | undefined;
  /** Undefined for a name that was generated. */
  toSource(offset: number): number | undefined;
  toCode(offset: number): number[];
}

export interface TranslationSettings {
  /** The folder of the helper declarations. */
  helpers: string;
  /** The framework's installed package. */
  framework?: { folder: string; version: string };
  /** `vueCompilerOptions`, from the tsconfig. */
  options: Record<string, unknown>;
}

export type Translate = (source: SourceText, settings: TranslationSettings, compiler: typeof ts) => Translation;
