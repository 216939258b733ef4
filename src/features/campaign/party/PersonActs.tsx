import { report } from "../../../rules/report";
import type { RowProps } from "../../../sheet/campaign";
import { type Edit, isReport } from "../../../sheet/edit";
import { asResult, type EditWith, editorOf } from "../../../sheet/editor";
import { noticeOf } from "../../../sheet/headline";
import type { Named } from "../../../sheet/kind";
import type { OpenRecord } from "../../../store";
import { notice } from "../../../ui/notice";
import type { Person } from "../useCampaign";

type Props = { person: Extract<Person, { record: OpenRecord }>; campaign: OpenRecord };

const changing = (first: OpenRecord) => editorOf(() => first, {}).editWith;

/**
 * Changes a person's records so that the campaign's Undo finds the step. A visible record may not point to a hidden
 * campaign, so such a campaign takes part in the change instead.
 */
function editFrom(campaign: OpenRecord, own: OpenRecord): EditWith {
  return (others, label, change, options) => {
    const records = [own, ...others];
    if (!campaign.hidden || records.every(({ hidden }) => hidden))
      return changing(own)(others, label, change, { ...options, covert: true, from: campaign.id });
    let made: ReturnType<typeof change>["own"] | undefined;
    const outcome = changing(campaign)(
      records,
      label,
      (value, [latest, ...rest]) => {
        const parts = change(latest as Named, rest);
        made ??= parts.own;
        return { own: value, others: [{ label, made: parts.own }, ...parts.others] };
      },
      { ...options, covert: true },
    );
    if (!outcome.ok || !made) return outcome;
    const { log = [] } = asResult(made, label);
    if (log[0]?.head) notice.value = noticeOf(log[0].head, log);
    return { ...outcome, report: isReport(made) ? made : report(made) };
  };
}

/** The common acts of one of the party. Only the strip names him, since no log but his own may. */
export function PersonActs({ person, campaign }: Props) {
  const { id, record, row, value, game, shadow } = person;
  const { name } = row;
  const editWith =
    (own: OpenRecord): EditWith =>
    (...request) => {
      const outcome = editFrom(campaign, own)(...request);
      const told = notice.peek();
      if (outcome.ok && told?.verdict && !told.text.includes(name))
        notice.value = { ...told, text: `${name}: ${told.text}` };
      return outcome;
    };
  const edit: Edit<Named> = (label, change, options) =>
    editWith(record)([], label, (latest) => ({ own: change(latest), others: [] }), options);
  const secret: RowProps<Named>["shadow"] = shadow && {
    value: shadow.value.value,
    edit: (label, change) =>
      editWith(shadow)([record], label, (latest, [member]) => {
        const made = change(latest, member as Named);
        return { own: made.shadow, others: [made.member] };
      }),
  };
  // A hidden campaign keeps its dice behind the lock already.
  const who = { id, name, hidden: record.hidden && !campaign.hidden };
  return <game.RowActs who={who} value={value} edit={edit} shadow={secret} />;
}
