import { expect, test } from "vitest";
import { passTime } from "../../../src/rules/campaign/acts";
import { formatDate, imperialHour, parseDate, withDate } from "../../../src/rules/campaign/calendar";
import { newCampaign } from "../../../src/rules/campaign/schema";

const on = (day, year) => ({ ...newCampaign(), calendar: "imperial", epoch: imperialHour(day, year) });
const after = (campaign, count, unit) => formatDate(passTime(count, unit)(campaign, 0).campaign);

test("an Imperial year has 365 days, and a month 30", () => {
  expect(after(on(91, 1105), 3, "week")).toBe("112-1105");
  expect(after(on(364, 1105), 1, "day")).toBe("365-1105");
  expect(after(on(365, 1105), 1, "day")).toBe("001-1106");
  expect(after(on(1, 1105), 12, "month")).toBe("361-1105");
  expect(after(on(1, 1105), 30, "hour")).toBe("002-1105, 06:00");
  expect(after(newCampaign(), 3, "week")).toBe("Day 22");
});

test("setting the date passes no time", () => {
  const moved = withDate({ ...on(1, 1105), clock: 100 }, imperialHour(7, 990));
  expect([moved.clock, formatDate(moved)]).toEqual([100, "007-990"]);
});

test.each(["112-1105", " 112 – 1105 ", "112/1105", "112 1105", "１１２-１１０５"])(
  "reads the date %j",
  (text) => expect(parseDate("imperial", text)).toEqual({ ok: true, value: imperialHour(112, 1105) }),
);

test.each([
  ["1105-112", "the day and then the year"],
  ["366-1105", "days 1 to 365"],
  ["0-1105", "days 1 to 365"],
  ["1-1105, 24:00", "23:00"],
  ["", "112-1105"],
])("refuses the date %j", (text, reason) => expect(parseDate("imperial", text).error).toContain(reason));

test("time stops at the calendar's end", () => {
  expect(() => after(on(365, 9999), 1, "day")).toThrow("calendar ends");
  expect(() => after(on(1, 1105), 0, "day")).toThrow("from 1 to 999");
});
