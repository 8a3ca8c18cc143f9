import { layOut } from "./layout.js";
import { arrowhead, curve, line, rectangle, show, svg, writing } from "./pen.js";
import { clean } from "./text.js";

const MOST_BOXES = 30;
const MOST_ARROWS = 45;
const GLIDE = { duration: 300, easing: "ease-out" };
const placed = ({ x, y }) => `translate(${x}px, ${y}px)`;

function drawBox({ block, width, height, x, y }) {
  const box = svg("g", { class: "box" }, ...rectangle(-width / 2, -height / 2, width, height), writing(block, 0, 0));
  box.style.transform = placed({ x, y });
  return box;
}

function drawArrow({ points, label }) {
  const path = points.map(({ x, y }) => [x, y]);
  const shaft = path.length > 2 ? curve(path) : line(...path);
  const words = label.width ? [writing(label.block, label.x, label.y)] : [];
  return svg("g", { class: "arrow" }, shaft, arrowhead(...path.slice(-2)), ...words);
}

export class Flowchart {
  node = svg("svg", { class: "flowchart" });
  #boxes = [];
  #arrows = [];
  #fresh = [];
  #chart;

  /** The index of the box with this text, which is made if missing; -1 if it cannot be. */
  addBox(text) {
    const found = this.#boxes.findIndex((box) => box.toLowerCase() === text.toLowerCase());
    if (found >= 0 || this.#boxes.length >= MOST_BOXES) return found;
    this.#fresh.push(["boxes", this.#boxes.length]);
    return this.#boxes.push(text) - 1;
  }

  addArrow(from, to, text) {
    const source = this.addBox(from);
    const turn = this.#fresh.length;
    const target = this.addBox(to);
    const known = this.#arrows.some((arrow) => arrow.source === source && arrow.target === target);
    if (known || source < 0 || target < 0 || this.#arrows.length >= MOST_ARROWS) return;
    this.#fresh.splice(turn, 0, ["arrows", this.#arrows.length]);
    this.#arrows.push({ source, target, text: clean(text, 80) });
  }

  draw(room, animated) {
    const before = this.#chart;
    const chart = (this.#chart = layOut({ boxes: this.#boxes, arrows: this.#arrows }, room, before));
    const drawn = { boxes: chart.boxes.map(drawBox), arrows: chart.arrows.map(drawArrow) };
    show(this.node, chart, this.#description(), [...drawn.arrows, ...drawn.boxes]);
    if (animated && before) this.#makeRoom(before, drawn);
    return this.#fresh.splice(0).map(([kind, index]) => drawn[kind][index]);
  }

  // What was there already glides to its new place.
  #makeRoom(before, drawn) {
    const moved = before.boxes.map((box, index) => {
      const transform = [placed(box), placed(this.#chart.boxes[index])];
      if (transform[0] === transform[1]) return false;
      return drawn.boxes[index].animate({ transform }, GLIDE);
    });
    before.arrows.forEach(({ source, target }, index) => {
      if (moved[source] || moved[target]) drawn.arrows[index].animate({ opacity: [0, 0, 1] }, GLIDE);
    });
  }

  #description() {
    const linked = new Set(this.#arrows.flatMap(({ source, target }) => [source, target]));
    const links = this.#arrows.map(
      ({ source, target, text }) => `${this.#boxes[source]} leads to ${this.#boxes[target]}${text && ` (${text})`}`,
    );
    return `Flowchart: ${[...links, ...this.#boxes.filter((_, index) => !linked.has(index))].join("; ")}`;
  }
}
