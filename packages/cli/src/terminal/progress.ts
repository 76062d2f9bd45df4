import type { Progress } from "@devtools-kit/core";
import { PROGRESS_AFTER_MS, shorten } from "@devtools-kit/core/doors";
import { escapeControls } from "./style.js";

const BAR_WIDTH = 24;
const PLAIN_LINE_EVERY_MS = 5000;

/** Progress on standard error, once the work is or will be slow: a bar on a terminal, else a line now and then. */
export class ProgressDisplay {
  #showFrom = Date.now() + PROGRESS_AFTER_MS;
  #drawn = false;
  paused = false;

  readonly show = ({ current, total, message = "", estimate_ms }: Progress): void => {
    if (estimate_ms) this.#showFrom = 0;
    if (this.paused || Date.now() < this.#showFrom) return;
    const share = total ? Math.min(1, Math.max(0, current / total)) : undefined;
    const words =
      `${share === undefined ? "" : `${Math.floor(share * 100)}% `}${escapeControls(message).replaceAll("\n", " ")}`.trim() ||
      String(current);
    if (!process.stderr.isTTY) {
      process.stderr.write(`${words}\n`);
      this.#showFrom = Date.now() + PLAIN_LINE_EVERY_MS;
      return;
    }
    const bar = share === undefined ? "" : `${"█".repeat(Math.round(share * BAR_WIDTH)).padEnd(BAR_WIDTH, "░")} `;
    process.stderr.write(`\r${shorten(bar + words, (process.stderr.columns || 80) - 1)}\x1b[K`);
    this.#drawn = true;
  };

  clear(): void {
    if (this.#drawn) process.stderr.write("\r\x1b[K");
    this.#drawn = false;
  }
}
