import { render } from "preact";
import { App } from "./app.js";
import { connect } from "./server/live.js";
import { takeTokenFromUrl, token } from "./server/token.js";

takeTokenFromUrl();
addEventListener("hashchange", takeTokenFromUrl);
token.subscribe(connect);
connect();
render(<App />, document.body);
