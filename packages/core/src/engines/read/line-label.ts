/** What stands before each line that a model reads. */
export const lineLabel = (line: number): string => `${line} │ `;
