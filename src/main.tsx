// First, so that the database opens while the rest loads.
import "./app/database";
import "./ui/styles/index.css";
import { render } from "preact";
import { App } from "./app/App";
import { careForDevice } from "./app/care/device";
import { guardLock } from "./app/lock";
import { followAddress } from "./app/routes";
import { store } from "./app/store";
import { startOffline } from "./app/updates/offline";

followAddress();
guardLock();
careForDevice();
document.addEventListener("visibilitychange", () => document.hidden || store.catchUp());
addEventListener("beforeunload", (event) => store.atRisk() && event.preventDefault());

const root = document.getElementById("app");
if (root) render(<App />, root);
startOffline();
