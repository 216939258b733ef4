import { formatCredits } from "../../../rules/units";
import "./print.css";
import { formatDate } from "../../../rules/campaign/calendar";
import { balanceOf } from "../../../rules/campaign/fund";
import type { Campaign } from "../../../rules/campaign/schema";
import { Box, Paper } from "../../../ui/paper";
import { Heading, Ruled } from "../../../ui/ruled";

const BLANK_HEADINGS = ["Key numbers", "Skills and gear", "Condition", "Money"];
/** A party of up to this many leaves room on the page for a ledger to fill in. */
const ROOMY = 12;

/** A row begins with a name, and has a cell for each heading. */
type Props = { campaign?: Campaign; headings?: string[]; rows?: string[][] };

export function Roster({ campaign, headings = BLANK_HEADINGS, rows = [] }: Props) {
  return (
    <Paper class="ruled-sheet campaign-roster">
      <Heading title="Campaign roster" aside="Muster" />
      <div class="ruled-boxes ruled-lead">
        <Box label="Campaign" value={campaign?.name} />
        <Box label="Date" value={campaign && formatDate(campaign)} />
        <Box
          label={campaign?.fundName.trim() || "Fund"}
          value={campaign && formatCredits(balanceOf(campaign))}
        />
      </div>
      <Ruled
        class={rows.length ? "roster-party filled" : "roster-party"}
        head={["Name", ...headings]}
        rows={rows.map((cells) => cells.map((cell, at) => <span key={at}>{cell}</span>))}
        least={ROOMY}
      />
      {rows.length <= ROOMY && (
        <Ruled class="roster-ledger" head={["Date", "Reason", "In", "Out", "Fund"]} least={10} />
      )}
    </Paper>
  );
}

export const Blank = () => <Roster />;
