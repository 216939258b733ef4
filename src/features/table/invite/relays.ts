import * as z from "zod/mini";
import { accept, type Parsed, reject } from "../../../rules/text";

const description = z.object({ relay: z.literal(true), origins: z.array(z.string()) });

const LOCAL = /^(localhost|127\.0\.0\.1|\[::1\])$/;
/** A name that is most likely on a home network, where there is no certificate. */
const AT_HOME = /^([\d.]+|[^.]+|.+\.local)$/;

export const relayUrlAt = (app: string) => new URL("relay", app).href.replace(/^http/, "ws");

/** The address at which guests can open this app, if its own server has a relay. Asked only when someone is invited. */
export async function ownRelay() {
  const here = new URL(".", location.href);
  const answer = await fetch(new URL("relay", here))
    .then(
      (response) => response.json(),
      () => undefined,
    )
    .catch(() => undefined);
  const origins = description.safeParse(answer).data?.origins;
  const local = LOCAL.test(here.hostname);
  return (
    origins && {
      own: relayUrlAt(here.href),
      app: local && origins[0] ? origins[0] + here.pathname : here.href,
      unreachable: local && !origins[0],
    }
  );
}

export type OwnRelay = Awaited<ReturnType<typeof ownRelay>>;

/** Reads a relay's address, or that of a Muster that has one. `secure` says that this page is on HTTPS. */
export function parseRelay(text: string, secure: boolean): Parsed<string> {
  const [, scheme, rest] =
    /^(?:(https?|wss?):\/\/)?([^\s/@][^\s@]{0,249})$/i.exec(text.trim().split(/[#?]/)[0] ?? "") ?? [];
  if (!rest || rest.includes("://") || !URL.canParse(`ws://${rest}`))
    return reject("Type the relay’s address, such as muster.example.org or 192.168.1.20:8080.");
  const { hostname } = new URL(`ws://${rest}`);
  const local = LOCAL.test(hostname);
  const plain = scheme ? /^(http|ws)$/i.test(scheme) : local || (!secure && AT_HOME.test(hostname));
  if (plain && secure && !local)
    return reject(
      "A page on HTTPS reaches only a relay on HTTPS. At home, open Muster at the relay’s own address.",
    );
  const url = new URL(`${plain ? "ws" : "wss"}://${rest}`);
  return accept(`${url.origin}${url.pathname.replace(/\/(relay\/?|index\.html)?$/, "")}/relay`);
}
