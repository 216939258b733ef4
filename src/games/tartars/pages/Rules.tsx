import { ENTRY_COST, MOVE_POINTS } from "../../../rules/tartars/board";
import { STUN_TURNS } from "../../../rules/tartars/schema";
import { HILL, STUNS_ON, WOODS } from "../../../rules/tartars/shot";
import { signed } from "../../../rules/text";
import { Card, Fold } from "../../../ui/Card";
import { RulesTable, Rulings } from "../../../ui/reference";
import { Legend } from "../board/Legend";
import { actionRows, SWORD_EFFECT } from "./actionRows";
import { RULINGS } from "./rulings";
import "../board/board.css";

export function Page() {
  return (
    <div class="columns">
      <div class="stack">
        <Card title="The idea">
          <p>
            Five armed Tartars ride at five Martyrs, who can only preach. A Tartar who is won over fights for
            the Martyrs as a <b>convert</b>. Two play, in half an hour or less.
          </p>
          <p>
            Roll 2d, two six-sided dice, for each man’s <b>vitality</b>, and again for each Tartar’s{" "}
            <b>resistance</b>. You may keep your numbers secret. Put the counters on their starting hexes. The
            map is our own, because the magazine’s is lost.
          </p>
        </Card>
        <Card title="A turn">
          <p>The Tartars go first, and then the sides alternate.</p>
          <ol class="list">
            <li>
              <b>Move</b> any of your counters: Tartars and converts up to {MOVE_POINTS.tartar} hexes, Martyrs
              up to {MOVE_POINTS.martyr}. Nobody enters or crosses an occupied hex.
            </li>
            <li>
              <b>Declare</b> at most one enemy as the target of each, before any roll. Several may pick the
              same one. Martyrs preach; Tartars and converts use sword or bow.
            </li>
            <li>
              <b>Roll</b> 2d for each, and 1d for the harm if it succeeds.
            </li>
            <li>
              <b>Settle up.</b> At vitality 0 a man is dead. At resistance 0 a Tartar changes sides, with his
              number and the vitality he has left. He can be attacked in the coming Tartar turn, and acts in
              the Martyr turn after it.
            </li>
          </ol>
        </Card>
        <Card title="Winning">
          <p>
            The Tartars win when no Martyr or convert lives. Once no hostile Tartar is left, the Martyrs win
            if one of them lives, and it is a draw if only converts do. Check after every turn.
          </p>
        </Card>
      </div>
      <div class="stack">
        <Card title="Sword, bow and preaching">
          <RulesTable caption="Actions" head={["Action", "Hexes", "2d", "Chance"]} rows={actionRows()} />
          <p>An arrow takes 1d off vitality, and preaching 1d off resistance. {SWORD_EFFECT}</p>
        </Card>
        <Legend terrain />
        <Fold title="Option: terrain">
          <p>
            Your hexes of movement become points, and none carry over. Woods cost {ENTRY_COST.woods} to enter,
            a hill {ENTRY_COST.hill}, and other land {ENTRY_COST.clear}. Nobody enters a lake or leaves the
            map.
          </p>
          <p>
            The road costs ½ only if the move starts on it and stays on it, and otherwise 1. Entering a marsh
            ends the move. Crossing the stream away from the bridge takes the whole move. A man in a marsh, or
            one who has just forded, takes no action.
          </p>
          <RulesTable
            caption="Terrain modifiers"
            head={["Bow or preaching", "Needs"]}
            rows={[
              ["From a hill, at a target not on one", signed(HILL)],
              ["From, into or through woods (once)", signed(WOODS)],
            ]}
          />
          <p>From a hill, woods in between do not count. Neither change applies to the sword.</p>
        </Fold>
        <Fold title="Option: shock and doubt">
          <p>
            A Martyr who loses {STUNS_ON} or more vitality to one blow is in <b>shock</b>, and cannot preach
            for {STUN_TURNS} turns. A Tartar who loses {STUNS_ON} or more resistance to one sermon is in{" "}
            <b>doubt</b>, and cannot attack for as long. Converts suffer neither.
          </p>
        </Fold>
        <Rulings rulings={RULINGS} />
      </div>
    </div>
  );
}
