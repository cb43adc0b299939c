// Lists every label in sight that is cut, spills out of its box, overlaps another or is covered.
() => {
  const SLACK = 1; // pixel
  const LONG_NAME = 8; // letters. Only a longer name may end in an ellipsis
  // These lie over the rest on purpose.
  const LAYERS = ".messages, .notice, .choices, .reactions, .reaction, .forehead, .sheet thead, .sheet tfoot, .correction-foot";

  const root = document.querySelector("dialog") ?? document.body;
  const style = (element) => getComputedStyle(element);
  const lineage = (element) => (element === document.documentElement ? [] : [element, ...lineage(element.parentElement)]);
  const isPainted = (element) =>
    style(element).backgroundImage !== "none" || style(element).backgroundColor !== "rgba(0, 0, 0, 0)";
  const isWider = (line, box) => line.left < box.left - SLACK || line.right > box.right + SLACK;
  const isTaller = (line, box) => line.top < box.top - SLACK || line.bottom > box.bottom + SLACK;
  const isSameLayer = (a, b) => a.closest(LAYERS) === b.closest(LAYERS);
  const overlap = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > SLACK &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > SLACK;

  // Without the empty room above and below the letters.
  function linesOf(node) {
    const range = document.createRange();
    range.selectNodeContents(node);
    return [...range.getClientRects()]
      .filter(({ width }) => width > 0)
      .map(({ x, y, width, height }) => new DOMRect(x, y + height * 0.2, width, height * 0.6));
  }

  function labelOf(node) {
    const [element, text] = [node.parentElement, node.data.trim()];
    if (!text || element.closest(".card, .unseen, .reaction, [inert]")) return [];
    if (!element.checkVisibility({ visibilityProperty: true })) return [];
    const isShortened = element.matches(".name, .stem") && text.length > LONG_NAME;
    return { element, text, lines: isShortened ? [shortened(element, linesOf(node)[0])] : linesOf(node) };
  }

  function shortened(name, line) {
    const box = name.getBoundingClientRect();
    const [left, top] = [Math.max(line.left, box.left), Math.max(line.top, box.top)];
    return new DOMRect(left, top, Math.min(line.right, box.right) - left, Math.min(line.bottom, box.bottom) - top);
  }

  function isCut({ element, lines }) {
    let scrolls = false;
    return lineage(element).some((each) => {
      if (style(each).overflowX === "visible") return false;
      const box = each === document.body ? new DOMRect(0, 0, innerWidth, innerHeight) : each.getBoundingClientRect();
      scrolls ||= style(each).overflowY === "auto";
      return lines.some((line) => isWider(line, box) || (!scrolls && isTaller(line, box)));
    });
  }

  // Out of the button, tag or cell that it is written on.
  function spills({ element, lines }) {
    for (const each of lineage(element)) {
      if (style(each).overflowY === "auto") return false;
      const box = each.getBoundingClientRect();
      if (isPainted(each) || each.matches("button, td, th"))
        return lines.some((line) => isWider(line, box) || isTaller(line, box));
      if (style(each).position === "absolute") return false;
    }
  }

  function isCovered({ element, lines }) {
    const points = lines.flatMap(({ left, width, top, height }) =>
      [left + 2, left + width / 2, left + width - 2].map((x) => [x, top + height / 2]),
    );
    return points.some((point) => {
      const pile = document.elementsFromPoint(...point);
      const above = pile.slice(0, Math.max(0, pile.indexOf(element)));
      return above.some((each) => isPainted(each) && isSameLayer(each, element) && !each.contains(element));
    });
  }

  // A line that has been scrolled out of sight overlaps nothing.
  function linesInSight({ element, lines }) {
    const windows = lineage(element).filter((each) => style(each).overflowY === "auto");
    return lines.filter((line) => windows.every((each) => overlap(line, each.getBoundingClientRect())));
  }

  const labels = [];
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) labels.push(...[labelOf(walker.currentNode)].flat());
  for (const label of labels) label.inSight = linesInSight(label);

  const seeThrough = new CSSStyleSheet();
  seeThrough.replaceSync(":not(.confetti, .confetti *) { pointer-events: auto !important }");
  document.adoptedStyleSheets = [seeThrough];
  const faults = labels.flatMap((label, index) => {
    const crossed = labels
      .slice(0, index)
      .filter((other) => isSameLayer(label.element, other.element))
      .filter((other) => label.inSight.some((line) => other.inSight.some((each) => overlap(line, each))));
    return [
      isCut(label) && "is cut",
      spills(label) && "spills",
      isCovered(label) && "is covered",
      ...crossed.map((other) => `overlaps "${other.text}"`),
    ].flatMap((fault) => (fault ? `"${label.text}" ${fault}` : []));
  });
  document.adoptedStyleSheets = [];
  return faults;
};
