// A press often puts another button under the finger or the focus: a dialog opens or closes, or the next prompt or page
// comes. A double tap, a second Enter or a held key would then answer something that nobody has read. This file ignores
// those.

/** A second press within this time counts as a repeat of the first. */
export const REPEAT_MS = 600;
/** In pixels: how far apart the taps of a double tap may be. The larger limit holds within the first tap's control. */
const SAME_SPOT = 12;
const SAME_CONTROL = 56;
/** In sessionStorage: where a link was pressed, for the page that it opens. */
const LINK_PRESS_KEY = 'twoply:link-press';

interface Press {
  /** Missing for a press on the page before this one. */
  readonly control?: Element;
  /** A button that has changed its text is another button to the user. */
  readonly text: string | null;
  readonly box: Pick<DOMRect, 'left' | 'right' | 'top' | 'bottom'>;
  readonly at: number;
  /** Where the pointer was. A press by keyboard has no point. */
  readonly point: { readonly x: number; readonly y: number } | undefined;
}

/** Watches every press inside `root`. Pressing one and the same button again, such as Undo, still works. */
export function ignoreRepeatedPresses(root: Document | ShadowRoot): void {
  const isWholePage = root === document;
  let last = isWholePage ? takeLinkPress() : undefined;

  function onClick(event: MouseEvent): void {
    const press = pressOf(event);
    if (press && last && isRepeat(press, last)) {
      event.stopPropagation();
      event.preventDefault();
      return;
    }
    last = press;
    if (isWholePage && press?.control instanceof HTMLAnchorElement) keepLinkPress(press);
  }

  function onKeyDown(event: KeyboardEvent): void {
    // After any other key, such as Tab or an arrow, the next press is deliberate.
    if (event.key !== 'Enter' && event.key !== ' ') last = undefined;
    if (event.key === 'Enter' && event.repeat && !(event.target instanceof HTMLTextAreaElement)) event.preventDefault();
  }

  function onInput(): void {
    last = undefined;
  }

  root.addEventListener('click', onClick as EventListener, { capture: true });
  root.addEventListener('keydown', onKeyDown as EventListener, { capture: true });
  root.addEventListener('input', onInput, { capture: true });
}

function pressOf({ target, detail, clientX, clientY }: MouseEvent): Press | undefined {
  // A click on the backdrop of a dialog has the dialog itself as its target.
  const control = target instanceof HTMLDialogElement ? target : (target as Element).closest('button, a[href]');
  if (!control) return undefined;
  const point = detail === 0 ? undefined : { x: clientX, y: clientY };
  return { control, text: control.textContent, box: control.getBoundingClientRect(), at: performance.now(), point };
}

function isRepeat(press: Press, last: Press): boolean {
  const { control, point } = press;
  if (press.at - last.at > REPEAT_MS) return false;
  if (control === last.control && press.text === last.text) return false;
  // Quick presses on neighbouring cells are ordinary play. The board has a rule of its own for a repeated move.
  if (control?.closest('[data-cell]') && last.control?.closest('[data-cell]')) return false;
  if (!point || !last.point) return point === last.point;
  const distance = Math.hypot(point.x - last.point.x, point.y - last.point.y);
  const { left, right, top, bottom } = last.box;
  const isOnLastControl = point.x >= left && point.x <= right && point.y >= top && point.y <= bottom;
  return distance < (isOnLastControl ? SAME_CONTROL : SAME_SPOT);
}

function keepLinkPress({ box, point }: Press): void {
  try {
    sessionStorage.setItem(LINK_PRESS_KEY, JSON.stringify({ box, point }));
  } catch {
    // Without storage the link still works, and only the next page's first press goes unguarded.
  }
}

/** The press that opened this page. Its time is 0, since `performance.now()` counts from the navigation. */
function takeLinkPress(): Press | undefined {
  try {
    const kept = sessionStorage.getItem(LINK_PRESS_KEY);
    sessionStorage.removeItem(LINK_PRESS_KEY);
    return kept === null ? undefined : { ...JSON.parse(kept), text: null, at: 0 };
  } catch {
    return undefined;
  }
}
