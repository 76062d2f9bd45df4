/** The steps of matching, strictest first, and the reply's wording for each. */
const MATCHES = {
  exact: "exactly",
  line_endings: "ignoring line endings",
  trailing_space: "ignoring trailing space",
  indentation: "ignoring indentation",
  blank_lines: "ignoring blank lines",
  inner_whitespace: "ignoring white space",
  typography: "ignoring the style of quotes and dashes",
  quote_style: "ignoring single against double quotes",
  over_escaping: "once unescaped",
  line_numbers: "without the pasted line numbers",
  letter_case: "ignoring letter case",
  layout: "ignoring where lines break",
};

/** `exact`, or the slip that was forgiven. */
export type Match = keyof typeof MATCHES;

export const MATCH_NAMES = Object.keys(MATCHES) as Match[];

export const describeMatch = (match: Match) => MATCHES[match];

export const loosest = (matches: readonly Match[]) => MATCH_NAMES.findLast((name) => matches.includes(name)) ?? "exact";
