import { render } from "preact";
import { App } from "./app.js";
import { connect } from "./server/live.js";
import { takeTokenFromUrl, token } from "./server/token.js";

takeTokenFromUrl();
addEventListener("hashchange", takeTokenFromUrl);
token.subscribe(connect);
connect();
render(<App />, document.body);
// The diff viewer loads while the server reads the journal. A failure shows where a diff would be.
import("./diff/draw.js").catch(() => {});
