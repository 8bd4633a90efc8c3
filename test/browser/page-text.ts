// What a page says, and what of it does not fit. These functions run in the page.

/** Everything that a reader sees or a screen reader says, except what is marked as being in another language. */
export function readAllText() {
  const texts = [document.title];
  for (const element of document.body.querySelectorAll('*')) {
    if (element.closest('noscript, script, style, textarea, body [lang], [translate=no]')) continue;
    const own = [...element.childNodes].filter((node) => node.nodeType === Node.TEXT_NODE);
    texts.push(...own.map((node) => node.textContent));
    for (const name of ['aria-label', 'aria-valuetext', 'title', 'placeholder', 'alt']) {
      texts.push(element.getAttribute(name) ?? '');
    }
  }
  return texts;
}

/** The visible texts that leave their control or the window, are cut off, or are broken in the middle of a word. */
export function findOverflow() {
  const TOLERANCE = 2;
  const problems = document.documentElement.scrollWidth > innerWidth ? ['the page scrolls sideways'] : [];
  const root = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document.body;
  const rectsOf = (node, start, end) => {
    const range = new Range();
    range.setStart(node, start);
    range.setEnd(node, end);
    return [...range.getClientRects()].filter(({ width }) => width > 0);
  };

  function whyNotFitting(node) {
    const rects = rectsOf(node, 0, node.length);
    const middle = (rect) => (rect.top + rect.bottom) / 2;
    for (let box = node.parentElement; box; box = box.parentElement) {
      const style = getComputedStyle(box);
      // An ellipsis and a scroll bar are ways of not fitting that were meant.
      if (style.textOverflow === 'ellipsis' || style.webkitLineClamp !== 'none') return undefined;
      if (/auto|scroll/.test(style.overflow) && box.localName !== 'dialog') return undefined;
      const isEdge =
        box.matches('button, .button, .card, .panel, .banner, .player, body') || style.overflow === 'hidden';
      if (!isEdge || style.display === 'contents') continue;
      const { left, right, top, bottom } = box.getBoundingClientRect();
      if (rects.some((rect) => rect.left < left - TOLERANCE || rect.right > right + TOLERANCE)) return 'too wide';
      if (box.localName === 'dialog') return undefined;
      if (rects.some((rect) => middle(rect) < top || middle(rect) > bottom)) return 'too high';
    }
    return undefined;
  }

  function hasBrokenWord(node) {
    if (getComputedStyle(node.parentElement).hyphens === 'auto') return false;
    const words = node.data.matchAll(/[\p{sc=Latin}\p{sc=Cyrillic}\p{sc=Arabic}]+/gu);
    return [...words].some(({ 0: word, index }) => {
      const [first, ...rest] = rectsOf(node, index, index + word.length);
      return rest.some(({ top }) => top >= first.bottom - first.height / 2);
    });
  }

  // Text that is only for screen readers is clipped away.
  const isClipped = (element) =>
    element && (getComputedStyle(element).clipPath !== 'none' || isClipped(element.parentElement));

  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  for (let node = walker.nextNode(); node; node = walker.nextNode()) {
    const element = node.parentElement;
    const isHidden = element.closest('svg, select') || isClipped(element) || !element.checkVisibility();
    if (isHidden || node.data.trim() === '') continue;
    const problem = whyNotFitting(node) ?? (hasBrokenWord(node) ? 'broken' : undefined);
    if (problem) problems.push(`${problem}: ${node.data} (in ${element.localName}.${element.className})`);
  }

  // The text in a closed menu has no rectangle, so the menu is compared with a copy that is as wide as that text.
  for (const select of root.querySelectorAll('select')) {
    if (!select.checkVisibility({ opacityProperty: true })) continue;
    const text = select.selectedOptions[0]?.text ?? '';
    const copy = select.cloneNode();
    copy.append(new Option(text));
    copy.style.cssText = 'position: absolute; width: max-content; max-width: none; min-width: 0';
    select.after(copy);
    const needed = copy.offsetWidth;
    copy.remove();
    if (needed > select.offsetWidth + TOLERANCE) problems.push(`too wide: ${text} (in select)`);
  }
  return problems;
}
