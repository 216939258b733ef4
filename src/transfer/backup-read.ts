import { InvalidError, keyringSchema } from "../store";
import {
  APP,
  END,
  FORMAT,
  MAX_BYTES,
  MAX_DEPTH,
  MAX_LINE_DEPTH,
  MAX_MB,
  MIDDLE,
  OPEN,
  openBrackets,
  START,
} from "./backup-format";
import { EncodingError, linesOf, piecesOf, textOf } from "./backup-text";
import type { Arrival, OnProgress } from "./plan";

type Body = { app?: unknown; format?: unknown; records?: unknown; hidden?: unknown; keyring?: unknown };

const MAX_BROKEN = 1000;
const HEAD_BYTES = 8192;
const OURS = new RegExp(`"app"\\s*:\\s*"${APP}"`);

export const PROBLEMS = {
  empty: "This is empty. Choose a backup that Muster exported.",
  foreign: "This is not a Muster backup. It may be another app's file.",
  cut: "This backup is cut off before its end. Copy or export it again.",
  newer: "This backup was made by a newer Muster. Update the app to import it.",
  damaged: "This backup is not valid JSON. If it was edited, undo the edit; otherwise export it again.",
  version: "This backup's “format” is not a version number. Use the original, or export it again.",
  lists: "This backup's “records” or “hidden” is not a list. Use the original, or export it again.",
  large: `This is over ${MAX_MB} MB, more than any Muster backup.`,
  deep: `This is nested over ${MAX_DEPTH} levels deep, more than any Muster backup.`,
};

function refuse(problem: keyof typeof PROBLEMS): never {
  throw new InvalidError(PROBLEMS[problem]);
}

function parse(text: string): Body | undefined {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

function checkHead({ app, format }: Body) {
  if (app !== APP) refuse("foreign");
  if (format !== 1 && format !== FORMAT)
    refuse(typeof format === "number" && format > FORMAT ? "newer" : "version");
}

/** Stands in for a record that cannot be read, under its name if that survives. */
const unreadable = (problem: string, name?: unknown) =>
  Object.assign(new InvalidError(problem), { value: { name } });

/** Reads the layout that Muster writes, without holding the whole text. `lossy` text has lost characters. */
async function byLine(pieces: AsyncIterable<string>, lossy: boolean) {
  const [records, hidden]: [unknown[], unknown[]] = [[], []];
  let [list, number, broken, ended] = [records, 0, 0, false];
  let head: Body | undefined;
  for await (const lines of linesOf(pieces))
    for (const padded of lines) {
      number++;
      const line = padded.trim();
      if (!line) continue;
      if (ended) return undefined;
      if (openBrackets(line, head ? MAX_LINE_DEPTH : MAX_DEPTH) === Infinity) refuse("deep");
      if (!head) {
        head = parse(line + END);
        if (!head) return undefined;
        checkHead(head);
      } else if (line === MIDDLE) list = hidden;
      else if (line === END) ended = true;
      else {
        const garbled = lossy && line.includes("\ufffd");
        const record = garbled ? undefined : parse(line.replace(/,$/, ""));
        if (record !== undefined) list.push(record);
        else if (++broken > MAX_BROKEN) return undefined;
        else {
          const name = parse(/"name":("(?:[^"\\]|\\.){0,200}")/.exec(line)?.[1] ?? "");
          const cause = garbled ? "has characters that are not UTF-8" : "is damaged";
          records.push(unreadable(`Line ${number} of the file ${cause}.`, name));
        }
      }
    }
  return ended ? { body: { ...head, records, hidden }, broken } : undefined;
}

const unclosed = (open: number, ending: string) =>
  open === 1 && /\]\s*\}$/.test(ending.trimEnd().slice(-99)) ? "damaged" : "cut";

/** Whether the last line is the one that Muster ends with. Dropping zero bytes reads UTF-16 well enough for that. */
async function endsWhole(blob: Blob) {
  const lines = (await blob.slice(-HEAD_BYTES).text()).replaceAll("\0", "").trimEnd().split("\n");
  return lines.at(-1)?.trim() === END;
}

/** Refuses a file that leaves brackets open. It holds one piece at a time, where reading would hold them all. */
async function checkClosed(blob: Blob) {
  const place = { depth: 0, quoted: false, at: 0 };
  let [ours, ending] = [false, ""];
  for await (const piece of piecesOf(blob, false)) {
    if (openBrackets(piece, MAX_DEPTH, place) === Infinity) refuse("deep");
    ending = ending.slice(-99) + piece;
    ours ||= OURS.test(ending);
  }
  if (place.depth > 0) refuse(ours ? unclosed(place.depth, ending) : "foreign");
}

/** Reads any layout of the JSON, or names what is wrong with it. */
function whole(pasted: string): Body | keyof typeof PROBLEMS {
  // Chat apps and notes put pasted JSON in a code fence.
  const text = pasted.startsWith("```") ? pasted.replace(/^```\w*|```$/g, "").trim() : pasted;
  if (!text) return "empty";
  const open = openBrackets(text, MAX_DEPTH);
  if (open === Infinity) return "deep";
  if (!OURS.test(text))
    return text.length < 99 && START.startsWith(text.replace(/\s/g, "")) ? "cut" : "foreign";
  if (open > 0) return unclosed(open, text);
  return parse(text) ?? "damaged";
}

async function bodyOf(blob: Blob, onProgress?: OnProgress): Promise<Body> {
  const start = await textOf(piecesOf(blob.slice(0, HEAD_BYTES), false));
  if (openBrackets(start, MAX_DEPTH) === Infinity && !start.startsWith(START)) refuse("deep");
  if (start && !/^[{`]/.test(start)) refuse(OURS.test(start) ? "damaged" : "foreign");
  const lined = start.split("\n")[0]?.trim().endsWith(OPEN) && OURS.test(start);
  if (blob.size > HEAD_BYTES && !(lined && (await endsWhole(blob)))) await checkClosed(blob);
  const read = (lossy: boolean) => byLine(piecesOf(blob, !lossy, onProgress), lossy);
  const lines = lined
    ? await read(false).catch((error) =>
        error instanceof EncodingError ? read(true) : Promise.reject(error),
      )
    : undefined;
  if (lines && !lines.broken) return lines.body;
  // Lines that are not JSON alone may be one record that someone has spread out.
  const body = await textOf(piecesOf(blob, true, lined ? undefined : onProgress)).then(whole, (error) => {
    if (!(error instanceof EncodingError)) throw error;
    if (lines || OURS.test(start)) return lines?.body ?? Promise.reject(error);
    return "foreign" as const;
  });
  return typeof body === "string" ? (lines?.body ?? refuse(body)) : body;
}

/** Checks the file as a whole. Its records are checked when the import is planned; an unreadable one is an Error. */
export async function readBackup(source: Blob | string, onProgress?: OnProgress): Promise<Arrival> {
  if (typeof source === "string" && source.length > MAX_BYTES) refuse("large");
  const blob = typeof source === "string" ? new Blob([source]) : source;
  if (blob.size > MAX_BYTES) refuse("large");
  const body = await bodyOf(blob, onProgress);
  checkHead(body);
  const { records, hidden = [] } = body;
  if (!Array.isArray(records) || !Array.isArray(hidden)) refuse("lists");
  if (!hidden.length) return { records };
  const keyring = keyringSchema.safeParse(body.keyring).data;
  if (keyring) return { records, hidden, keyring };
  const lost = unreadable(
    "The backup's key is missing or damaged, so they cannot be opened.",
    "Hidden records",
  );
  return { records: [...records, lost] };
}
