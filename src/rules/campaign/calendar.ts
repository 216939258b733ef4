import { accept, type Parsed, plural, reject, tidy, unsigned } from "../text";
import { SPAN_HOURS } from "../units";
import { type Campaign, MAX_CLOCK } from "./schema";

export type SpanUnit = keyof typeof SPAN_HOURS;
export const SPAN_UNITS = Object.keys(SPAN_HOURS) as SpanUnit[];
export const MAX_SPAN = 999;

const DAY = SPAN_HOURS.day;
const DAYS_IN_YEAR = 365;
const MAX_YEAR = 9999;

/** The calendar's hour at the start of an Imperial date. */
export const imperialHour = (day: number, year: number) => (year * DAYS_IN_YEAR + day - 1) * DAY;

type Dated = Pick<Campaign, "calendar" | "epoch" | "clock">;

/** "112-1105" or "Day 22", with the hour unless it is midnight. `clock` is for a moment other than now. */
export function formatDate({ calendar, epoch, clock: now }: Dated, clock = now) {
  const hours = Math.max(0, epoch + clock);
  const days = Math.floor(hours / DAY);
  const date =
    calendar === "imperial"
      ? `${String((days % DAYS_IN_YEAR) + 1).padStart(3, "0")}-${Math.floor(days / DAYS_IN_YEAR)}`
      : `Day ${unsigned(days + 1)}`;
  return hours % DAY ? `${date}, ${String(hours % DAY).padStart(2, "0")}:00` : date;
}

const DATES = {
  imperial: /^(?<day>\d{1,3}) ?[-−/. ] ?(?<year>\d{1,4})(?:,? (?<hour>\d{1,2}):00)?$/,
  days: /^(?:day )?(?<day>\d{1,6}|\d{1,3},\d{3})(?:,? (?<hour>\d{1,2}):00)?$/i,
};

/** A typed date, as the calendar's hour. */
export function parseDate(calendar: Campaign["calendar"], text: string): Parsed<number> {
  const imperial = calendar === "imperial";
  const found = DATES[calendar].exec(tidy(text))?.groups;
  if (!found)
    return reject(imperial ? "Type the day and then the year, such as 112-1105." : "Type a day, such as 22.");
  const [day, hour] = [Number(found.day?.replace(",", "")), Number(found.hour ?? 0)];
  if (day < 1 || (imperial && day > DAYS_IN_YEAR))
    return reject(imperial ? `A year has days 1 to ${DAYS_IN_YEAR}.` : "The first day is 1.");
  if (hour >= DAY) return reject("The hours go from 00:00 to 23:00.");
  return accept(imperialHour(day, Number(found.year ?? 0)) + hour);
}

export const LAST_HOUR = Math.min(MAX_CLOCK, imperialHour(DAYS_IN_YEAR, MAX_YEAR) + DAY - 1);

/** Sets the date. No time passes for anyone. */
export const withDate = (campaign: Campaign, hour: number): Campaign => ({
  ...campaign,
  epoch: hour - campaign.clock,
});

export const spanPasses = (count: number, unit: SpanUnit) => plural(count, `${unit} passes`, `${unit}s pass`);
