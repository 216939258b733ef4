import { codeLink } from "./codes";
import type { Link, LinkPlace, Via } from "./link";
import { peerLink } from "./peer";
import { relayLink } from "./relay";

export const openLink = (via: Via, place: LinkPlace): Link =>
  via.type === "relay" ? relayLink(via.url, place) : via.type === "peer" ? peerLink(place) : codeLink();
