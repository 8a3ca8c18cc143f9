import { line, show, svg, writing } from "./pen.js";
import { clean, wrap } from "./text.js";

const LONGEST_SIDE = 24;
const MARGIN = 3;
const within = (value, most) => Number.isInteger(value) && value >= 1 && value <= most;
const edges = (lengths) => lengths.reduce((all, length) => [...all, all.at(-1) + length], [MARGIN]);

export class Grid {
  node = svg("svg", { class: "grid" });
  #cells;
  #marked = [];
  #marksShown;

  /** A grid, or nothing if the size makes no sense. */
  static from({ rows, cols, cells }) {
    if (!within(rows, LONGEST_SIDE) || !within(cols, LONGEST_SIDE)) return undefined;
    const row = (texts) => Array.from({ length: cols }, (_, column) => clean(texts[column], 80));
    return new Grid(Array.from({ length: rows }, (_, at) => row(Array.isArray(cells?.[at]) ? cells[at] : [])));
  }

  constructor(cells) {
    this.#cells = cells;
  }

  /** Highlights a cell, counting from 1, and says whether there is one. */
  mark({ row, column }) {
    if (!within(row, this.#cells.length) || !within(column, this.#cells[0].length)) return false;
    if (!this.#marked.some((cell) => cell.row === row && cell.column === column)) this.#marked.push({ row, column });
    return true;
  }

  draw(room) {
    const { blocks, xs, ys } = this.#measure(room);
    const marks = this.#marked.map(({ row, column }) => {
      const [x, y] = [xs[column - 1] + 2, ys[row - 1] + 2];
      return svg("rect", { class: "marker", x, y, width: xs[column] - x - 2, height: ys[row] - y - 2, rx: 3 });
    });
    const lines = [
      ...ys.map((y) => line([xs[0], y], [xs.at(-1), y])),
      ...xs.map((x) => line([x, ys[0]], [x, ys.at(-1)])),
    ];
    const centre = (sides, index) => (sides[index] + sides[index + 1]) / 2;
    const texts = blocks.flatMap((cells, row) =>
      cells.flatMap((block, column) => (block.width ? [writing(block, centre(xs, column), centre(ys, row))] : [])),
    );
    const [width, height] = [xs.at(-1) + MARGIN, ys.at(-1) + MARGIN];
    const scale = Math.min(1, room.width / width, Math.max(0.8, room.height / height));
    show(this.node, { width, height, scale }, this.#description(), [...marks, ...lines, ...texts]);
    const shown = this.#marksShown;
    this.#marksShown = marks.length;
    return shown === undefined ? [...lines, ...texts, ...marks] : marks.slice(shown);
  }

  #measure(room) {
    const [rows, cols] = [this.#cells.length, this.#cells[0].length];
    const side = Math.max(16, Math.min(44, (room.width - 6) / cols, (room.height - 6) / rows));
    const blocks = this.#cells.map((row) => row.map((text) => wrap(text, 18, room.width / cols - 14)));
    const widths = blocks[0].map((_, at) => Math.max(side, ...blocks.map((row) => row[at].width + 14)));
    const heights = blocks.map((row) => Math.max(side, ...row.map((block) => block.height + 6)));
    return { blocks, xs: edges(widths), ys: edges(heights) };
  }

  #description() {
    const rows = this.#cells.filter((row) => row.some(Boolean)).map((row) => row.join(", "));
    const marks = this.#marked.map(({ row, column }) => `Row ${row}, column ${column} is highlighted`);
    return [`Grid of ${this.#cells.length} by ${this.#cells[0].length}`, ...rows, ...marks].join(". ");
  }
}
