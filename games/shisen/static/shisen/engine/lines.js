/** The lines of at most two bends between two cells. They may use the empty ring around the board. */

export const ROWS = 10;
export const COLUMNS = 8;

/** @typedef {[row: number, column: number]} Cell */
/** @typedef {[Cell, Cell]} Pair */
/** @typedef {(string | null)[][]} Board Rows of tiles, such as "5p". */
/** @typedef {Cell[]} Line Its two ends, with its bends between them. */
/** @typedef {"straight" | "inner" | "outer"} Shape */

/** @type {(a: Cell, b: Cell) => boolean} */
export const sameCell = (a, b) => a[0] === b[0] && a[1] === b[1];

/** @type {(cell: Cell) => boolean} */
export const onBoard = ([row, column]) => row >= 0 && row < ROWS && column >= 0 && column < COLUMNS;

/** @type {(board: Board, cell: Cell) => string | null} */
export const tileAt = (board, cell) => (onBoard(cell) ? board[cell[0]][cell[1]] : null);

/** @type {(line: Line) => number} */
export const lengthOf = (line) =>
  line.slice(1).reduce((sum, to, i) => sum + Math.abs(to[0] - line[i][0]) + Math.abs(to[1] - line[i][1]), 0);

/**
 * A line's middle stretch runs along some row or some column. Its outer stretches may have no length.
 * @param {Pair} pair
 */
function candidates([first, second]) {
  /** @type {Line[]} */
  const lines = [];
  for (let row = -1; row <= ROWS && first[1] !== second[1]; row++) {
    lines.push([first, [row, first[1]], [row, second[1]], second]);
  }
  for (let column = -1; column <= COLUMNS && first[0] !== second[0]; column++) {
    // The two lines with one bend run along a row too, so they are there already.
    if (first[1] !== second[1] && (column === first[1] || column === second[1])) continue;
    lines.push([first, [first[0], column], [second[0], column], second]);
  }
  return lines;
}

/**
 * The first tile in the line's way.
 * @param {Board} board
 * @param {Line} line
 * @returns {Cell | null}
 */
function blockerOf(board, line) {
  const end = line[line.length - 1];
  let row = line[0][0];
  let column = line[0][1];
  for (let next = 1; next < line.length; next++) {
    const bend = line[next];
    while (row !== bend[0] || column !== bend[1]) {
      row += Math.sign(bend[0] - row);
      column += Math.sign(bend[1] - column);
      if (row === end[0] && column === end[1]) return null;
      if (row >= 0 && row < ROWS && column >= 0 && board[row][column]) return [row, column];
    }
  }
  return null;
}

/** @type {(board: Board, pair: Pair) => boolean} */
export const joins = (board, pair) => candidates(pair).some((line) => !blockerOf(board, line));

/**
 * Every line between two tiles, open or not.
 * @param {Board} board
 * @param {Pair} pair
 * @returns {{line: Line, shape: Shape, blocker: Cell | null}[]}
 */
export function linesBetween(board, pair) {
  return bestFirst(candidates(pair)).map((line) => ({
    line,
    shape: shapeOf(line),
    blocker: blockerOf(board, line),
  }));
}

/** @type {(board: Board, pair: Pair) => Line | null} */
export const bestLine = (board, pair) =>
  bestFirst(candidates(pair).filter((line) => !blockerOf(board, line)))[0] ?? null;

/**
 * The lines without their stretches of no length: fewest bends first, then shortest.
 * @param {Line[]} lines
 */
function bestFirst(lines) {
  return lines
    .map((line) => line.filter((cell, i) => i === 0 || !sameCell(cell, line[i - 1])))
    .sort((a, b) => a.length - b.length || lengthOf(a) - lengthOf(b));
}

/** @type {(line: Line) => Shape} */
function shapeOf(line) {
  if (line.length === 2) return "straight";
  return line.every(onBoard) ? "inner" : "outer";
}
