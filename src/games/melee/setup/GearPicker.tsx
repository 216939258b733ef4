import { formatRoll } from "../../../rules/dice";
import { compare } from "../../../rules/melee/compare";
import type { HouseRules } from "../../../rules/melee/editions";
import { peopleOf } from "../../../rules/melee/peoples";
import type { Figure } from "../../../rules/melee/schema";
import { signed, unsigned } from "../../../rules/text";
import { Dialog } from "../../../ui/Dialog";
import { Icon } from "../../../ui/Icon";
import { GearText } from "./GearText";

export type Offer = {
  name: string;
  line: string;
  /** The figure as this choice would leave him. */
  after: Figure;
  own?: boolean;
  current?: boolean;
  tag?: string | false;
  warning?: string | false;
  pick: () => void;
};

type Props = {
  title: string;
  figure: Figure;
  rules: HouseRules;
  offers: Offer[];
  custom: { label: string; open: () => void };
  onClose: () => void;
};

const tone = (by: number) => (by > 0 ? "better" : by < 0 ? "worse" : undefined);

function Shifts({ shifts, damage, damageBy }: ReturnType<typeof compare>) {
  return (
    <span class="melee-shifts">
      {shifts.map(({ label, value, by }) => (
        <span key={label} class={tone(by)}>
          {`${label} ${unsigned(value)}${by ? ` (${signed(by)})` : ""} `}
        </span>
      ))}
      {damage && (
        <span class={tone(damageBy)}>
          {`Damage ${formatRoll(damage)}${damageBy ? ` (${damageBy > 0 ? "more" : "less"})` : ""}`}
        </span>
      )}
    </span>
  );
}

/** Every choice with the numbers it would give, the people's own kit first. */
export function GearPicker({ title, figure, rules, offers, custom, onClose }: Props) {
  const own = offers.filter((offer) => offer.own);
  const group = (heading: string, list: Offer[]) =>
    list.length > 0 && (
      <>
        <h3>{heading}</h3>
        {list.map(({ after, current, pick, own: _, ...text }) => (
          <button
            type="button"
            class="option"
            key={`${text.name} ${text.tag}`}
            aria-pressed={current}
            onClick={() => {
              onClose();
              if (!current) pick();
            }}
          >
            <GearText {...text}>
              <Shifts {...compare(figure, after, rules)} />
            </GearText>
          </button>
        ))}
      </>
    );
  return (
    <Dialog title={title} onClose={onClose}>
      {group(`${peopleOf(figure.people).name} kit`, own)}
      <button type="button" onClick={custom.open}>
        <Icon name="plus" />
        {custom.label}
      </button>
      {group(
        own.length ? "Other gear" : "All gear",
        offers.filter((offer) => !offer.own),
      )}
    </Dialog>
  );
}
