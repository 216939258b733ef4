// First, so that the database opens while the rest loads.
import "./features/storage/database";
import "./ui/styles/index.css";
import { render } from "preact";
import { App } from "./app/App";
import { watchDevice } from "./features/device/device";
import { startOffline } from "./features/device/offline";
import { store } from "./features/storage/store";
import { guardLock } from "./features/vault/lock";
import { followAddress } from "./ui/navigation";

followAddress();
guardLock();
watchDevice();
document.addEventListener("visibilitychange", () => document.hidden || store.catchUp());
addEventListener("beforeunload", (event) => store.atRisk() && event.preventDefault());

const root = document.getElementById("app");
if (root) render(<App />, root);
startOffline();
