const LABELS = {
  name: /^(character |figure )?name$/,
  rider: /^rider$/,
  people: /^people$/,
  /** One line for the notes, of the sort that stands between a name and its scores. */
  about: /^(race|species|age|sex|gender|player|class|type|height|weight|job|occupation)$/,
  number:
    /^(st|str|strength|dx|dex|dexterity|iq|ma|adj(usted)?\.? ?(dx|ma)|wounds|fatigue|mana|xp|ep|experience( points)?|points bought)$/,
  weapons: /^((ready|melee|missile|other) )?(weapons?|attacks?|arms)( ?(and|&|\/) ?damage)?( \d)?$/,
  armor: /^(armou?r( worn| ?(and|&|\/) ?shields?)?|protection|wears|defen[cs]es?)$/,
  shield: /^shields?$/,
  spare: /^spare (armou?r|shield)$/,
  gear: /^(gear|equipment|kit|carries|possessions|inventory|items)$/,
  edition: /^edition$/,
  rules: /^house rules$/,
  /** A list or prose for the notes. */
  other: /^(talents?|skills?|spells?|languages?|description|background|history|special( \w+)?)( \w+)?$/,
  notes: /^notes?$/,
};

export type Label = keyof typeof LABELS;

const PATTERNS = Object.entries(LABELS) as [Label, RegExp][];

export function labelOf(text: string) {
  const words = text.trim().toLowerCase();
  return words.length > 1 ? PATTERNS.find(([, pattern]) => pattern.test(words))?.[0] : undefined;
}

/** The words before a colon, and the rest. */
export function labelled(text: string) {
  const [, words, value = text] = /^([^:,;()]{1,40}):(.*)$/s.exec(text) ?? [];
  return { words, label: words === undefined ? undefined : labelOf(words), value: value.trim() };
}
