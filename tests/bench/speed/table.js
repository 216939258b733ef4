const print = (...cells) => console.log(`| ${cells.join(" | ")} |`);

export const figure = (value, digits = 0) =>
  value.toLocaleString("en", { minimumFractionDigits: digits, maximumFractionDigits: digits });

export function printHeading() {
  print("Measure", "Median", "Against", "Ratio", "Target", "Result");
  print("---", "---:", "---", "---:", "---:", "---");
}

/**
 * Measures and prints one row, and returns its value. `measure` gives a value, or `{ value, base }` when
 * the row is `against` another figure; `most` then limits the ratio. A failure costs this row alone.
 */
export async function row(name, { unit = "ms", against, most }, measure) {
  const amount = (value) => `${figure(value, unit === "ms" ? 0 : 1)} ${unit}`;
  const target = most ? `${most}${against ? "×" : ` ${unit}`}` : "";
  try {
    const result = await measure();
    const { value, base } = against ? result : { value: result };
    if (!(value > 0)) throw new Error("Nothing was measured.");
    const judged = against ? value / base : value;
    const compared = base ? [`${against}: ${amount(base)}`, `${figure(judged, 2)}×`] : ["", ""];
    print(name, amount(value), ...compared, target, most ? verdict(judged, most) : "");
    return value;
  } catch (error) {
    print(name, "", "", "", target, "failed");
    console.error(`${name}: ${error.message}`);
    process.exitCode = 1;
  }
}

function verdict(value, most) {
  if (Number.isNaN(value)) return "nothing to compare";
  return value <= most ? "met" : `missed by ${Math.ceil(100 * (value / most - 1))}%`;
}

export const checkRow = (name, passed) =>
  print(name, passed ? "shown" : "not seen", "", "", "shown", passed ? "met" : "missed");

export const countRow = (name, count, wanted) =>
  print(name, figure(count), "", "", figure(wanted), count === wanted ? "met" : "missed");
