// Deals lists into columns, and columns into screens, in the largest type that shows them all at once.
// When even the smallest that reads across a room is too large, the screens take turns.

/**
 * @typedef {object} List
 * @property {number} lines besides its heading
 * @property {number} width in ems
 * @property {(from: number, to: number) => HTMLElement} build
 *
 * @typedef {{list: List, from: number, to: number}[]} Column
 * @typedef {{lineHeight: number, screens: Column[][]}} Plan
 */

export const LEADING = 1.5;
export const MOST_LINES = 19; // which gives 31 px type on a television of 1080 lines
const FEWEST_LINES = 9;
const GUTTER = 1.5; // ems
const HEADING = 1.4; // lines, with the space above it

/** @param {List[]} lists @param {number} height in lines */
function columnsOf(lists, height) {
  /** @type {Column[]} */
  const columns = [];
  let room = 0;
  for (const list of lists) {
    const parts = Math.max(1, Math.ceil(list.lines / (height - 1)));
    const each = Math.ceil(list.lines / parts);
    for (let part = 0; part < parts; part++) {
      const piece = { list, from: part * each, to: Math.min(list.lines, (part + 1) * each) };
      const fits = parts === 1 && each + HEADING <= room;
      if (fits) columns.at(-1)?.push(piece);
      else columns.push([piece]);
      room = parts > 1 ? 0 : fits ? room - each - HEADING : height - each - 1;
    }
  }
  return columns;
}

/** In ems. @param {Column} column */
export const widthOf = (column) => Math.max(...column.map(({ list }) => list.width));

/** @param {Column[]} columns */
const across = (columns) => columns.reduce((sum, column) => sum + widthOf(column) + GUTTER, -GUTTER);

/** @param {Column[]} columns @param {Column[]} pinned on every screen @param {number} ems */
function screensOf(columns, pinned, ems) {
  for (let count = 1; ; count++) {
    const each = Math.ceil(columns.length / count);
    const screens = Array.from({ length: Math.ceil(columns.length / each) }, (_, index) => [
      ...pinned,
      ...columns.slice(index * each, (index + 1) * each),
    ]);
    if (each <= 1 || screens.every((screen) => across(screen) <= ems)) return screens;
  }
}

/**
 * @param {List[]} now the round being played, which stays on show if it can
 * @param {List[]} next @param {List[]} tables
 * @param {number} width @param {number} height in pixels
 * @returns {Plan}
 */
export function plan(now, next, tables, width, height) {
  const ems = (/** @type {number} */ lines) => (width * lines * LEADING) / height;
  for (let lines = FEWEST_LINES; lines <= MOST_LINES; lines++) {
    const columns = [...columnsOf([...now, ...next], lines), ...columnsOf(tables, lines)];
    const isWhole = columns.flat().every(({ list, from }) => !from || list.lines >= MOST_LINES);
    if (isWhole && across(columns) <= ems(lines)) return { lineHeight: height / lines, screens: [columns] };
  }
  const [room, lineHeight] = [ems(MOST_LINES), height / MOST_LINES];
  const [draw, rest] = [columnsOf([...now, ...next], MOST_LINES), columnsOf(tables, MOST_LINES)];
  if (draw.length === 1 && rest.length && rest.every((column) => across([...draw, column]) <= room))
    return { lineHeight, screens: screensOf(rest, draw, room) };
  const [first, last] = [now, next].map((lists) => screensOf(columnsOf(lists, MOST_LINES), [], room));
  return { lineHeight, screens: [...first, ...screensOf(rest, [], room), ...last] };
}
