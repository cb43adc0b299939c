// The page is described afresh for every view, and only what differs is changed, so that focus, a tap
// under way and animations all survive. A string is only ever set as text.

/**
 * @typedef {object} Description
 * @property {string} tag
 * @property {Props} props
 * @property {Child[]} children
 *
 * @typedef {Description | string | number | false | null | undefined | Children} Child
 * @typedef {Child[]} Children
 *
 * Attributes, and besides them: `key` tells siblings apart, `vars` are CSS variables, `enter` is called
 * with a new element once it is in the page, and `on...` are event handlers. `means` is whatever else
 * decides what a tap on a control does, beyond its label: see aim.js.
 * @typedef {{key?: string | number, vars?: Record<string, string | number>,
 *   enter?: (element: HTMLElement) => void} & Record<string, any>} Props
 */

const SVG_TAGS = new Set(["svg", "path", "circle"]);
const NOT_ATTRIBUTES = new Set(["key", "enter", "means", "selector"]);

/** @type {WeakMap<Node, {identity: string, props: Props}>} */
const drawn = new WeakMap();

/**
 * @param {string} selector A tag and its classes: `p.note`, or `.note` for a div.
 * @param {Props} props
 * @param {Child[]} children
 * @returns {Description}
 */
export function h(selector, props = {}, ...children) {
  const [tag, ...names] = selector.split(".");
  const flags = Object.entries(props.class ?? {}).flatMap(([name, isOn]) => (isOn ? [name] : []));
  return {
    tag: tag || "div",
    props: { ...props, class: [...names, ...flags].join(" "), selector },
    children,
  };
}

/** @param {Element} element */
export const propsOf = (element) => drawn.get(element)?.props ?? {};

/**
 * Make the parent's children match.
 * @param {Element} parent
 * @param {Child} children
 */
export function patch(parent, children) {
  /** @type {(() => void)[]} */
  const entrances = [];
  patchChildren(parent, [children], entrances);
  for (const enter of entrances) enter();
}

/**
 * @param {Child[]} children
 * @returns {(Description | string)[]}
 */
function flatten(children) {
  return children.flatMap((child) => {
    if (Array.isArray(child)) return flatten(child);
    if (typeof child === "number") return [String(child)];
    return child ? [child] : [];
  });
}

/**
 * @param {Element} parent
 * @param {Child[]} children
 * @param {(() => void)[]} entrances
 */
function patchChildren(parent, children, entrances) {
  const spare = [...parent.childNodes];
  const nodes = flatten(children).map((child) => {
    const isText = typeof child === "string";
    const identity = isText ? "text" : `${child.props.selector} ${child.props.key ?? ""}`;
    const index = spare.findIndex((node) => drawn.get(node)?.identity === identity);
    const [old] = index < 0 ? [] : spare.splice(index, 1);
    if (isText) {
      const text = old ?? document.createTextNode(child);
      if (text.nodeValue !== child) text.nodeValue = child;
      drawn.set(text, { identity, props: {} });
      return text;
    }
    const element = /** @type {HTMLElement} */ (old ?? create(child.tag));
    update(element, propsOf(element), child.props);
    drawn.set(element, { identity, props: child.props });
    patchChildren(element, child.children, entrances);
    if (!old && child.props.enter) entrances.push(() => child.props.enter?.(element));
    return element;
  });
  for (const node of spare) node.remove();
  let next = parent.firstChild;
  for (const node of nodes) {
    if (node === next) next = node.nextSibling;
    else parent.insertBefore(node, next);
  }
}

/** @param {string} tag */
function create(tag) {
  return SVG_TAGS.has(tag)
    ? document.createElementNS("http://www.w3.org/2000/svg", tag)
    : document.createElement(tag);
}

/**
 * @param {HTMLElement} element
 * @param {Props} old
 * @param {Props} props
 */
function update(element, old, props) {
  for (const name of Object.keys({ ...old, ...props })) {
    const value = props[name];
    if (value === old[name] || NOT_ATTRIBUTES.has(name)) continue;
    if (name === "vars") {
      for (const variable of Object.keys({ ...old.vars, ...value })) {
        const next = value?.[variable];
        if (next !== old.vars?.[variable]) element.style.setProperty(`--${variable}`, String(next ?? ""));
      }
    } else if (name === "value" && element instanceof HTMLInputElement) {
      if (element.value !== value) element.value = value; // setting it would move the caret
    } else if (name.startsWith("on")) {
      Reflect.set(element, name, value || null);
    } else if (value === false || value === null || value === undefined) {
      element.removeAttribute(name);
    } else {
      element.setAttribute(name, value === true ? "" : value);
    }
  }
}
