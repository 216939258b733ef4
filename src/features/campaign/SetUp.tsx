import { formatDate, parseDate, withDate } from "../../rules/campaign/calendar";
import type { Campaign } from "../../rules/campaign/schema";
import { Refusal } from "../../rules/report";
import { games } from "../../sheet/catalog";
import { type Edit, TYPING } from "../../sheet/edit";
import type { Game } from "../../sheet/game";
import { Dialog } from "../../ui/Dialog";
import { Glyph } from "../../ui/Icon";
import { showProblem } from "../../ui/notice";
import { ParsedField } from "../../ui/ParsedField";
import { settleFields } from "../../ui/unsettled";

type Props = { campaign: Campaign; edit: Edit<Campaign> };
type DialogProps = Props & { onClose: () => void };

function GameChoice({ campaign, edit }: Props) {
  async function choose({ id, title, campaign: load }: Game) {
    if (!load || id === campaign.game) return;
    const { calendar, epoch } = (await load()).campaign.start;
    const change = (latest: Campaign) => {
      if (latest.game && latest.members.length) throw new Refusal("A campaign with members keeps its game.");
      return withDate({ ...latest, game: id, calendar }, epoch);
    };
    edit(`Chose ${title}`, change, { quiet: true });
  }
  return (
    <fieldset class="field">
      <legend>Game</legend>
      <div class="campaign-games">
        {games()
          .filter((game) => game.campaign)
          .map((game) => (
            <button
              type="button"
              key={game.id}
              data-game={game.id}
              aria-pressed={game.id === campaign.game}
              onClick={() => choose(game).catch(showProblem)}
            >
              <Glyph path={game.kinds[0]?.glyph ?? ""} />
              {game.folded ? "Another game" : game.short}
            </button>
          ))}
      </div>
    </fieldset>
  );
}

const DateField = ({ campaign, edit, label }: Props & { label: string }) => (
  <ParsedField
    label={label}
    value={campaign.epoch + campaign.clock}
    format={(epoch) => formatDate({ calendar: campaign.calendar, epoch, clock: 0 })}
    parse={(text) => parseDate(campaign.calendar, text)}
    unfinished={/^/}
    hint={campaign.calendar === "imperial" ? "The day, then the year." : undefined}
    onChange={(hour) => edit("Set the date", (latest) => withDate(latest, hour), TYPING)}
  />
);

/** What a campaign needs before its party. */
export const SetUp = (props: Props) => (
  <div class="columns">
    <GameChoice {...props} />
    {props.campaign.game && <DateField {...props} label="Starting date" />}
  </div>
);

export const GameDialog = ({ onClose, ...props }: DialogProps) => (
  <Dialog title="Which game?" onClose={onClose}>
    <GameChoice {...props} />
  </Dialog>
);

export const DateDialog = ({ onClose, ...props }: DialogProps) => (
  <Dialog title="Set the date" onClose={onClose}>
    <DateField {...props} label="Date" />
    <p class="soft">This corrects the calendar. No time passes for anyone.</p>
    <button type="button" class="primary" onClick={() => settleFields() && onClose()}>
      Done
    </button>
  </Dialog>
);
