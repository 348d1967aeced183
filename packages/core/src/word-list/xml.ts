import { parse, type TNode } from 'txml/txml';
import { refuse } from './decode.js';

/** A document's root element. */
export function parseXml(xml: string): TNode | undefined {
  try {
    const nodes = parse(xml, { decodeEntities: true, selfClosingTags: [] });
    return nodes.filter(isElement).find(({ tagName }) => !tagName.startsWith('?'));
  } catch {
    refuse('This file is XML, but is damaged.');
  }
}

function isElement(node: TNode | string): node is TNode {
  return typeof node !== 'string';
}

/** The elements at the end of a path of names, whatever their namespaces. */
export function elementsAt(root: TNode | undefined, ...path: string[]): TNode[] {
  return path.reduce(
    (parents, name) =>
      parents
        .flatMap(({ children }) => children.filter(isElement))
        .filter(({ tagName }) => tagName === name || tagName.endsWith(`:${name}`)),
    root ? [root] : [],
  );
}

export function textIn(element: TNode | undefined): string {
  return element?.children.filter((node) => typeof node === 'string').join('') ?? '';
}
