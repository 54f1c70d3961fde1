// Dragging one row of a column to another place, by mouse, pen or finger.
//
// The rows are only drawn elsewhere until the drop, because an element that is moved in the document loses the pointer.

/**
 * @param {HTMLElement} handle
 * @param {HTMLElement} row
 * @param {() => HTMLElement[]} movableRows from the top
 * @param {(place: number) => void} drop
 */
export function dragBy(handle, row, movableRows, drop) {
  handle.addEventListener("pointerdown", ({ button, isPrimary, pointerId, pageY: startY }) => {
    const rows = movableRows();
    const start = rows.indexOf(row);
    if (button !== 0 || !isPrimary || start < 0) return;
    const boxes = rows.map((other) => other.getBoundingClientRect());
    const [own, first, last] = [boxes[start], boxes[0], boxes[boxes.length - 1]];
    const pitch = own.height + boxes[1].top - first.bottom;
    const listening = new AbortController();
    let place = start;

    const follow = (/** @type {PointerEvent} */ { pageY }) => {
      const shift = Math.min(Math.max(pageY - startY, first.top - own.top), last.bottom - own.bottom);
      // A row gives way once the nearer edge of the dragged one has passed its middle.
      const isAbove = (/** @type {DOMRect} */ { top, height }, /** @type {number} */ at) =>
        at !== start && top + height / 2 < (at < start ? own.top : own.bottom) + shift;
      place = boxes.filter(isAbove).length;
      for (const [at, other] of rows.entries()) {
        const givesWay = start < at && at <= place ? -pitch : place <= at && at < start ? pitch : 0;
        other.style.translate = `0 ${at === start ? shift : givesWay}px`;
      }
    };
    const end = (/** @type {PointerEvent} */ { type }) => {
      listening.abort();
      row.classList.remove("dragged");
      for (const other of rows) other.style.translate = "";
      if (type === "pointerup" && place !== start) drop(place);
    };
    handle.setPointerCapture(pointerId);
    row.classList.add("dragged");
    handle.addEventListener("pointermove", follow, { signal: listening.signal });
    handle.addEventListener("pointerup", end, { signal: listening.signal });
    handle.addEventListener("lostpointercapture", end, { signal: listening.signal });
  });
}
