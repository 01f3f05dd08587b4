/** A cut text must still show this many characters. */
const fewest = 10;

/**
 * Each text that a box cuts to less than can be recognised, as "what is seen|what is not". A title must be whole,
 * except on a page for playing, where it has two lines. So must a short text with a figure.
 * What can be scrolled to is not cut.
 */
export const clippedTexts = (page) =>
  page.locator('body').evaluate((body, least) => {
    const document = body.ownerDocument;
    const styleOf = (element) => document.defaultView.getComputedStyle(element);
    function cutters(element) {
      if (element === body) return [];
      const { overflowX } = styleOf(element);
      if (overflowX === 'auto' || overflowX === 'scroll') return [];
      const own = overflowX === 'visible' ? [] : [element.getBoundingClientRect()];
      return [...own, ...cutters(element.parentElement)];
    }
    const found = [];
    const texts = document.createTreeWalker(body, document.defaultView.NodeFilter.SHOW_TEXT);
    for (let node = texts.nextNode(); node; node = texts.nextNode()) {
      const { parentElement: element, data: text } = node;
      if (element.closest('.spoken, svg, select, textarea')) continue;
      if (!element.checkVisibility({ visibilityProperty: true })) continue;
      const boxes = cutters(element);
      const range = document.createRange();
      const isSeen = (index) => {
        range.setStart(node, index);
        range.setEnd(node, index + 1);
        const { left, right, top, height, width } = range.getBoundingClientRect();
        const middle = top + height / 2;
        const holds = (box) =>
          left >= box.left - 1 && right <= box.right + 1 && middle >= box.top && middle <= box.bottom;
        return width === 0 || boxes.every(holds);
      };
      let seen = 0;
      while (seen < text.length && isSeen(seen)) seen++;
      const isTitle = element.closest('h1');
      const isFigure = /\d/.test(text) && text.length <= 2.5 * least;
      const isWhole = isTitle ? !element.closest('[data-full-screen]') : isFigure;
      const needed = isWhole ? text.length : isTitle ? 2 * least : least;
      if (text.slice(seen).trim() && seen < needed) found.push(`${text.slice(0, seen)}|${text.slice(seen)}`);
    }
    return found;
  }, fewest);
