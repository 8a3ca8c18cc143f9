// Places a flowchart: tries several arrangements, and keeps the one that shows largest.
import dagre from "../vendor/dagre/dagre.esm.js";
import { wrap } from "./text.js";

const BOX_TEXT = 18;
const ARROW_TEXT = 15;
const TEXT_WIDTHS = [150, 110, 80, 210, 290];
const GAP = 30;
const LOOP = 28;
const MARGIN = 3;
// Below this a tall chart scrolls instead of shrinking.
const SMALLEST_SCALE = 0.75;

const largest = (items, side) => Math.max(0, ...items.map((item) => item[side]));

function measure(graph, textWidth) {
  const boxes = graph.boxes.map((text) => {
    const block = wrap(text, BOX_TEXT, textWidth);
    return { block, width: Math.max(block.width + 20, 44), height: block.height + 8 };
  });
  const arrows = graph.arrows.map(({ source, target, text }) => {
    const block = wrap(text, ARROW_TEXT, textWidth * 0.6);
    return { source, target, label: { block, width: block.width, height: block.height } };
  });
  return { boxes, arrows };
}

// Where the line from a box's centre towards `point` leaves it.
function exit(box, point) {
  const [dx, dy] = [point.x - box.x, point.y - box.y];
  const part = Math.min((box.width / 2 + 4) / Math.abs(dx), (box.height / 2 + 4) / Math.abs(dy));
  return { x: box.x + dx * part, y: box.y + dy * part };
}

const axes = (across) => (across ? ["x", "y", "width", "height"] : ["y", "x", "height", "width"]);

function layered({ boxes, arrows }, rankdir) {
  const across = rankdir === "LR";
  const [, , length, breadth] = axes(across);
  const loops = arrows.filter(({ source, target }) => source === target);
  const links = arrows.filter(({ source, target }) => source !== target);
  const isTree = new Set(links.map(({ target }) => target)).size === links.length;
  const slots = boxes.map(({ width, height }) => ({ width, height }));
  for (const { source, label } of loops) {
    slots[source][breadth] += 2 * (LOOP + label[breadth]);
    slots[source][length] = Math.max(slots[source][length], label[length]);
  }
  const graph = new dagre.graphlib.Graph();
  graph.setGraph({ rankdir, nodesep: across ? 6 : 12, edgesep: 14, ranksep: across ? 48 : 34 });
  slots.forEach((slot, index) => graph.setNode(`box${index}`, slot));
  for (const { source, target, label } of links) {
    graph.setEdge(`box${source}`, `box${target}`, Object.assign(label, { labelpos: "r", labeloffset: 6 }));
  }
  // A tree has no crossings to remove, and its children should stay in the order given.
  dagre.layout(graph, { disableOptimalOrderHeuristic: isTree });
  slots.forEach(({ x, y }, index) => Object.assign(boxes[index], { x, y }));
  if (across && isTree) alignLayers(boxes);
  for (const arrow of loops) loop(arrow, boxes[arrow.source], across);
  for (const arrow of links) {
    const [source, target] = [boxes[arrow.source], boxes[arrow.target]];
    const bends = arrow.label.points.slice(1, -1);
    arrow.points = [port(source, bends[0], across), ...bends, port(target, bends.at(-1), across)];
  }
}

function alignLayers(boxes) {
  for (const box of boxes) box.width = largest(boxes.filter(({ x }) => x === box.x), "width");
}

function loop(arrow, box, across) {
  const [along, aside, , breadth] = axes(across);
  const at = (shift, out) => ({ [along]: box[along] + shift, [aside]: box[aside] + box[breadth] / 2 + out });
  arrow.points = [at(-8, 4), at(-11, LOOP - 10), at(0, LOOP - 4), at(11, LOOP - 10), at(8, 4)];
  Object.assign(arrow.label, at(0, LOOP + arrow.label[breadth] / 2));
}

// Arrows use the side that faces the next layer, so that they never cut through a neighbour.
function port(box, point, across) {
  const [along, aside, length, breadth] = axes(across);
  const reach = box[breadth] / 2 - 5;
  return {
    [along]: box[along] + Math.sign(point[along] - box[along]) * (box[length] / 2 + 4),
    [aside]: box[aside] + reach * Math.tanh((point[aside] - box[aside]) / (reach * 2 + 10)),
  };
}

// Puts boxes at their [column, row] places, joined by straight arrows.
function onGrid({ boxes, arrows }, places) {
  const inRow = ({ source, target }) => places.get(source)[1] === places.get(target)[1];
  const labels = (wanted) => arrows.filter((arrow) => inRow(arrow) === wanted).map(({ label }) => label);
  const stepX = largest(boxes, "width") + Math.max(GAP + 4, largest(labels(true), "width") + 14);
  const stepY = largest(boxes, "height") + Math.max(GAP, largest(labels(false), "height") + 12);
  for (const [index, [column, row]] of places) {
    Object.assign(boxes[index], { x: column * stepX, y: row * stepY });
  }
  const middle = largest(boxes, "x") / 2;
  for (const arrow of arrows) {
    const [source, target, { label }] = [boxes[arrow.source], boxes[arrow.target], arrow];
    const [from, to] = (arrow.points = [exit(source, target), exit(target, source)]);
    Object.assign(label, { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 });
    if (inRow(arrow)) {
      label.y -= label.height / 2 + 3;
    } else {
      const slant = Math.abs((to.x - from.x) / (to.y - from.y));
      const side = (label.x > middle ? -1 : 1) * (slant ? -1 : 1);
      label.x += side * (label.width / 2 + 8 + (slant * label.height) / 2);
    }
  }
}

function rows(order, columns, winding) {
  return new Map(
    order.map((box, index) => {
      const [column, row] = [index % columns, Math.floor(index / columns)];
      return [box, [winding && row % 2 ? columns - 1 - column : column, row]];
    }),
  );
}

// Clockwise, in two rows or two columns.
function ring(order, upright) {
  const out = Math.ceil(order.length / 2);
  const back = order.length - out;
  return new Map(
    order.map((box, index) => {
      const returned = back > 1 ? (index - out) / (back - 1) : 0.5;
      const [along, side] = index < out ? [index, 0] : [(out - 1) * (1 - returned), 1];
      return [box, upright ? [side, along] : [along, side]];
    }),
  );
}

// The boxes in walking order, if the chart is only chains or one ring.
function walk({ boxes, arrows }) {
  const next = new Map(arrows.map(({ source, target }) => [source, target]));
  const targets = new Set(next.values());
  if (targets.size < arrows.length) return null;
  const starts = [...boxes.keys()].filter((box) => !targets.has(box));
  const order = new Set();
  for (let box of starts.length ? starts : [0]) {
    for (; box !== undefined && !order.has(box); box = next.get(box)) order.add(box);
  }
  const closed = !starts.length;
  return order.size < boxes.length || (closed && order.size < 3) ? null : { order: [...order], closed };
}

// Each way to arrange the chart, the most natural first.
function arrangements(graph) {
  const path = walk(graph);
  const layers = ["TB", "LR"].map((direction) => [direction, (chart) => layered(chart, direction)]);
  if (!path) return layers;
  const grids = path.closed
    ? [false, true].map((upright) => [`ring ${upright}`, ring(path.order, upright)])
    : [5, 4, 3, 2, 1].map((count) => [`rows ${count}`, rows(path.order, count, graph.arrows.length)]);
  return [...grids.map(([name, places]) => [name, (chart) => onGrid(chart, places)]), layers[0]];
}

const solids = ({ boxes, arrows }) => [...boxes, ...arrows.map(({ label }) => label).filter((label) => label.width)];

function overlaps(chart) {
  const touch = (a, b) =>
    Math.abs(a.x - b.x) * 2 < a.width + b.width && Math.abs(a.y - b.y) * 2 < a.height + b.height;
  return solids(chart).some((a, index, all) => all.slice(0, index).some((b) => touch(a, b)));
}

function crop(chart) {
  const things = [...solids(chart), ...chart.arrows.flatMap(({ points }) => points)];
  for (const [axis, side] of [["x", "width"], ["y", "height"]]) {
    const edges = (sign) => things.map((thing) => thing[axis] + (sign * (thing[side] ?? 0)) / 2);
    const start = Math.min(...edges(-1)) - MARGIN;
    chart[side] = Math.max(...edges(1)) + MARGIN - start;
    for (const thing of things) thing[axis] -= start;
  }
}

/**
 * Places `graph` ({boxes: texts, arrows: [{source, target, text}]}) in `room`.
 * The `previous` result's arrangement is kept unless another is clearly better.
 */
export function layOut(graph, room, previous) {
  const widths = graph.boxes.length > 12 ? [110, 210] : TEXT_WIDTHS;
  const options = arrangements(graph)
    .flatMap(([name, arrange]) => widths.map((textWidth) => ({ name: `${name} ${textWidth}`, arrange, textWidth })))
    .sort((a, b) => (b.name === previous?.name) - (a.name === previous?.name));
  let best;
  for (const { name, arrange, textWidth } of options) {
    const chart = { ...measure(graph, textWidth), name };
    arrange(chart);
    crop(chart);
    const [wide, tall] = [room.width / chart.width, room.height / chart.height];
    chart.scale = Math.min(1, wide, Math.max(tall, SMALLEST_SCALE));
    const inView = Math.min(1, tall / chart.scale);
    chart.score = chart.scale * inView ** 0.4 * (name === previous?.name ? 1.08 : 1);
    if (overlaps(chart)) chart.score /= 100;
    if (!best || chart.score > best.score * 1.02) best = chart;
    if (best.score >= 1) break;
  }
  return best;
}
