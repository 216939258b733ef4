// A template of 200 fields, whose list starts with 100 rows.
const times = (count, make) => Array.from({ length: count }, (_, at) => make(at + 1));

const play = [
  { type: "number", id: "round", label: "Round", start: 1 },
  { type: "track", id: "hits", label: "Hits", max: 20, start: "full" },
  { type: "formula", id: "load", label: "Load", formula: "sum(gear, worth)" },
  {
    type: "button",
    id: "attack",
    label: "Attack",
    main: true,
    steps: [
      { do: "roll", id: "swing", label: "Attack", sides: 20, plus: "bonus1" },
      { do: "set", field: "round", to: "round + 1" },
      { do: "set", field: "hits", to: "hits - 1" },
      { do: "set", field: "amount", to: "amount - 1", where: 'item = "Item 1"' },
      { do: "say", when: "swing >= 12", verdict: "Hit", detail: "{swing} against 12" },
      { do: "say", verdict: "Miss", detail: "{swing} against 12" },
    ],
  },
];

const group = (n) => [
  { type: "number", id: `score${n}`, label: `Score ${n}`, start: 12, min: 3, max: 18 },
  { type: "number", id: `rank${n}`, label: `Rank ${n}`, start: 2, fixed: true },
  {
    type: "formula",
    id: `bonus${n}`,
    label: `Bonus ${n}`,
    formula: `floor((score${n} - 10) / 2) + rank${n}`,
  },
  { type: "formula", id: `left${n}`, label: `Left ${n}`, formula: `score${n} - round` },
  { type: "text", id: `word${n}`, label: `Word ${n}`, start: "Ready" },
  { type: "choice", id: `stance${n}`, label: `Stance ${n}`, options: ["Low", "Level", "High"] },
  { type: "switch", id: `trained${n}`, label: `Trained ${n}` },
  { type: "track", id: `uses${n}`, label: `Uses ${n}`, max: 6, start: 3 },
  { type: "number", id: `spent${n}`, label: `Spent ${n}`, min: 0 },
];

const marks = times(10, (n) => ({ type: "switch", id: `mark${n}`, label: `Mark ${n}` }));

const gear = {
  type: "list",
  id: "gear",
  label: "Gear",
  row: "Item",
  fields: [
    { type: "text", id: "item", label: "Item" },
    { type: "number", id: "amount", label: "Amount", start: 5, min: 0 },
    { type: "number", id: "weight", label: "Weight", start: 2 },
    { type: "formula", id: "worth", label: "Total", formula: "amount * weight" },
    { type: "button", id: "use", label: "Use", steps: [{ do: "set", field: "amount", to: "amount - 1" }] },
  ],
  start: times(100, (n) => ({ item: `Item ${n}` })),
};

export const largeTemplate = {
  format: 1,
  name: "Large sheet",
  line: "Round {round}",
  sections: [
    { title: "Play", fields: play },
    ...times(20, (n) => ({ title: `Group ${n}`, fields: group(n) })),
    { title: "Marks", fields: marks },
    { title: "Gear", fields: [gear] },
  ],
};
