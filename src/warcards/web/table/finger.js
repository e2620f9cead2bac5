// People tap on in one place to hurry the cards. What ends a game must not turn up in that place.

const WOBBLE = 16; // how far a tapping finger strays, in pixels

let finger = { x: -Infinity, y: -Infinity };
addEventListener("pointerdown", ({ clientX, clientY }) => (finger = { x: clientX, y: clientY }), {
  capture: true,
});

/**
 * If a control has just come under the last tap, set `data-dodge` on its box, for which the
 * style sheet puts the control in a second place.
 * @param {Element} control
 * @param {Element} box
 */
export function dodgeFinger(control, box) {
  box.removeAttribute("data-dodge");
  const { left, right, top, bottom } = control.getBoundingClientRect();
  const across = finger.x > left - WOBBLE && finger.x < right + WOBBLE;
  box.toggleAttribute(
    "data-dodge",
    across && finger.y > top - WOBBLE && finger.y < bottom + WOBBLE,
  );
}
