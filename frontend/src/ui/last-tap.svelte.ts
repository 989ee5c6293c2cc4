/** Where and when a control was last tapped, for `TapShield`. */

const CONTROLS = 'button, a, label, summary';
/** Tiles are tapped in quick succession, and so is a button that says so. */
const EXEMPT = '[data-zone], [data-repeats]';

class LastTap {
  at = $state.raw<{ x: number; y: number; time: number } | null>(null);

  note = ({ target, detail, clientX, clientY }: MouseEvent): void => {
    // A click from the keyboard has no count and no place.
    if (!detail || !(target instanceof Element)) return;
    if (target.closest(CONTROLS) && !target.closest(EXEMPT))
      this.at = { x: clientX, y: clientY, time: Number(document.timeline.currentTime) };
  };
}

export const lastTap = new LastTap();
