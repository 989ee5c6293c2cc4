/** Where a control has just been tapped, for `TapShield`. */

const DOUBLE_TAP_MS = 500;
const CONTROLS = 'button, a, label, summary';
/**
 * Tiles are tapped in quick succession, and so is a button that says so. A second tap on a face-up
 * tile would put it back.
 */
const EXEMPT = '[data-zone]:not([data-zone=face-up]), [data-repeats]';

class LastTap {
  at = $state.raw<{ x: number; y: number } | null>(null);
  #timer: ReturnType<typeof setTimeout> | undefined;

  note = ({ target, detail, clientX, clientY }: MouseEvent): void => {
    // A click from the keyboard has no count and no place.
    if (!detail || !(target instanceof Element)) return;
    if (!target.closest(CONTROLS) || target.closest(EXEMPT)) return;
    this.at = { x: clientX, y: clientY };
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => (this.at = null), DOUBLE_TAP_MS);
  };
}

export const lastTap = new LastTap();
