/** Blanks a word wherever it stands in a result. */
export const redact = async (_call, next) => JSON.parse(JSON.stringify(await next()).replaceAll("hunter2", "*******"));
