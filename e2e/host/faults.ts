/** The sizes that every card must fit. */
export const BOXES = [
  [320, 480],
  [360, 560],
  [390, 664],
  [600, 400],
  [844, 390],
  [1280, 640],
];

/** Whatever in the game sticks out of its box, scrolls without cause, or is too small. It runs in the page. */
export function faultsIn(top: HTMLElement) {
  const MAY_SCROLL =
    '[role=log], [data-part=log], [data-part=transcript], [data-part=journal], [data-part=panel]';
  const box = top.parentElement.getBoundingClientRect();
  const isClipped = (element) =>
    element !== top &&
    (getComputedStyle(element).overflowY !== 'visible' || isClipped(element.parentElement));

  return [...top.querySelectorAll('*')].flatMap((element) => {
    const { left, right, top: above, bottom, width, height } = element.getBoundingClientRect();
    const style = getComputedStyle(element);
    if (style.visibility === 'hidden' || width < 2) return [];
    const beyond = Math.max(
      box.left - left,
      right - box.right,
      box.top - above,
      bottom - box.bottom,
    );
    const hasText = [...element.childNodes].some((node) => node.nodeValue?.trim());
    const fontSize = parseFloat(style.fontSize) * (element.getScreenCTM?.().a ?? 1);
    const scrolls = /auto|scroll/.test(style.overflowY) && element.scrollHeight > height + 2;
    const faults = {
      'sticks out': beyond > 1 && !isClipped(element.parentElement),
      scrolls: scrolls && !element.closest(MAY_SCROLL) && !element.querySelector(MAY_SCROLL),
      // The characters of a drawing are not read.
      'small text': hasText && fontSize < 11.9 && !element.matches('.gm-art'),
      'small target': element.matches('button, select') && Math.min(width, height) < 23.9,
    };
    return Object.keys(faults)
      .filter((fault) => faults[fault])
      .map((fault) => `${fault}: ${element.outerHTML.slice(0, 80)}`);
  });
}
