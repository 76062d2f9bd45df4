import { DISGUISES } from "@devtools-kit/core/portable";

const escaped = (character: string) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;

/** Spells out the characters with which a command or a line of code could look like another. */
export const visible = (text: string): string => text.replace(DISGUISES, escaped);

/** A name with a line break in it would read as two. */
export const visibleName = (name: string): string => visible(name).replace(/[\t\r\n]/g, escaped);

/** A path whose last part stands out, and stays in view when the rest is cut. */
export function Path({ path }: { path: string }) {
  const shown = visibleName(path);
  const end = shown.lastIndexOf("/") + 1;
  return (
    <span class="path" title={shown}>
      {end > 0 && <span class="folder">{shown.slice(0, end)}</span>}
      <span class="name">{shown.slice(end)}</span>
    </span>
  );
}

/** Text that keeps its lines and can scroll, also by keyboard. */
export function Block({ label, text, prompt }: { label: string; text: string; prompt?: boolean }) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex lint/a11y/useSemanticElements: it scrolls, so it must take the focus
    <pre class={prompt ? "prompt" : undefined} tabIndex={0} role="group" aria-label={label}>
      {visible(text)}
    </pre>
  );
}
