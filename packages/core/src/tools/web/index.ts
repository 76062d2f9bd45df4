export { WebFetch } from "./web-fetch.js";
export { WebSearch } from "./web-search.js";
