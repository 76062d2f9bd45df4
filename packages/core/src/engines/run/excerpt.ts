import { formatBytes, head, tail } from "../../contract/wording.js";

/** Room for the line that says how much was cut. */
const NOTE_LENGTH = 40;

/** A growing text in bounded memory: whole up to `capacity` characters, and past that its two ends. */
export class Excerpt {
  #start = "";
  #recent = "";
  #bytes = 0;
  #length = 0;

  /** `endLength` is how much is kept of each end, once the text is past `capacity`. */
  constructor(
    private readonly capacity: number,
    private readonly endLength: number,
  ) {}

  /** Of all the text, kept or not. */
  get length(): number {
    return this.#length;
  }

  /** The whole text, if it is still there. */
  get whole(): string | undefined {
    return this.#start ? undefined : this.#recent;
  }

  /** The whole text, else its end. */
  get recent(): string {
    return this.#recent;
  }

  add(text: string): void {
    this.#recent += text;
    this.#length += text.length;
    this.#bytes += Buffer.byteLength(text);
    if (this.#length <= this.capacity || this.#recent.length <= 2 * this.endLength) return;
    // Copied, since a slice would keep the whole of its source alive.
    this.#start ||= structuredClone(head(this.#recent, this.endLength));
    this.#recent = tail(this.#recent, this.endLength);
  }

  fits(room: number): boolean {
    return this.whole !== undefined && this.#length <= room;
  }

  /** At most `room` characters. The end gets the larger share, as that is where a command says how it went. */
  within(room: number): string {
    if (this.fits(room)) return this.#recent;
    const usable = Math.max(0, room - NOTE_LENGTH);
    const start = head(this.#start || this.#recent, Math.floor(usable / 3)).replace(/\n[^\n]{0,200}$/, "\n");
    const end = tail(this.#recent, usable - start.length).replace(/^[^\n]{0,200}\n(?=.)/s, "");
    const cut = this.#bytes - Buffer.byteLength(start) - Buffer.byteLength(end);
    return `${start}${start.endsWith("\n") ? "" : "\n"}[… ${formatBytes(cut)} cut …]\n${end}`;
  }
}
