import { codeLink } from "./codes";
import type { Link, LinkPlace, Via } from "./link";
import { relayLink } from "./relay";

export const openLink = (via: Via, place: LinkPlace): Link =>
  via.type === "relay" ? relayLink(via.url, place) : codeLink(place);
