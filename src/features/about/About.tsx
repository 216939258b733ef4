import { games } from "../../sheet/catalog";
import { Card } from "../../ui/Card";
import { Screen } from "../../ui/Screen";
import { useLoaded } from "../../ui/useLoaded";
import { Safety } from "../device";

const allCredits = async () =>
  (await Promise.all(games().map(({ credits }) => credits()))).flatMap(({ credits }) => credits);

export function About() {
  const { value: credits = [] } = useLoaded(allCredits, []);
  return (
    <Screen title="About Muster">
      <div class="prose">
        <p>
          Muster keeps sheets and fights for three games from 1978, and sheets for others. It does the
          arithmetic and shows its working: tap a number with a dotted line under it. Records stay in this
          browser, on this device, unless you send them or play at a live table.
        </p>
        <Safety />
        <Card title="Credits">
          <ul class="list">
            {credits.map(({ title, author, magazine, issue }) => (
              <li key={title}>
                “{title}”, {author}
                <br />
                <small>
                  <cite>{magazine}</cite> {issue}
                </small>
              </li>
            ))}
          </ul>
          <p>
            Muster also follows the rules of <cite>Melee</cite> and of <cite>Traveller</cite> Books 1 and 3,
            as second-hand accounts give them.
          </p>
          <p>
            The app includes Preact, Preact Signals, Zod, Workbox, idb, dequal, d3-dsv, jsep, lzma1, qr and
            noble-ciphers, under{" "}
            <a href="licences.txt" target="_blank" rel="noopener">
              their licences
            </a>
            . Its server uses sirv, ws and ioredis.
          </p>
        </Card>
        <p class="soft">
          Muster is an unofficial, non-commercial play aid. Traveller and Melee are their owners' trademarks,
          and playing those two needs their rulebooks. Each of the sheets under “More sheets” needs its own
          game. Muster's own code is under the MIT licence.
        </p>
      </div>
    </Screen>
  );
}
