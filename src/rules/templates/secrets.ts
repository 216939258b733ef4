import { Fault } from "./formula/values";
import { type Place, Reading, type Result } from "./reading";
import { type Field, type FieldOf, keyOf, type Placed } from "./template";

const SECRET = "It is secret.";

const placedIn = (reading: Reading, field: Field) => reading.names.fields.get(keyOf(field.id)) as Placed;

/** Whether a field is marked secret, by itself or by its list or section. A mark that cannot be worked out counts. */
export function isMarkedSecret(reading: Reading, field: Field, place: Place): boolean {
  const { section, list } = placedIn(reading, field);
  const marked = (mark: Field["secret"], at: Place) =>
    mark !== undefined && reading.attempt(() => reading.holds(mark, [at])).value !== false;
  if (list && place.parent && isMarkedSecret(reading, list, place.parent)) return true;
  if (reading.sheet.revealed.includes(field.id)) return false;
  return marked(field.secret ?? (list ? undefined : section.secret), place);
}

/** A sheet as a player may read it. What is secret has no value here, so nor has any formula that needs it. */
export class PlayersReading extends Reading {
  /** The owner's places, by their rows' ids. */
  readonly #places = new Map<string | undefined, Place>();

  constructor(readonly whole: Reading) {
    super(whole.sheet);
    this.#places.set(undefined, whole.top);
  }

  #inWhole({ row }: Place) {
    return this.#places.get(row) as Place;
  }

  isSecret(field: Field, place: Place) {
    return isMarkedSecret(this.whole, field, this.#inWhole(place));
  }

  override value(field: Field, place: Place): Result {
    if (this.isSecret(field, place)) return { fault: SECRET };
    const declaredOpen = field.secret !== undefined || this.sheet.revealed.includes(field.id);
    return declaredOpen ? this.whole.value(field, this.#inWhole(place)) : super.value(field, place);
  }

  override rowsAt(list: FieldOf<"list">, parent: Place) {
    if (this.isSecret(list, parent)) throw new Fault(SECRET);
    for (const place of this.whole.rowsAt(list, this.#inWhole(parent))) this.#places.set(place.row, place);
    return super.rowsAt(list, parent);
  }
}
