import { arrowhead, curve, line, rectangle, show, svg, writing } from "./pen.js";
import { axis, bareAxis } from "./scale.js";
import { clean, textWidth, wrap } from "./text.js";

const MOST_POINTS = 200;
const MOST_BARS = 24;
const TICK_TEXT = 15;
const AXIS_TEXT = 17;
const KINDS = { line: "Line graph", scatter: "Scatter plot", bar: "Bar chart" };
const usable = (value) => Number.isFinite(value) && Math.abs(value) < 1e100;
const largest = (blocks, side) => Math.max(0, ...blocks.map((block) => block[side]));
const numbers = (scale) =>
  scale.ticks.map(({ value, text }) => ({ share: scale.share(value), ...wrap(text, TICK_TEXT, Infinity) }));

// Two labelled axes, with `at` to turn shares of them into a point.
function frame(size, labels, xTicks, yTicks) {
  const [below, above] = labels.map((label) => wrap(label, AXIS_TEXT, size.width - 8));
  const left = Math.max(largest(yTicks, "width") + 12, largest(xTicks.slice(0, 1), "width") / 2);
  const right = size.width - Math.max(14, largest(xTicks.slice(-1), "width") / 2 - (xTicks.at(-1)?.inset ?? 0));
  const top = above.height + 14;
  const footer = largest(xTicks, "height") + below.height + 10;
  const bottom = Math.max(size.height - footer, top + Math.max(80, yTicks.length * largest(yTicks, "height")));
  const at = (x, y) => [left + x * (right - left), bottom - y * (bottom - top)];
  const [origin, xEnd, yEnd] = [at(0, 0), [right + 12, bottom], [left, top - 12]];
  const ticks = [
    ...xTicks.map((tick) => writing(tick, at(tick.share, 0)[0], bottom + 8 + tick.height / 2)),
    ...yTicks.map((tick) => writing(tick, left - 8 - tick.width / 2, at(0, tick.share)[1] - 2)),
    ...xTicks.map(({ share }) => line(at(share, 0), [at(share, 0)[0], bottom + 4])),
    ...yTicks.map(({ share }) => line(at(0, share), [left - 4, at(0, share)[1]])),
  ];
  const axes = svg(
    "g",
    {},
    ...[yEnd, xEnd].flatMap((end) => [line(origin, end), arrowhead(origin, end)]),
    writing(above, above.width / 2 + 2, above.height / 2),
    writing(below, Math.min((left + right) / 2, size.width - below.width / 2), bottom + footer - below.height / 2),
    svg("g", { class: "ticks" }, ...ticks),
  );
  return { axes, at, height: bottom + footer };
}

export class Plot {
  node = svg("svg", { class: "plot" });
  #series;
  #shown = 0;
  #labels;

  /** A plot, or nothing if it has no usable point. */
  static from({ style, points, names, sketch, x_label, y_label }) {
    if (!Array.isArray(points)) return undefined;
    const kept = points
      .map((point, index) => ({ x: point?.[0], y: point?.[1], name: clean(Array.isArray(names) && names[index], 60) }))
      .filter(({ x, y }) => usable(x) && usable(y))
      .slice(0, style === "bar" ? MOST_BARS : MOST_POINTS);
    const series = { style: Object.hasOwn(KINDS, style) ? style : "line", points: kept, sketch: sketch === true };
    return kept.length ? new Plot(series, [clean(x_label, 80), clean(y_label, 80)]) : undefined;
  }

  constructor(series, labels) {
    this.#series = [series];
    this.#labels = labels;
  }

  /** Takes over the curve of a plot with the same axes, and says whether it did. */
  absorb(other) {
    const [[mine], [theirs]] = [this.#series, other.#series];
    const sameAxes = String(this.#labels) === String(other.#labels) && mine.sketch === theirs.sketch;
    if (!sameAxes || mine.style === "bar" || theirs.style === "bar") return false;
    this.#series.push(theirs);
    return true;
  }

  draw(room) {
    const size = { width: Math.min(room.width, 440), height: Math.min(room.height, 260) };
    const { axes, marks, height } = this.#series[0].style === "bar" ? this.#bars(size) : this.#curves(size);
    show(this.node, { width: size.width, height }, this.#description(), [axes, ...marks]);
    const fresh = this.#shown ? marks.slice(this.#shown) : [axes, ...marks];
    this.#shown = marks.length;
    return fresh;
  }

  #curves(size) {
    const all = this.#series.flatMap(({ points }) => points);
    const scale = (values, count) =>
      this.#series[0].sketch ? bareAxis(values) : axis(values, count, values.every(Number.isInteger));
    const xs = all.map(({ x }) => x);
    const widest = largest(numbers(scale(xs, 6)), "width");
    const xScale = scale(xs, Math.max(1, Math.min(6, Math.floor(size.width / (widest + 14)) - 3)));
    const yScale = scale(all.map(({ y }) => y), 4);
    const drawn = frame(size, this.#labels, numbers(xScale), numbers(yScale));
    const marks = this.#series.map(({ style, points, sketch }, index) => {
      const path = points.map(({ x, y }) => drawn.at(xScale.share(x), yScale.share(y)));
      const joined = style === "line" && path.length > 1;
      const dotted = !joined || (!sketch && path.length <= 15);
      const dots = dotted ? path.map(([cx, cy]) => svg("circle", { class: "dot", cx, cy, r: 3.5 })) : [];
      const strokes = joined ? [sketch ? curve(path) : line(...path)] : [];
      return svg("g", { class: `curve pen-${index % 3}` }, ...strokes, ...dots);
    });
    return { ...drawn, marks };
  }

  // Bars lie on their side when their names would not fit beneath them.
  #bars(size) {
    const [{ points, sketch }] = this.#series;
    const scale = axis([0, ...points.map(({ y }) => y)], 4);
    const values = sketch ? [] : numbers(scale);
    const slot = (size.width - largest(values, "width") - 26) / points.length;
    const names = (width) => points.map(({ x, name }) => wrap(name || String(x), TICK_TEXT, width));
    const upright = names(slot - 6).every(({ width, lines }) => width <= slot - 6 && lines.length <= 2);
    const middle = (index) => (upright ? index + 0.5 : points.length - index - 0.5) / points.length;
    const ticks = names(upright ? slot - 6 : size.width * 0.4).map((block, index) => ({
      ...block,
      share: middle(index),
      inset: slot / 2,
    }));
    const roomy = values.length * (textWidth("0", TICK_TEXT) + largest(values, "width")) < size.width * 0.5;
    const drawn = upright
      ? frame(size, this.#labels, ticks, values)
      : frame(size, [...this.#labels].reverse(), values.filter((_, index) => roomy || index % 2 === 0), ticks);
    const bars = points.flatMap(({ y }, index) => {
      const corner = (side, value) => {
        const shares = [middle(index) + (side * 0.32) / points.length, scale.share(value)];
        return drawn.at(...(upright ? shares : shares.reverse()));
      };
      const [[x1, y1], [x2, y2]] = [corner(-1, 0), corner(1, y)];
      return rectangle(Math.min(x1, x2), Math.min(y1, y2), Math.abs(x2 - x1), Math.abs(y2 - y1));
    });
    return { ...drawn, marks: [svg("g", { class: "bars pen-0" }, ...bars)] };
  }

  #description() {
    const data = this.#series.map(({ points, sketch, style }) => {
      if (!sketch) return points.slice(0, MOST_BARS).map(({ x, y, name }) => `${name || x}: ${y}`).join(", ");
      if (style === "bar") return points.map(({ x, name }) => name || x).join(", ");
      const moves = points.slice(1).map(({ y }, index) => ["falls", "is level", "rises"][Math.sign(y - points[index].y) + 1]);
      return `A sketch that ${moves.filter((move, index) => move !== moves[index - 1]).join(", then ") || "has one point"}`;
    });
    const [x, y] = this.#labels;
    return [`${KINDS[this.#series[0].style]} of ${y || "y"} against ${x || "x"}`, ...data].join(". ");
  }
}
