import { render } from "preact";
import { connect } from "./net/connection.ts";
import { applyPrefs } from "./prefs.ts";
import { startRouter } from "./router.tsx";
import "./ui/dialog.css";

applyPrefs();
startRouter();
connect();
render(<main />, document.getElementById("app")!);
