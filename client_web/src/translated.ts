// Keeps the page true under a browser's "Translate this page".
//
// A translator replaces, reuses, reorders and copies the nodes of a sentence, so Preact's later changes would go to
// nodes that are no longer shown. Whenever Preact changes what an element holds, we put back exactly what it means to be
// there, and the translator takes that as new text. Sentences that have not changed keep their translation.
import { type ComponentChildren, Fragment, h, type Options, options, type VNode } from "preact";
import { ISOLATED } from "./text/isolated.ts";

/**
 * A vnode, with Preact's private names. No public API says what an element should hold, and a translated DOM cannot.
 * So deno.json allows only patches of Preact 11.3: raise that when tests/browser/pages/test_translator.py passes.
 */
interface Drawn {
  type: unknown;
  /** `__P` marks a portal, whose children are not in the element around it. */
  props: { __P?: Element; translate?: boolean };
  /** The parent, to find the sentence around a part that has changed. */
  __: Drawn | null;
  /** The children as they were drawn, to list what an element should hold. */
  __k: (Drawn | null)[] | null;
  /** The DOM node, to put it back. */
  __e: ChildNode;
}

/** Elements that a translator treats as part of the sentence around them. */
const INLINE = /^(a|abbr|b|bdi|code|em|i|kbd|small|span|strong|time)$/;
/** Names, codes and keys. */
const LITERAL = /^(bdi|code|kbd)$/;
/** Figures that tick are kept apart, or their sentence would be translated again each second. */
const FIGURES = /(\d[\d:]*)/;
const TEXT_ONLY = /^(option|text|textarea|title)$/;

const isElement = (vnode: Drawn) => typeof vnode.type === "string";
const isInline = (vnode: Drawn) => isElement(vnode) && INLINE.test(vnode.type as string);
const isPortal = (vnode: Drawn) => !!vnode.props.__P;

function elementAround({ __: parent }: Drawn): Drawn | null {
  return !parent || isElement(parent) ? parent : isPortal(parent) ? null : elementAround(parent);
}

/** The elements and texts directly inside an element, through any components. */
function contents(vnode: Drawn): Drawn[] {
  return (vnode.__k ?? []).flatMap((child) =>
    !child || isPortal(child) ? [] : typeof child.type === "function" ? contents(child) : child
  );
}

/** A text's vnode has no type, and its words are its props. */
const wordsOf = (vnode: Drawn) => vnode.type ? null : String(vnode.props);

function restore(vnode: Drawn): void {
  const element = vnode.__e, meant = contents(vnode);
  const inPlace = (child: Drawn, at: number) => element.childNodes[at] === child.__e;
  const intact = (child: Drawn, at: number) => inPlace(child, at) && child.__e.nodeValue === wordsOf(child);
  if (element.childNodes.length === meant.length && meant.every(intact)) return;
  // What is already in its place stays there, and so keeps its focus.
  for (const node of [...element.childNodes]) if (!meant.some((child) => child.__e === node)) node.remove();
  meant.forEach((child, at) => {
    child.__e.nodeValue = wordsOf(child);
    if (!inPlace(child, at)) element.insertBefore(child.__e, element.childNodes[at] ?? null);
    if (isInline(child)) restore(child);
  });
}

/** Whether a translator may have copied an element, or moved its words into the sentence around it. */
function mayBeReworded(vnode: Drawn): boolean {
  return isInline(vnode) && (vnode.props.translate !== false || !vnode.__e.isConnected);
}

const lastDrawn = new WeakMap<Node, unknown[]>();

function restoreIfChanged(vnode: Drawn): void {
  // NaN equals nothing, for a text that Preact rewrites though it is the same.
  const now = contents(vnode).flatMap((child) => [child.__e, child.type ? null : child.props || NaN]);
  const before = lastDrawn.get(vnode.__e);
  lastDrawn.set(vnode.__e, now);
  if (!before || (before.length === now.length && now.every((part, at) => part === before[at]))) return;
  for (let part: Drawn | null = vnode; part; part = mayBeReworded(part) ? elementAround(part) : null) restore(part);
}

/** Gives each part of a sentence that is to be `kept` an element that translators leave alone. */
function prepared(child: ComponentChildren, kept: RegExp): ComponentChildren {
  // Preact writes these two again at every render, which would undo the translation of their sentence.
  if (child === "" || child === 0) return String(child) || null;
  if (typeof child !== "string" || !kept.test(child)) return child;
  // In one element, so that a flex box does not space out the parts.
  const parts = child.split(kept).map((part, at) => at % 2 ? h("span", { translate: false }, part) : part);
  return h("span", null, parts.filter(Boolean));
}

function prepareChildren({ type, props }: VNode<{ translate?: boolean; role?: string }>): void {
  if (typeof type === "string" ? TEXT_ONLY.test(type) : type !== Fragment) return;
  if (type !== Fragment && LITERAL.test(type as string)) props.translate ??= false;
  if (props.translate === false) return;
  const { children } = props, kept = props.role === "timer" ? FIGURES : ISOLATED;
  props.children = Array.isArray(children) ? children.map((child) => prepared(child, kept)) : prepared(children, kept);
}

/** Preact may place a node beside, or move, one that the translator has taken elsewhere. `restore` then sets the order. */
function forgiveMovedNodes(): void {
  const { insertBefore, moveBefore } = Element.prototype;
  function place<Placed extends Node>(this: Element, node: Placed, next: Node | null): Placed {
    const move = node.parentNode === this && moveBefore || insertBefore;
    move.call(this, node, next?.parentNode === this ? next : null);
    return node;
  }
  Object.assign(Element.prototype, { insertBefore: place }, "moveBefore" in Element.prototype && { moveBefore: place });
}

/** Call before anything is drawn. */
export function surviveTranslators(): void {
  // `__c` is private too. It is the only hook that runs once all nodes are placed, and before any layout effect.
  const hooks = options as Options & { __c?(root: Drawn, queue: unknown): void };
  const { vnode: made, diffed, __c: committed } = hooks;
  const elements: Drawn[] = [];
  hooks.vnode = (vnode) => {
    prepareChildren(vnode);
    made?.(vnode);
  };
  hooks.diffed = (vnode) => {
    if (typeof vnode.type === "string") elements.push(vnode as unknown as Drawn);
    diffed?.(vnode);
  };
  hooks.__c = (root, queue) => {
    for (const element of [...elements.splice(0), elementAround(root)]) if (element?.__e) restoreIfChanged(element);
    committed?.(root, queue);
  };
  forgiveMovedNodes();
}
