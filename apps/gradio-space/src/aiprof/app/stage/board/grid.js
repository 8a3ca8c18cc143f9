import { line, show, svg, writing } from "./pen.js";
import { clean, textWidth, wrap } from "./text.js";

const LONGEST_SIDE = 24;
const MARGIN = 3;
const GAP = 14;
const CAPTION = 24;
const SMALLEST_SCALE = 0.62;
const SMALL_NUMBER = /^[\d./−-]{0,3}$/;
const within = (value, most) => Number.isInteger(value) && value >= 1 && value <= most;
const edges = (lengths) => lengths.reduce((all, length) => [...all, all.at(-1) + length], [MARGIN]);
const total = (numbers) => numbers.reduce((sum, number) => sum + number, 0);

// Rows and columns count from 1.
class Grid {
  #cells;
  #marked = new Map();
  #window;
  // What the last drawing showed, so that only changes are animated.
  #shown;

  constructor(name, cells) {
    Object.assign(this, { name, rows: cells.length, cols: cells[0].length });
    this.#cells = cells;
  }

  get blank() {
    return !this.#cells.flat().some(Boolean);
  }

  /** Highlights a cell, writes in one, or moves the window. Says whether the place exists. */
  change({ type, row, column, rows = 1, cols = 1, text }) {
    if (!within(row, this.rows) || !within(column, this.cols)) return false;
    if (type === "cell") this.#marked.set(`${row}, column ${column}`, { row, column });
    else if (type === "value") this.#cells[row - 1][column - 1] = clean(text, 80);
    else if (!within(rows, this.rows - row + 1) || !within(cols, this.cols - column + 1)) return false;
    else this.#window = { row, column, rows, cols };
    return true;
  }

  measure(side, room) {
    const blocks = this.#cells.map((row) => row.map((text) => wrap(text, 18, room.width / this.cols - 14)));
    const xs = edges(blocks[0].map((_, at) => Math.max(side, ...blocks.map((row) => row[at].width + 12))));
    const ys = edges(blocks.map((row) => Math.max(side, ...row.map((block) => block.height + 6))));
    const width = Math.max(xs.at(-1) + MARGIN, textWidth(this.name, 18));
    return { blocks, xs, ys, width, height: ys.at(-1) + MARGIN + (this.name ? CAPTION : 0) };
  }

  /** Returns the grid, centred on a point, and those of its marks that are new. */
  draw({ blocks, xs, ys, height }, x, y) {
    const area = ({ row, column, rows = 1, cols = 1 }, inset) => ({
      x: xs[column - 1] + inset,
      y: ys[row - 1] + inset,
      width: xs[column - 1 + cols] - xs[column - 1] - 2 * inset,
      height: ys[row - 1 + rows] - ys[row - 1] - 2 * inset,
    });
    const centre = (sides, index) => (sides[index] + sides[index + 1]) / 2;
    const middle = (xs[0] + xs.at(-1)) / 2;
    const marks = new Map();
    for (const [key, cell] of this.#marked) marks.set(key, svg("rect", { class: "marker", ...area(cell, 2), rx: 3 }));
    ys.forEach((at, index) => marks.set(`across ${index}`, line([xs[0], at], [xs.at(-1), at])));
    xs.forEach((at, index) => marks.set(`down ${index}`, line([at, ys[0]], [at, ys.at(-1)])));
    if (this.#window) marks.set(JSON.stringify(this.#window), this.#frame(area));
    for (const [row, cells] of blocks.entries()) {
      for (const [column, block] of cells.entries()) {
        if (block.width) marks.set(`${row} ${column} ${block.lines}`, writing(block, centre(xs, column), centre(ys, row)));
      }
    }
    if (this.name) marks.set("name", writing(wrap(this.name, 18, Infinity), middle, height - CAPTION / 2));
    marks.get("name")?.classList.add("name");
    const fresh = [...marks].filter(([key]) => !this.#shown?.marks.has(key)).map(([, mark]) => mark);
    this.#shown = { marks, window: this.#window };
    const node = svg("g", { transform: `translate(${x - middle} ${y - height / 2})` }, ...marks.values());
    node.classList.toggle("numbers", this.#cells.flat().every((text) => SMALL_NUMBER.test(text)));
    return { node, fresh };
  }

  #frame(area) {
    const now = area(this.#window, 0);
    const frame = svg("rect", { class: "window", ...now, rx: 4 });
    if (this.#shown?.window) {
      const before = area(this.#shown.window, 0);
      frame.dataset.from = `${before.x - now.x}px, ${before.y - now.y}px`;
    }
    return frame;
  }

  get description() {
    const filled = this.#cells.filter((row) => row.some(Boolean)).map((row) => row.join(", "));
    const marks = [...this.#marked.keys()].map((place) => `Row ${place} is highlighted`);
    const { row, column, rows, cols } = this.#window ?? {};
    if (row) marks.push(`A window of ${rows} by ${cols} is at row ${row}, column ${column}`);
    return [this.name, `Grid of ${this.rows} by ${this.cols}`, ...filled, ...marks].filter(Boolean).join(". ");
  }
}

/** A diagram's grids: side by side where they fit, and otherwise one above another. */
export class Grids {
  node = svg("svg", { class: "grid" });
  #grids = [];

  /** Says whether the size makes sense. */
  add({ rows, cols, cells, name }) {
    if (!within(rows, LONGEST_SIDE) || !within(cols, LONGEST_SIDE)) return false;
    const row = (texts) => Array.from({ length: cols }, (_, column) => clean(texts[column], 80));
    const filled = Array.from({ length: rows }, (_, at) => row(Array.isArray(cells?.[at]) ? cells[at] : []));
    this.#grids.push(new Grid(clean(name, 24), filled));
    return true;
  }

  /** Changes the grid that `spec` names, or else the latest, and says whether it could. */
  change(spec) {
    const wanted = clean(spec.grid, 24).toLowerCase();
    return this.#grids.findLast(({ name }) => !wanted || name.toLowerCase() === wanted)?.change(spec) ?? false;
  }

  draw(room) {
    const sizes = this.#measure(room);
    const [widths, heights] = [sizes.map((size) => size.width), sizes.map((size) => size.height)];
    const gaps = GAP * (sizes.length - 1);
    const abreast = (total(widths) + gaps) * SMALLEST_SCALE <= room.width;
    const width = abreast ? total(widths) + gaps : Math.max(...widths);
    const height = abreast ? Math.max(...heights) : total(heights) + gaps;
    const along = (lengths, at) => total(lengths.slice(0, at)) + GAP * at + lengths[at] / 2;
    const drawn = this.#grids.map((grid, at) =>
      grid.draw(sizes[at], abreast ? along(widths, at) : width / 2, abreast ? height / 2 : along(heights, at)),
    );
    const scale = Math.min(1, room.width / width, Math.max(SMALLEST_SCALE, room.height / height));
    const description = this.#grids.map((grid) => grid.description).join(". ");
    show(this.node, { width, height, scale }, description, drawn.map(({ node }) => node));
    return drawn.flatMap(({ fresh }) => fresh);
  }

  // All cells get one size, which writing a number in an empty one does not change.
  #measure(room) {
    const grids = this.#grids;
    const across = (room.width - (GAP + 2 * MARGIN) * grids.length + GAP) / total(grids.map(({ cols }) => cols));
    const down = Math.min(...grids.map(({ rows, name }) => (room.height - 2 * MARGIN - (name ? CAPTION : 0)) / rows));
    const side = Math.max(grids.every(({ blank }) => blank) ? 16 : 32, Math.min(38, across, down));
    return grids.map((grid) => grid.measure(side, room));
  }
}
