/**
 * Field names make up most of a small record, and gzip cannot shrink what it has seen only once.
 * Codes of version 1 refer to these names by place, so the table never changes. Another would need a new version.
 */
const NAMES = `kind format stamp binned versions value name notes rules characteristics strength dexterity
endurance intelligence education social rating talents career rank terms skills level credits gear wounds
bloodied unplaced belt mode charge quiet hours service step world charityRefused standing trainingBegan
primeAnswered talentOrder running spent restFrom drug regenerated points wakesAt artificialShield special
cost devices house hits reeling posture guard onBody behindBody grappling extension chokeUp turn shotOnce
acted struck dealt phalanx ranksBehind pair shieldState bought people mount armor shield weapons ready
broken experience edition heavyMail bronzeBreaksStone kneelingCover`.split(/\s/);

const FIRST = 33;

/** JSON as it is written never holds a raw tab, which leaves that free to mark a short name. */
export const shorten = (json: string) =>
  json.replace(/"(\w+)":/g, (whole, name) =>
    NAMES.includes(name) ? `\t${String.fromCharCode(FIRST + NAMES.indexOf(name))}` : whole,
  );

export const lengthen = (text: string) =>
  text.replace(/\t(.)/g, (whole, letter) => {
    const name = NAMES[letter.charCodeAt(0) - FIRST];
    return name ? `"${name}":` : whole;
  });
