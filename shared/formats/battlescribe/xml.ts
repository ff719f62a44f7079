import { type ParserOptions, parseXml, XmlElement, XmlError } from '@rgrove/parse-xml';
import { cachedByIdentity } from '../../engine/collections';
import { refuse, type Refusal } from '../../engine/refusal';

export type Element = XmlElement;

export function readXml(text: string, options?: ParserOptions): Element | Refusal {
  try {
    return parseXml(text.trim(), options).root ?? refuse('The file is empty.');
  } catch (error) {
    if (!(error instanceof XmlError)) return refuse('The file is nested too deeply to be read.');
    const cause = error.message.split(' (line')[0]?.slice(0, 100);
    return refuse(`The file is cut off or damaged: its XML fails on line ${error.line} (${cause}). Download it again.`);
  }
}

export const elementsOf = ({ children }: Element): Element[] => children.filter((node) => node instanceof XmlElement);

/** Links lead to the same element many times over. */
const listsOf = cachedByIdentity((element: Element) =>
  elementsOf(element).map((list) => ({ name: list.name, items: elementsOf(list) })),
);

/** BattleScribe wraps each list in an element of its own, as `<costs><cost/></costs>`. */
export function listed(element: Element, ...names: string[]): Element[] {
  const found: Element[] = [];
  for (const { name, items } of listsOf(element)) if (names.includes(name)) for (const item of items) found.push(item);
  return found;
}

export const attribute = (element: Element, name: string): string => element.attributes[name] ?? '';

export function numberIn(element: Element, name: string, otherwise: number): number {
  const value = Number.parseFloat(attribute(element, name));
  return Number.isFinite(value) ? value : otherwise;
}

/** The element and all below it, without recursion. */
export function everyElement(root: Element): Element[] {
  const found = [root];
  for (const element of found) for (const child of elementsOf(element)) found.push(child);
  return found;
}
