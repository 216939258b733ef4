// Like text compresses better side by side, so the archive keeps four kinds of it apart from the rest of the code.

/** Each match leaves its `mark` behind. The patterns need not be exact: any text comes back as it was. */
const STREAMS = [
  { pattern: /(?:(?:import|export)(?:\{[^}]*\})?(?:from)?(?:"[^"]*")?;)+/g, mark: "\x01", between: "\x01" },
  // The words between a string's quotes and its placeholders.
  { pattern: /(?<=[`}])[^`${}()=]*[ A-Z][^`${}()=]*(?=`|\$\{)/g, mark: "\x02", between: "\x02" },
  // Top-level names where they are declared, which is in alphabetical order.
  {
    pattern: /(?<=function[ *])[\w$]{1,3}(?=\()|(?<=[, ])(?:[A-Z]|[A-Za-z][\w$][_$]?)(?==[^=])/g,
    mark: "\x03",
    between: "\x03",
  },
  // One-letter names, which break up phrases of code that are otherwise the same.
  { pattern: /(?<![\w$\\`])[a-z](?![\w$])/g, mark: "\x04", between: "" },
];
const END = "\x00";

export function separate(text: string) {
  if ([END, ...STREAMS.map(({ mark }) => mark)].some((mark) => text.includes(mark)))
    throw new Error("A built file holds a control character that service-worker/streams.ts uses as a mark.");
  let rest = text;
  const streams = STREAMS.map(({ pattern, mark, between }) => {
    const pieces = rest.match(pattern) ?? [];
    rest = rest.replace(pattern, mark);
    return pieces.join(between);
  });
  return [rest, ...streams].join(END);
}

export function rejoin(separated: string) {
  const [rest = "", ...streams] = separated.split(END);
  return STREAMS.reduceRight((text, { mark, between }, at) => {
    const pieces = (streams[at] ?? "").split(between).values();
    return text.replaceAll(mark, () => pieces.next().value ?? "");
  }, rest);
}
