import * as z from "zod/mini";

const description = z.object({ relay: z.literal(true), origins: z.array(z.string()) });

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
  const local = ["localhost", "127.0.0.1", "[::1]"].includes(here.hostname);
  return (
    origins && {
      own: relayUrlAt(here.href),
      app: local && origins[0] ? origins[0] + here.pathname : here.href,
    }
  );
}
