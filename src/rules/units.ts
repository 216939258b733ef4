// The time and money that a campaign and its members' sheets share.

import { unsigned } from "./text";

export const SPAN_HOURS = { hour: 1, day: 24, week: 168, month: 720 };

export const formatCredits = (amount: number) => `${amount < 0 ? "−" : ""}Cr${unsigned(Math.abs(amount))}`;
