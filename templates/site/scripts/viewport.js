/** @typedef {{ x: number, y: number }} Point */

/** @type {(a: Point, b: Point) => number} */
const apart = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);

/** Pans and zooms a sheet of stacked SVGs within a frame. `scale` is pixels to a unit of the drawing. */
class Viewport {
  static NEAREST = 3;
  /** Under this scale, a large map shows its overview in place of its tiles. */
  static FAR = 0.25;
  /** How many pixels a press may drift and still be a click. */
  static DRIFT = { mouse: 8, finger: 16 };

  x = 0;
  y = 0;
  scale = 1;
  /** Whether the last press was a pan or a pinch, and so no click. */
  dragged = false;
  /** @type {Map<number, Point>} */
  pointers = new Map();
  pressedAt = { x: 0, y: 0 };
  sharpAt = 0;
  resting = 0;

  /**
   * @param {HTMLElement} frame
   * @param {HTMLElement} sheet
   */
  constructor(frame, sheet) {
    const { width, height } = one(":scope > svg", SVGSVGElement, sheet).viewBox.baseVal;
    this.frame = frame;
    this.sheet = sheet;
    this.width = width;
    this.height = height;
    frame.classList.add("live");
    frame.scrollTo(0, 0);
    sheet.style.width = `${width}px`;
    frame.addEventListener("pointerdown", (event) => this.press(event));
    addEventListener("pointermove", (event) => this.drag(event));
    addEventListener("pointerup", (event) => this.pointers.delete(event.pointerId));
    addEventListener("pointercancel", (event) => this.pointers.delete(event.pointerId));
    frame.addEventListener("wheel", (event) => this.wheel(event), { passive: false });
    frame.addEventListener("dragstart", (event) => event.preventDefault());
    new ResizeObserver(() => this.draw()).observe(frame);
  }

  get wholeScale() {
    return Math.min(this.frame.clientWidth / this.width, this.frame.clientHeight / this.height, Viewport.NEAREST);
  }

  get middle() {
    return { x: this.frame.clientWidth / 2, y: this.frame.clientHeight / 2 };
  }

  /**
   * Pixels from the frame's corner.
   * @param {MouseEvent} event
   */
  within(event) {
    const { left, top } = this.frame.getBoundingClientRect();
    return { x: event.clientX - left, y: event.clientY - top };
  }

  /**
   * The point of the drawing that lies under a point of the frame.
   * @param {Point} point
   */
  under({ x, y }) {
    return { x: (x - this.x) / this.scale, y: (y - this.y) / this.scale };
  }

  /** @param {PointerEvent} event */
  press(event) {
    if (event.button) return;
    this.dragged = this.pointers.size > 0;
    this.pressedAt = this.within(event);
    this.pointers.set(event.pointerId, this.pressedAt);
  }

  /** @param {PointerEvent} event */
  drag(event) {
    const was = this.pointers.get(event.pointerId);
    if (!was) return;
    const now = this.within(event);
    const other = [...this.pointers.values()].find((point) => point !== was);
    this.pointers.set(event.pointerId, now);
    this.dragged ||= apart(this.pressedAt, now) > Viewport.DRIFT[event.pointerType === "mouse" ? "mouse" : "finger"];
    this.x += (now.x - was.x) / this.pointers.size;
    this.y += (now.y - was.y) / this.pointers.size;
    if (other)
      this.zoom(apart(now, other) / apart(was, other) || 1, { x: (now.x + other.x) / 2, y: (now.y + other.y) / 2 });
    else this.draw();
  }

  /** @param {WheelEvent} event */
  wheel(event) {
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode ? 30 : event.ctrlKey ? 5 : 1);
    this.zoom(Math.exp(-Math.max(-150, Math.min(150, pixels)) / 400), this.within(event));
  }

  /** @param {number} factor */
  zoom(factor, { x, y } = this.middle) {
    const scale = Math.max(this.wholeScale, Math.min(Viewport.NEAREST, this.scale * factor));
    this.x = x - ((x - this.x) * scale) / this.scale;
    this.y = y - ((y - this.y) * scale) / this.scale;
    this.scale = scale;
    this.draw();
  }

  /** @param {Point} point */
  centre({ x, y }, scale = this.scale) {
    this.scale = Math.max(this.wholeScale, scale);
    this.x = this.middle.x - x * this.scale;
    this.y = this.middle.y - y * this.scale;
    this.draw();
  }

  /**
   * Brings all the points into the frame, drawing back if it has to.
   * @param {Point[]} points
   * @param {number} margin
   */
  include(points, margin) {
    const [across, down] = [points.map(({ x }) => x), points.map(({ y }) => y)].map(
      (places) => (Math.max(...places) - Math.min(...places) + 2 * margin) * this.scale,
    );
    this.zoom(Math.min(1, this.frame.clientWidth / across, this.frame.clientHeight / down));
    for (const point of points) this.reveal(point, margin);
  }

  /**
   * Pans no further than it takes to have a point `margin` units inside the frame.
   * @param {Point} point
   * @param {number} margin
   */
  reveal({ x, y }, margin) {
    const [least, across, down] = [margin * this.scale, this.frame.clientWidth, this.frame.clientHeight];
    this.x = Math.max(least - x * this.scale, Math.min(across - least - x * this.scale, this.x));
    this.y = Math.max(least - y * this.scale, Math.min(down - least - y * this.scale, this.y));
    this.draw();
  }

  draw() {
    /** @type {(at: number, spare: number) => number} */
    const held = (at, spare) => (spare > 0 ? spare / 2 : Math.max(spare, Math.min(0, at)));
    this.x = held(this.x, this.frame.clientWidth - this.width * this.scale);
    this.y = held(this.y, this.frame.clientHeight - this.height * this.scale);
    this.sheet.style.transform = `translate(${this.x}px, ${this.y}px) scale(${this.scale})`;
    this.sheet.classList.toggle("far", this.scale < Viewport.FAR);
    clearTimeout(this.resting);
    // Drawing far back with the old picture would have the browser draw the whole of a large map in close detail.
    if (this.scale < this.sharpAt / 2) this.sharpen();
    else if (this.scale !== this.sharpAt) this.resting = setTimeout(() => this.sharpen(), 200);
  }

  /** The browser slides and stretches a picture of the sheet, and draws a new one only when `will-change` is lifted. */
  sharpen() {
    this.sharpAt = this.scale;
    this.sheet.style.willChange = "auto";
    requestAnimationFrame(() => requestAnimationFrame(() => this.sheet.style.setProperty("will-change", "transform")));
  }
}
