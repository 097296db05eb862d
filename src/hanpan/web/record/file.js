// The record as a file, which docs/reference/records.md describes. It is read here, and goes to no server.

import { ownName } from "../app/forms.js";
import { mergeLadders } from "../ladder/progress.js";
import { isUnsaved, recall, remember, stored } from "../lib/storage.js";
import { language, t } from "../lib/text.js";
import { catalogue } from "../net/api.js";
import { PLAYER_FILE } from "../net/record.js";
import { ownPortrait } from "../net/tickets.js";
import { mergePuzzles } from "../puzzle/progress.js";
import { MOST_ROWS, allRows, isName, isRow, mergeRows, saveRows } from "./ledger.js";

/**
 * @typedef {object} Contents
 * @property {string | null} name
 * @property {string | null} portrait
 * @property {import("./ledger.js").Row[]} games
 * @property {ReturnType<typeof mergeLadders>} ladder
 * @property {ReturnType<typeof mergePuzzles>} puzzles
 */

const FORMAT = 1;
const LARGEST_MIB = 16;

/** Its message is for the player. */
export class WrongFile extends Error {
  /** @param {string} cause @param {import("../lib/text.js").Params} [params] */
  constructor(cause, params) {
    super(t(`record.wrong.${cause}`, params));
  }
}

/** @returns {Contents} */
const own = () => ({
  name: ownName() || null,
  portrait: ownPortrait(),
  games: allRows(),
  ladder: mergeLadders(recall("ladder", {})),
  puzzles: mergePuzzles(recall("puzzles", {})),
});

/** Tries again to store what the browser had refused. @returns {boolean} whether all of it is stored */
export function secure() {
  const merges = { ladder: mergeLadders, puzzles: mergePuzzles };
  for (const [key, merge] of Object.entries(merges))
    if (isUnsaved(key)) remember(key, merge(stored(key), recall(key, {})));
  for (const key of ["name", "portrait"]) if (isUnsaved(key)) remember(key, recall(key, null));
  return !["record", "ladder", "puzzles", "name", "portrait"].some(isUnsaved);
}

/** All in ASCII, which most encodings that an editor may choose write alike. */
export const recordAsText = () =>
  JSON.stringify({ kind: PLAYER_FILE, format: FORMAT, ...own() }).replace(
    /[^ -~]/g,
    (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`,
  ) + "\n";

/** @param {Blob} file @returns {Promise<Contents>} */
export async function readRecord(file) {
  if (file.size > LARGEST_MIB << 20) throw new WrongFile("too_large", { limit: LARGEST_MIB });
  const content = parse(await textOf(file));
  if (content?.kind !== PLAYER_FILE) throw new WrongFile(content?.moves ? "one_game" : "other");
  if (content.format > FORMAT) throw new WrongFile("newer");
  const { format, name = null, portrait = null, games, ladder = {}, puzzles = {} } = content;
  const sound = {
    format: format === FORMAT,
    name: name === null || isName(name),
    portrait: portrait === null || isName(portrait),
    games: Array.isArray(games),
    ladder: isWhole(ladder, "won", mergeLadders(ladder).won),
    puzzles: isWhole(puzzles, "days", mergePuzzles(puzzles).days),
  };
  for (const [part, isSound] of Object.entries(sound)) if (!isSound) throw new WrongFile("part", { part });
  const damaged = games.findIndex((/** @type {unknown} */ row) => !isRow(row));
  if (damaged >= 0) throw new WrongFile("row", { number: damaged + 1 });
  return { name, portrait, games, ladder: mergeLadders(ladder), puzzles: mergePuzzles(puzzles) };
}

/** Unlike `file.text()`, it heeds the mark that begins UTF-16. @param {Blob} file @returns {Promise<string>} */
const textOf = (file) =>
  new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () => reject(new WrongFile("unreadable"));
    reader.readAsText(file, "utf-8");
  });

/** @param {string} text @returns {any} */
function parse(text) {
  if (!text.trim()) throw new WrongFile("empty");
  if (!text.replaceAll("\0", "").includes(PLAYER_FILE) && !text.trim().startsWith("{"))
    throw new WrongFile("other");
  if (/[\0\ufffd]/.test(text)) throw new WrongFile("encoding");
  try {
    return JSON.parse(text.trim());
  } catch {
    throw new WrongFile(text.includes(PLAYER_FILE) ? "broken" : "other");
  }
}

/** @param {any} value how many values it holds, two levels down */
const sizeOf = (value) =>
  Object.values(value ?? {}).flatMap((entry) => Object.keys(entry ?? { null: 1 })).length;

/** Whether reading it dropped nothing. @param {any} part @param {string} key @param {object} read */
const isWhole = (part, key, read) =>
  part?.constructor === Object &&
  (part[key] ?? {}).constructor === Object &&
  Object.keys(part[key] ?? {}).length === Object.keys(read).length &&
  sizeOf(part[key]) === sizeOf(read);

/** @param {Record<string, object>} after @param {Record<string, object>} before */
const changes = (after, before) =>
  Object.entries(after).filter(([key, entry]) =>
    Object.entries(entry).some(([field, value]) => value !== Object(before[key])[field]),
  ).length;

/**
 * What taking it in would add, and the way to do so. A name or a face that is already here stays.
 * @param {Contents} theirs
 */
export function planMerge(theirs) {
  const ours = own();
  const games = mergeRows(ours.games, theirs.games);
  if (games.length > MOST_ROWS)
    throw new WrongFile("too_many", { limit: MOST_ROWS.toLocaleString(language) });
  const ladder = mergeLadders(ours.ladder, theirs.ladder);
  const puzzles = mergePuzzles(ours.puzzles, theirs.puzzles);
  const name = !ours.name && [...(theirs.name ?? "")].length <= catalogue.limits.name && theirs.name;
  const portrait = !ours.portrait && catalogue.portraits.find((id) => id === theirs.portrait);
  const adds = {
    games: games.length - ours.games.length,
    stages: changes(ladder.won, ours.ladder.won),
    days: changes(puzzles.days, ours.puzzles.days),
    name: Number(Boolean(name)),
    face: Number(Boolean(portrait)),
  };
  function apply() {
    if (adds.stages) remember("ladder", ladder);
    if (adds.days) remember("puzzles", puzzles);
    if (name) remember("name", name);
    if (portrait) remember("portrait", portrait);
    saveRows(games);
  }
  return { adds, apply };
}
