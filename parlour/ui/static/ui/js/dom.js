/**
 * Describe a page with `h`, and `render` changes only what differs. Elements stay in place, so focus,
 * scrolling and half-composed Hangul survive. Text is only ever set as text.
 *
 * Props are attributes, except: `on<event>` listens; `key` names an element among its siblings;
 * `class` may be a list with falsy gaps; `style` is a record of CSS properties; `value` and `checked`
 * set the control's state; `mounted` is called with a new element once it is in the page.
 *
 * @typedef {Record<string, any>} Props
 * @typedef {{tag: string, props: Props, children: (VNode | string)[]}} VNode
 * @typedef {VNode | string | number | boolean | null | undefined | Children} Child
 * @typedef {Child[]} Children
 */

const SVG = "http://www.w3.org/2000/svg";
/** @type {WeakMap<Node, VNode>} */
const drawn = new WeakMap();
/** @type {WeakSet<EventTarget>} */
const composing = new WeakSet();

/**
 * @param {string} selector A tag with its fixed classes, as in `"button.button.primary"`.
 * @param {Props | null} [props]
 * @param {Children} children Booleans, null and undefined are left out.
 * @returns {VNode}
 */
export function h(selector, props, ...children) {
  const [tag, ...classes] = selector.split(".");
  const names = [classes, props?.class].flat().filter(Boolean).join(" ");
  return { tag, props: { ...props, class: names || null }, children: flatten(children) };
}

/**
 * @param {Element} container
 * @param {Children} children
 */
export function render(container, ...children) {
  /** @type {(() => void)[]} */
  const mounts = [];
  const focused = document.activeElement;
  patchChildren(container, flatten(children), mounts);
  // Moving an element among its siblings blurs it.
  if (focused instanceof HTMLElement && focused.isConnected && document.activeElement === document.body) {
    focused.focus({ preventScroll: true });
  }
  for (const mount of mounts) mount();
}

/**
 * The data that a template gave with Django's `json_script` filter.
 * @param {string} id
 * @returns {any}
 */
export function pageData(id) {
  return JSON.parse(byId(id).textContent ?? "null");
}

/** @param {string} id */
export function byId(id) {
  const element = document.getElementById(id);
  if (!element) throw new Error(`The page has no #${id}.`);
  return element;
}

/**
 * @param {Children} children
 * @returns {(VNode | string)[]}
 */
function flatten(children) {
  return children.flatMap((child) => {
    if (Array.isArray(child)) return flatten(child);
    if (child === null || child === undefined || typeof child === "boolean" || child === "") return [];
    return [typeof child === "number" ? String(child) : child];
  });
}

/**
 * Siblings without a key are told apart by their tag and first class.
 * @param {VNode | string | undefined} child
 */
function identity(child) {
  if (typeof child !== "object") return "#text";
  return `${child.tag} ${child.props.key ?? child.props.class?.split(" ")[0] ?? ""}`;
}

/**
 * @param {Element} parent
 * @param {(VNode | string)[]} children
 * @param {(() => void)[]} mounts
 */
function patchChildren(parent, children, mounts) {
  /** @type {Map<string, ChildNode[]>} */
  const spare = new Map();
  for (const node of parent.childNodes) {
    const name = node instanceof Text || drawn.has(node) ? identity(drawn.get(node)) : "#foreign";
    spare.set(name, [...(spare.get(name) ?? []), node]);
  }
  const nodes = children.map((child) => spare.get(identity(child))?.shift() ?? create(parent, child, mounts));
  for (const node of [...spare.values()].flat()) node.remove();
  children.forEach((child, index) => {
    const node = nodes[index];
    if (parent.childNodes[index] !== node) parent.insertBefore(node, parent.childNodes[index] ?? null);
    if (typeof child !== "string") patch(/** @type {HTMLElement} */ (node), child, mounts);
    else if (node.nodeValue !== child) node.nodeValue = child;
  });
}

/**
 * @param {Element} parent
 * @param {VNode | string} child
 * @param {(() => void)[]} mounts
 */
function create(parent, child, mounts) {
  if (typeof child === "string") return document.createTextNode(child);
  const isSvg = child.tag === "svg" || parent.namespaceURI === SVG;
  const element = isSvg ? document.createElementNS(SVG, child.tag) : document.createElement(child.tag);
  if (child.tag === "input" || child.tag === "textarea") {
    element.addEventListener("compositionstart", () => composing.add(element));
    element.addEventListener("compositionend", () => composing.delete(element));
  }
  if (child.props.mounted) mounts.push(() => child.props.mounted(element));
  return element;
}

/**
 * @param {HTMLElement} element
 * @param {VNode} next
 * @param {(() => void)[]} mounts
 */
function patch(element, next, mounts) {
  const before = drawn.get(element)?.props ?? {};
  drawn.set(element, next);
  const { key, mounted, value, checked, style, ...plain } = { ...before, ...next.props };
  for (const name of Object.keys(plain)) {
    if (name.startsWith("on")) element.addEventListener(name.slice(2), dispatch);
    else if (before[name] !== next.props[name]) setAttribute(element, name, next.props[name]);
  }
  for (const name of Object.keys({ ...before.style, ...style })) {
    element.style.setProperty(name, next.props.style?.[name] ?? null);
  }
  patchChildren(element, next.children, mounts);
  // After the children, so that a select has its options.
  const control = /** @type {HTMLInputElement} */ (element);
  if ("checked" in next.props) control.checked = Boolean(checked);
  if ("value" in next.props && !composing.has(control)) {
    const text = String(value ?? "");
    if (next.tag === "option") control.setAttribute("value", text);
    else if (control.value !== text) control.value = text;
  }
}

/** @param {Event} event */
function dispatch(event) {
  drawn.get(/** @type {Node} */ (event.currentTarget))?.props[`on${event.type}`]?.(event);
}

/**
 * @param {Element} element
 * @param {string} name
 * @param {unknown} value
 */
function setAttribute(element, name, value) {
  const isFlag = typeof value === "boolean" && !name.startsWith("aria-");
  if (value === null || value === undefined || (isFlag && !value)) element.removeAttribute(name);
  else element.setAttribute(name, isFlag ? "" : String(value));
}
