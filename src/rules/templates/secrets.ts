import { Fault } from "./formula/values";
import type { Place } from "./places";
import { Reading, type Result } from "./reading";
import { type Field, type FieldOf, keyOf, type Placed } from "./template";

const SECRET = "It is secret.";

/** A sheet as a player may read it. What is secret has no value here, so nor has any formula that needs it. */
export class PlayersReading extends Reading {
  /** What each test of secrecy came to, by row and field. */
  readonly #marks = new Map<string, boolean>();

  constructor(readonly whole: Reading) {
    super(whole.sheet, whole.effort, whole.top);
  }

  /** A test that needs a secret would give it away by what it lets show. So, like a faulty one, it holds. */
  isSecret(field: Field, place: Place): boolean {
    if (place.list && place.parent && this.isSecret(place.list, place.parent)) return true;
    const { section, list } = this.names.fields.get(keyOf(field.id)) as Placed;
    const mark = field.secret ?? (list ? false : (section.secret ?? false));
    if (mark === false || this.sheet.revealed.includes(field.id)) return false;
    const key = `${field.id} ${place.row}`;
    if (mark !== true && !this.#marks.has(key)) {
      this.#marks.set(key, true);
      this.#marks.set(key, this.attempt(() => this.holds(mark, [place])).value !== false);
    }
    return this.#marks.get(key) ?? true;
  }

  override value(field: Field, place: Place): Result {
    if (this.isSecret(field, place)) return { fault: SECRET };
    const declaredOpen = field.secret === false || this.sheet.revealed.includes(field.id);
    return declaredOpen ? this.whole.value(field, place) : super.value(field, place);
  }

  override rowsAt(list: FieldOf<"list">, parent: Place) {
    if (this.isSecret(list, parent)) throw new Fault(SECRET);
    return this.whole.rowsAt(list, parent);
  }
}

const players = new WeakMap<Reading, PlayersReading>();

export function asPlayers(whole: Reading) {
  const reading = players.get(whole) ?? new PlayersReading(whole);
  players.set(whole, reading);
  return reading;
}

/** Whether a field is marked secret, by itself or by its list or section. */
export const isMarkedSecret = (reading: Reading, field: Field, place: Place) =>
  asPlayers(reading).isSecret(field, place);
