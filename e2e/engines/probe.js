// The first script of every page. It finds things by role and name, and keeps every error.
import { queryAllByRole } from '@testing-library/dom';

/** WebKit's driver does not pass the console on. Session storage outlives a reload. */
function complain(...parts) {
  sessionStorage.complaints = `${sessionStorage.complaints ?? ''}${parts.join(' ')}\n`;
}
console.error = complain;
console.warn = complain;
addEventListener('unhandledrejection', ({ reason }) => complain(reason));
// A file that fails to load is heard only on the way down.
addEventListener('error', ({ message, target }) => complain(message ?? target.outerHTML), true);

function rootIn(id) {
  const place = document.getElementById(id);
  return (place.shadowRoot ?? place).querySelector('.gm-root');
}

function find(id, role, pattern) {
  const root = rootIn(id);
  const name = new RegExp(pattern, 'u');
  const isUsable = (control) =>
    control.checkVisibility({ visibilityProperty: true }) &&
    !control.matches(':disabled, [aria-disabled=true]');
  return root && queryAllByRole(root, role, { name, hidden: true }).find(isUsable);
}

window.probe = {
  rootIn,
  find,
  /** Brings a control into view, and says whether it is at rest with nothing over it. */
  async canReach(...query) {
    const control = find(...query);
    if (!control) return false;
    control.scrollIntoView({ block: 'nearest' });
    const before = control.getBoundingClientRect();
    await new Promise(requestAnimationFrame);
    const { x, y, width, height } = control.getBoundingClientRect();
    const topmost = control.getRootNode().elementFromPoint(x + width / 2, y + height / 2);
    return x === before.x && y === before.y && control.contains(topmost);
  },
};
