export { CodebaseSearch } from "./codebase-search.js";
export { GlobSearch } from "./glob-search.js";
export { GrepSearch } from "./grep-search.js";
export { ListDir } from "./list-dir.js";
export { ViewRepoMap } from "./view-repo-map.js";
