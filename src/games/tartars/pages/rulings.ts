export const RULINGS = [
  "The magazine’s map is lost, so this one is ours, and so are its starting hexes.",
  "Rolls, damage, deaths and conversions are as public as targets.",
  "The Martyrs move in their turn. The article’s text says so, though its list of steps leaves it out.",
  "Every declared action is rolled and applied, even if its target has already fallen or converted that turn. Points never show below 0.",
  "Next to his target a Tartar may use either weapon. The app offers the sword first.",
  "A Tartar who loses the last of both his numbers in one turn is dead, not converted.",
  "A marsh costs 1 to enter.",
  "The stream runs along hex sides, and fording is one step across such a side. A step onto or off the bridge is never fording.",
  "A number above 12 may be tried, and always fails.",
  "Woods lie between two counters if the line joining their centres crosses a woods hex. A line along a hex side counts only with woods on both sides. Counters block nothing.",
  "Shock and doubt last for the next two turns of the man’s own side. Small hits do not add up, and a new big one restarts the count. He may still move, and conversion ends doubt.",
];
