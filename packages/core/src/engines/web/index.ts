export { parseWebUrl } from "./address.js";
export { effectOf } from "./fetch-page.js";
export { fetchPart } from "./fetch-part.js";
export { htmlReader } from "./html-reader.js";
export { pageCache } from "./page-cache.js";
export { findRoute } from "./route.js";
export { search } from "./search/search.js";
