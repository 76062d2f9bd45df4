import { main } from "devtools-kit/cli";
import { WordCount } from "./word-count.mjs";

await main(process.argv.slice(2), { tools: [new WordCount()] });
