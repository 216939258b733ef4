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
          Muster keeps sheets and records for three games from 1978. It does the arithmetic and shows its
          working: tap a number with a dotted line under it. Records stay in this browser, on this device, and
          nothing is sent anywhere.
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
