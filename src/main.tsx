import "./ui/styles/index.css";
import { render } from "preact";
import { App } from "./app/App";
import { paintAccents } from "./app/accents";
import { startOffline, watchDevice } from "./features/device";
import { store } from "./features/storage";
import { guardLock } from "./features/vault";
import { followAddress } from "./ui/navigation";
import { ignoreSecondTaps } from "./ui/taps";

paintAccents();
ignoreSecondTaps();
followAddress();
guardLock();
watchDevice();
document.addEventListener("visibilitychange", () => document.hidden || store.catchUp());
addEventListener("beforeunload", (event) => store.atRisk() && event.preventDefault());

const root = document.getElementById("app");
if (root) render(<App />, root);
startOffline();
