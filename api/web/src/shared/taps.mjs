// A double tap acts once. This is JavaScript because /docs, which is not bundled, loads it too.
/* global addEventListener, document, Element */

const DOUBLE_TAP_MS = 500;
/** How far a finger strays between the two taps. */
const DOUBLE_TAP_PX = 32;
const FLASH_MS = 250;

/** A dialog counts, since a tap on its backdrop closes it. */
const CONTROL = 'a, button, summary, label, input, select, textarea, dialog';
/** What is meant to be pressed again and again: fields, toggles and steppers. */
const REPEATABLE = 'label, input, textarea, [aria-pressed], [data-repeats]';

/** @typedef {{control: Element | null, repeats: boolean, x: number, y: number, time: number}} Tap */

/** @param {EventTarget | null} target */
const controlOf = (target) => (target instanceof Element ? target.closest(CONTROL) : null);

/** @param {MouseEvent} event @returns {Tap} */
function tapOf({ target, clientX: x, clientY: y, timeStamp: time }) {
  const control = controlOf(target);
  return { control, repeats: Boolean(control?.matches(REPEATABLE)), x, y, time };
}

/** @param {Tap} first @param {Tap} second */
function isSlip(first, second) {
  const isSoon = second.time - first.time < DOUBLE_TAP_MS;
  const isNear = Math.hypot(second.x - first.x, second.y - first.y) < DOUBLE_TAP_PX;
  if (!isSoon || !isNear || !second.control) return false;
  if (second.control === first.control) return !(first.repeats && second.repeats);
  // A neighbour, such as the next card, is meant, unless the page has changed under the finger.
  return controlOf(document.elementFromPoint(first.x, first.y)) !== first.control;
}

/** @param {Event} event */
function swallow(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}

/** Flashes each control that is tapped, and drops the second tap of a double one. Keys pass. */
export function guardTaps() {
  /** The last tap that was let through. @type {Tap | undefined} */
  let taken;
  let isDropping = false;

  /** A touch sends this too, once it has proved to be a tap. @param {MouseEvent} event */
  function notePress(event) {
    if (event.button !== 0) return;
    const tap = tapOf(event);
    isDropping = taken !== undefined && isSlip(taken, tap);
    if (isDropping) return swallow(event);
    taken = tap;
    if (tap.control?.matches('a, button, summary'))
      tap.control.animate({ filter: 'brightness(0.75)', offset: 0 }, FLASH_MS);
  }

  /** @param {MouseEvent} event */
  function noteClick(event) {
    const isFromKey = event.detail === 0;
    if (isFromKey) return;
    if (isDropping) swallow(event);
    else if (taken) taken.time = event.timeStamp;
    isDropping = false;
  }

  addEventListener('mousedown', notePress, true);
  addEventListener('click', noteClick, true);
}
