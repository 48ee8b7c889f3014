// Pans and zooms a sheet of stacked SVGs within a frame, by mouse, wheel and touch. `scale` is pixels to a unit of the drawing.
class Viewport {
  static NEAREST = 3;
  static SLOP = 5;

  constructor(frame, sheet) {
    const { width, height } = sheet.firstElementChild.viewBox.baseVal;
    Object.assign(this, { frame, sheet, width, height, x: 0, y: 0, scale: 1, pointers: new Map(), travelled: 0 });
    frame.classList.add("live");
    sheet.style.width = `${width}px`;
    frame.addEventListener("pointerdown", (event) => this.press(event));
    addEventListener("pointermove", (event) => this.drag(event));
    for (const end of ["pointerup", "pointercancel"]) {
      addEventListener(end, (event) => this.pointers.delete(event.pointerId));
    }
    frame.addEventListener("wheel", (event) => this.wheel(event), { passive: false });
    frame.addEventListener("dragstart", (event) => event.preventDefault());
    new ResizeObserver(() => this.draw()).observe(frame);
  }

  // Whether the last press was a pan or a pinch, and so no click.
  get dragged() {
    return this.travelled > Viewport.SLOP;
  }

  get wholeScale() {
    return Math.min(this.frame.clientWidth / this.width, this.frame.clientHeight / this.height, Viewport.NEAREST);
  }

  within(event) {
    const { left, top } = this.frame.getBoundingClientRect();
    return [event.clientX - left, event.clientY - top];
  }

  press(event) {
    if (event.button) return;
    if (!this.pointers.size) this.travelled = 0;
    this.pointers.set(event.pointerId, this.within(event));
  }

  drag(event) {
    const was = this.pointers.get(event.pointerId);
    if (!was) return;
    const now = this.within(event);
    const other = [...this.pointers.values()].find((point) => point !== was);
    const apart = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);
    this.pointers.set(event.pointerId, now);
    this.travelled += apart(was, now);
    this.x += (now[0] - was[0]) / this.pointers.size;
    this.y += (now[1] - was[1]) / this.pointers.size;
    if (other) this.zoom(apart(now, other) / apart(was, other) || 1, now.map((n, axis) => (n + other[axis]) / 2));
    else this.draw();
  }

  wheel(event) {
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode ? 30 : event.ctrlKey ? 5 : 1);
    this.zoom(Math.exp(-Math.max(-150, Math.min(150, pixels)) / 400), this.within(event));
  }

  zoom(factor, [x, y] = [this.frame.clientWidth / 2, this.frame.clientHeight / 2]) {
    const scale = Math.max(this.wholeScale, Math.min(Viewport.NEAREST, this.scale * factor));
    this.x = x - (x - this.x) * scale / this.scale;
    this.y = y - (y - this.y) * scale / this.scale;
    this.scale = scale;
    this.draw();
  }

  centre({ x, y }, scale = this.scale) {
    this.scale = Math.max(this.wholeScale, scale);
    this.x = this.frame.clientWidth / 2 - x * this.scale;
    this.y = this.frame.clientHeight / 2 - y * this.scale;
    this.draw();
  }

  // Brings all the points into the frame, drawing back if it has to.
  include(points, margin) {
    const [across, down] = ["x", "y"].map((axis) => {
      const places = points.map((point) => point[axis]);
      return Math.max(...places) - Math.min(...places) + 2 * margin;
    });
    this.zoom(Math.min(1, this.frame.clientWidth / across / this.scale, this.frame.clientHeight / down / this.scale));
    for (const point of points) this.reveal(point, margin);
  }

  // Pans no further than it takes to have a point `margin` units inside the frame.
  reveal({ x, y }, margin) {
    const [least, across, down] = [margin * this.scale, this.frame.clientWidth, this.frame.clientHeight];
    this.x = Math.max(least - x * this.scale, Math.min(across - least - x * this.scale, this.x));
    this.y = Math.max(least - y * this.scale, Math.min(down - least - y * this.scale, this.y));
    this.draw();
  }

  draw() {
    const held = (at, spare) => spare > 0 ? spare / 2 : Math.max(spare, Math.min(0, at));
    this.x = held(this.x, this.frame.clientWidth - this.width * this.scale);
    this.y = held(this.y, this.frame.clientHeight - this.height * this.scale);
    this.sheet.style.transform = `translate(${this.x}px, ${this.y}px) scale(${this.scale})`;
    clearTimeout(this.resting);
    // Drawing far back with the old picture would have the browser draw the whole of a large map in close detail.
    if (this.scale < this.sharpAt / 2) this.sharpen();
    else if (this.scale !== this.sharpAt) this.resting = setTimeout(() => this.sharpen(), 200);
  }

  // The browser slides and stretches a picture of the sheet, and draws a new one only when `will-change` is lifted.
  sharpen() {
    this.sharpAt = this.scale;
    this.sheet.style.willChange = "auto";
    requestAnimationFrame(() => requestAnimationFrame(() => this.sheet.style.willChange = "transform"));
  }
}
