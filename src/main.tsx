import "./ui/styles/index.css";
import { render } from "preact";
import { App } from "./app/App";
import { paintAccents } from "./app/accents";
import { watchCampaigns } from "./features/campaign";
import { startOffline, watchDevice } from "./features/device";
import { paintFirstRows } from "./features/library";
import { store } from "./features/storage";
import { resumeTables } from "./features/table";
import { guardLock } from "./features/vault";
import { followAddress, route } from "./ui/navigation";
import { ignoreSecondTaps } from "./ui/taps";

function start(root: HTMLElement) {
  store.visible.recovered();
  ignoreSecondTaps();
  guardLock();
  watchDevice();
  watchCampaigns();
  document.addEventListener("visibilitychange", () => document.hidden || store.catchUp());
  addEventListener("beforeunload", (event) => store.atRisk() && event.preventDefault());
  render(<App />, root);
  startOffline();
  resumeTables();
}

const root = document.getElementById("app");
if (root) {
  paintAccents();
  followAddress();
  if (route.peek().path[0]) start(root);
  else paintFirstRows(root).then(() => start(root));
}
