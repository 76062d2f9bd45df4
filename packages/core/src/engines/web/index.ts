export { parseWebUrl } from "../../host/net/address.js";
export { findRoute } from "../../host/net/route.js";
export { effectOf } from "./fetch-page.js";
export { fetchPart } from "./fetch-part.js";
export { htmlReader } from "./html-reader.js";
export { pageCache } from "./page-cache.js";
export { search } from "./search/search.js";
