// The rules, in the host's words, each with its sketch on a small board.

import { drawDiscs } from "../board/discs.js";
import { Marks } from "../board/marks.js";
import { arrivals, boardPictures, lampOver } from "../board/pictures.js";
import { lay } from "../board/view.js";
import { sizes } from "../made/facts.js";
import { rulebook } from "../net/http.js";
import { lyingAt } from "../play/record.js";
import { button, make, Region } from "./dom.js";
import { describeKeys } from "./keys.js";
import { openSheet, reporting } from "./sheet.js";

const SKETCH_PIXELS = 300;
const ENLARGED = 1.6; // discs, so that they can be seen
const INK = "rgb(33 22 10)";
const RING_VALUES = [
  [15, 60],
  [10, 152],
  [5, 254],
];

/** @type {Wire.Topic[]} */
const CONTROLS = [
  ["Place", "Drag along the rim on your side of the board.", null],
  [
    "Flick",
    "Put a finger behind the disc and push through it. The disc goes the way your finger does, and a faster push is a harder shot. A 20 needs only a gentle one.",
    null,
  ],
  [
    "Aim",
    "Tap the board to draw a line there. It steadies a flick that is made along it. On an open board it already points at the hole.",
    null,
  ],
  ["Slingshot", "Pull the disc back and let go. Letting go on the disc cancels.", null],
  [
    "Small steps",
    "The buttons set the place, aim, strength and spin. Where only one is shown, tap its name for the next.",
    null,
  ],
  ["Skip", "Tap the board during a shot to see its result.", null],
  ["Keys", describeKeys(), null],
];

/** @param {string} secret of the table, if there is one @param {Wire.Setup | null} setup */
export const openRules = (secret, setup) => reporting(rulebook(secret).then((book) => show(book, setup)));

/** @param {Wire.Chapter[]} book @param {Wire.Setup | null} setup */
function show(book, setup) {
  const chapters = [...book, { title: "Controls", topics: CONTROLS }];
  const [tabs, page] = [new Region(make("div", "row tabs")), new Region(make("div", "stack"))];
  /** @param {Wire.Chapter} open */
  const turnTo = (open) => {
    tabs.show(open.title, () =>
      chapters.map((each) => button(each.title, () => turnTo(each), { "aria-pressed": `${each === open}` })),
    );
    page.show(open.title, () =>
      open.topics.map(([heading, text, sketch]) =>
        make(
          "article",
          "topic",
          sketch && sketched(sketch, setup),
          make("h3", {}, heading),
          make("p", {}, text),
        ),
      ),
    );
  };
  turnTo(chapters[0]);
  openSheet("Rules", [tabs.element, page.element]);
}

/** @param {Wire.Sketch} sketch @param {Wire.Setup | null} setup */
function sketched(sketch, setup) {
  const canvas = make("canvas", { width: SKETCH_PIXELS, height: SKETCH_PIXELS, "aria-hidden": "true" });
  const paint = () => draw(/** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d")), sketch, setup);
  const repaint = () => (canvas.isConnected ? paint() : arrivals.removeEventListener("load", repaint));
  arrivals.addEventListener("load", repaint);
  paint();
  return canvas;
}

/** @param {CanvasRenderingContext2D} pen @param {Wire.Sketch} sketch @param {Wire.Setup | null} setup */
function draw(pen, [path, own, theirs, others, values, foul], setup) {
  const scale = SKETCH_PIXELS / (2 * sizes.SURFACE_RADIUS);
  pen.setTransform(scale, 0, 0, -scale, SKETCH_PIXELS / 2, SKETCH_PIXELS / 2);
  lay(pen, boardPictures(setup));
  const marks = new Marks(pen, scale);
  if (path.length) marks.path(path, INK, 3, { dashed: true });
  const pieces = [[...own, ...path.slice(-1)], theirs, others].flatMap((spots, side) =>
    spots.map(([x, y]) => ({ side, pose: lyingAt(x / ENLARGED, y / ENLARGED) })),
  );
  pen.save();
  pen.scale(ENLARGED, ENLARGED);
  drawDiscs(pen, pieces, ["cream", "black", "blue"], lampOver(setup));
  if (foul) marks.foul(pieces[own.length].pose);
  pen.restore();
  pen.scale(1, -1);
  Object.assign(pen, {
    font: "600 80px Source",
    textAlign: "center",
    textBaseline: "middle",
    fillStyle: INK,
  });
  if (values) for (const [value, below] of RING_VALUES) pen.fillText(`${value}`, 0, below);
}
