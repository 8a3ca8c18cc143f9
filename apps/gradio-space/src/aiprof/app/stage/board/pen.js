// Hand-drawn SVG shapes, and the animation that draws them.
import rough from "../vendor/rough/rough.esm.js";

const DRAWING_MS = 1000;
const GLIDE = { duration: 450, easing: "ease-in-out" };
const generator = rough.generator();
// A fixed seed keeps a shape from jittering when it is drawn again.
const HAND = { seed: 7, roughness: 0.9, bowing: 0.7, preserveVertices: true };

export function svg(tag, attributes = {}, ...children) {
  const node = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  node.append(...children);
  return node;
}

function stroke(shape, geometry, options = {}) {
  const seed = 1 + (Math.round(Math.abs(geometry.flat(2).at(-1)) * 7) % 997);
  const drawn = generator[shape](...geometry, { ...HAND, seed, ...options });
  const d = generator.toPaths(drawn).map((path) => path.d).join(" ");
  return svg("path", { d, pathLength: 1 });
}

export const line = (...points) => stroke("linearPath", [points], { disableMultiStroke: true });
export const curve = (points) => stroke("curve", [points], { disableMultiStroke: true, roughness: 0.3 });

export function rectangle(x, y, width, height) {
  const wash = svg("rect", { class: "wash", x, y, width, height });
  return [wash, stroke("rectangle", [x, y, width, height])];
}

export function arrowhead([fromX, fromY], [x, y]) {
  const angle = Math.atan2(y - fromY, x - fromX);
  const barb = (turn) => [x - 9 * Math.cos(angle + turn), y - 9 * Math.sin(angle + turn)];
  return stroke("linearPath", [[barb(0.45), [x, y], barb(-0.45)]], { roughness: 0.3 });
}

/** A block from `wrap`, centred on a point. */
export function writing({ lines, size, leading }, x, y) {
  const first = y - ((lines.length - 1) * leading) / 2 + size * 0.33;
  const spans = lines.map((text, row) => svg("tspan", { x, y: first + row * leading }, text.trim()));
  return svg("text", { "font-size": size }, ...spans);
}

/** Replaces what `picture` shows. */
export function show(picture, { width, height, scale = 1 }, description, children) {
  picture.setAttribute("viewBox", `0 0 ${width} ${height}`);
  picture.setAttribute("width", width * scale);
  picture.setAttribute("height", height * scale);
  picture.setAttribute("role", "img");
  picture.setAttribute("aria-label", description);
  picture.replaceChildren(...children);
}

function keyframes(mark) {
  if (mark.hasAttribute("pathLength")) {
    return { strokeDasharray: ["1 2", "1 2"], strokeDashoffset: [1.01, 0] };
  }
  if (mark.matches(".wash, .dot, .window")) return { opacity: [0, 1] };
  return { clipPath: ["inset(-20% 100% -20% 0)", "inset(-20% -2% -20% 0)"] };
}

/** Draws `nodes` one after another, in about a second in all. One that has moved glides instead. */
export function animate(nodes) {
  const moved = nodes.filter((node) => node.dataset.from);
  for (const node of moved) node.animate({ transform: [`translate(${node.dataset.from})`, "none"] }, GLIDE);
  const marks = nodes
    .filter((node) => !moved.includes(node))
    .flatMap((node) => (node.matches("svg, g") ? [...node.querySelectorAll("path, text, rect, circle")] : [node]));
  const duration = Math.max(DRAWING_MS / marks.length, 300);
  const step = (DRAWING_MS - duration) / Math.max(marks.length - 1, 1);
  marks.forEach((mark, index) => {
    mark.animate(keyframes(mark), { duration, delay: index * step, fill: "backwards" });
  });
}
