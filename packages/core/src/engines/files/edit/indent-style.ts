/** One line's indentation, as the old text has it and as the file does. */
export interface IndentSample {
  sent: string;
  file: string;
}

/** The level of indentation that the sender uses, and the file's for it. */
type Units = readonly [sent: string, file: string];

const SAME: Units = ["", ""];
const WIDTHS = [4, 2, 8, 3].map((width) => " ".repeat(width));
const CONVERSIONS: Units[] = WIDTHS.flatMap((spaces): Units[] => [
  [spaces, "\t"],
  ["\t", spaces],
  ...WIDTHS.filter((other) => other !== spaces).map((other): Units => [spaces, other]),
]);

/** How the sender's indentation turns into the file's: other units, then a shift. */
export class IndentStyle {
  private constructor(private readonly units: Units) {}

  /** The style that explains the most samples. `sent` is every indentation in the edit; `unit` is the file's level. */
  static fitting(samples: readonly IndentSample[], sent: readonly string[], unit: string): IndentStyle {
    const plain = new IndentStyle(SAME);
    if (samples.some(({ file }) => file) && samples.every(({ sent, file }) => sent === file)) return plain;
    const step = smallestStep(sent);
    const fileChar = (samples.find(({ file }) => file)?.file ?? unit)[0];
    const rank = (style: IndentStyle) => {
      const { shift, share } = style.commonShift(samples);
      const [from, to] = style.units;
      const unshifted = shift === "+" && samples.some(({ file }) => file);
      const stepFits = step !== "" && style.#convert(step) === unit;
      const sameKind = sent.every((indent) => indent.length < 2 || style.#convert(indent)[0] === fileChar);
      // Spaces are rescaled only on evidence: a wider step may be a continuation line.
      const rescales = from[0] === " " && to[0] === " ";
      const unfounded = rescales && !(stepFits && step === from && (unshifted || step.length % unit.length !== 0));
      const tabsFit = !sent.includes("\t") || style.#convert("\t")[0] === fileChar;
      return [share, sameKind && tabsFit, !unfounded, stepFits, unshifted, from === "" || to === unit].map(Number);
    };
    const usable = CONVERSIONS.filter(([from, to]) => to[0] === fileChar && sent.some((each) => each.includes(from)));
    const ranked = [plain, ...usable.map((units) => new IndentStyle(units))].map((style) => ({
      style,
      rank: rank(style),
    }));
    ranked.sort((a, b) => b.rank.map((value, at) => value - (a.rank[at] ?? 0)).find(Boolean) ?? 0);
    return ranked[0]?.style ?? plain;
  }

  /** The shift that most samples have, one that has it, and the part of them that do. */
  commonShift(samples: readonly IndentSample[]): { shift?: string; sample?: IndentSample; share: number } {
    const votes = new Map<string, number>();
    let best: { shift?: string; sample?: IndentSample; share: number } = { share: 0 };
    for (const sample of samples) {
      const shift = this.shiftOf(sample);
      if (shift === undefined) continue;
      const count = (votes.get(shift) ?? 0) + 1;
      votes.set(shift, count);
      if (count / samples.length > best.share) best = { shift, sample, share: count / samples.length };
    }
    return best;
  }

  /** `+` and what the file has more, or `-` and what it has less. */
  shiftOf({ sent, file }: IndentSample): string | undefined {
    const converted = this.#convert(sent);
    if (file.endsWith(converted)) return `+${file.slice(0, file.length - converted.length)}`;
    if (converted.endsWith(file)) return `-${converted.slice(0, converted.length - file.length)}`;
    return undefined;
  }

  /** The indentation that stands to the sample's line in the file as `wanted` stands to it in the edit. */
  relativeTo(sample: IndentSample, wanted: string): string | undefined {
    if (wanted === sample.sent) return sample.file;
    const [converted, base] = [this.#convert(wanted), this.#convert(sample.sent)];
    const shift = this.shiftOf(sample);
    if (shift === undefined) return converted.startsWith(base) ? sample.file + converted.slice(base.length) : undefined;
    const amount = shift.slice(1);
    if (shift.startsWith("+")) return amount + converted;
    return converted.startsWith(amount) ? converted.slice(amount.length) : undefined;
  }

  /** A conversion to another level than the file's usual one may only be explaining a wrong depth away. */
  leadsTo(unit: string): boolean {
    return this.units === SAME || unit === "" || this.units[1] === unit;
  }

  /** Whether an indentation is made of the sender's levels, but for one space that lines up a comment. */
  convertsWhole(indent = ""): boolean {
    return !this.units[0].startsWith(" ") || indent.replaceAll(this.units[0], "").length <= 1;
  }

  #convert(indent: string): string {
    return this.units === SAME ? indent : indent.replaceAll(...this.units);
  }
}

/** The least that one indentation is deeper than another. One space is no level: it lines up a comment. */
function smallestStep(indents: readonly string[]): string {
  const sorted = indents.toSorted((a, b) => a.length - b.length);
  const steps = sorted.map((indent, at) => indent.slice(sorted[at - 1]?.length ?? indent.length));
  return steps.filter((step) => step !== "" && step !== " ").sort((a, b) => a.length - b.length)[0] ?? "";
}
