const SCORE_WORDS = {
  adjDX: "adj(?:usted)?\\.? ?(?:dx|dex)|adx",
  st: "st|str|strength",
  dx: "dx|dex|dexterity",
  iq: "iq",
  ma: "(?:adj\\.? ?)?ma",
  hits: "wounds",
  experience: "xp|ep|experience(?: points)?",
  bought: "points bought",
};

export type Score = keyof typeof SCORE_WORDS;
const SCORES = Object.keys(SCORE_WORDS) as Score[];

/** A weapon's least ST is no score, and nor is a penalty such as "−3 DX". */
const NOT_HIS = String.raw`(?<!\b(?:min|minimum|needs?|requires?|req|at|if|vs)\.? |[-+]\d\d? ?)`;
const WORDS = SCORES.map((score) => `(?<${score}>${SCORE_WORDS[score]})`).join("|");
const AMOUNT = String.raw`(?<amount>-?\d+(?:[.,/]\d+){0,3}(?!\d)(?:(?!dx|iq|ma|st)[a-z+]\w*)?|\?+)`;
const ADJUSTED = String.raw`(?<bracket> ?[(\[](?:adj\w{0,7}\.? ?(?:dx)?:? ?)?(?<adjusted>-?\d+(?:[/,] ?\d+){0,3})[)\]])?`;
const SCORE = new RegExp(
  String.raw`${NOT_HIS}(?<!\p{L})(?:${WORDS})\.? ?[:=]? ?${AMOUNT}${ADJUSTED}|(?<aside>\([^()]*\))`,
  "giu",
);

export type Stated = { score: Score; amount: string; at: number };

/** Takes the scores out of a line, and leaves commas. Other brackets belong to gear, and are passed over. */
export function takeScores(text: string) {
  const stated: Stated[] = [];
  let rest = "";
  let from = 0;
  for (const { 0: whole, index: at, groups = {} } of /[\d?]/.test(text) ? text.matchAll(SCORE) : []) {
    const score = SCORES.find((each) => groups[each]);
    const { amount = "", adjusted, bracket } = groups;
    if (!score || (amount.startsWith("-") && score !== "adjDX")) continue;
    const [base = "", ...lower] = score === "dx" ? amount.split("/") : [amount];
    stated.push({ score, amount: base, at });
    const adjDX = score === "dx" && (adjusted ?? lower.join("/"));
    if (adjDX) stated.push({ score: "adjDX", amount: adjDX, at });
    const forNotes = score === "iq" || (bracket && score !== "dx" && score !== "ma");
    rest += `${text.slice(from, at)}, ${forNotes ? whole.replace(":", "") : ""}, `;
    from = at + whole.length;
  }
  return { stated, rest: rest + text.slice(from) };
}

export const isCore = ({ score }: Stated) => score === "st" || score === "dx";
export const hasBoth = (stated: Stated[]) =>
  new Set(stated.filter(isCore).map(({ score }) => score)).size > 1;

/** Rewrites "ST-12", "12 ST" and "(ST 12, DX 12)" in the usual way. */
export function evenScores(line: string) {
  let text = line;
  if (!/\d/.test(text)) return text;
  if (/\bST ?- ?\d/.test(text))
    for (const word of ["ST", "DX", "IQ", "MA"])
      text = text.replace(new RegExp(`${word} ?- ?(?=\\d)`), `${word} `);
  const last = [...text.matchAll(/\b(?:ST|DX|IQ|MA)\b( ?[:=]? ?\d)?/g)].slice(0, 3).at(-1);
  if (/\d ST\b/.test(text) && /(?<![-+\d])\d+ DX\b/.test(text) && !last?.[1] && !/^\D*\bST:? ?\d/.test(text))
    text = text.replace(/(?<![-+\d])(\d+) (ST|DX|IQ|MA)\b/g, "$2 $1");
  return text.replace(/\(((?:[^()]|\([^()]{0,20}\)){1,300})\)/g, (whole, inside: string) =>
    hasBoth(takeScores(inside).stated) || /^adj.{0,6}dx.{1,6}$/i.test(inside) ? `, ${inside},` : whole,
  );
}
