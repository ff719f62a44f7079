import { cachedByIdentity, sum, unique } from '../../engine/collections';
import { atMostRows, DEEPEST, type Entry, isPoints, nameOf, type Row, rowOf } from './entry';
import { type Fields, modify } from './modifiers';
import type { Note } from './notes';
import { attribute, type Element, everyElement, listed, numberIn } from './xml';

/** Elements read for one file, counted again for each link that leads to them. */
export const MOST_EXPANDED = 500_000;

const OPTIONS = ['selectionEntries', 'selectionEntryGroups', 'entryLinks'];
const ROWS = ['profiles', 'rules', 'infoGroups', 'infoLinks'];
const OWNED = ['costs', 'constraints', 'categoryLinks', 'modifiers', 'modifierGroups', 'characteristics'];

const weightOf = cachedByIdentity(
  (element: Element) => 1 + element.children.length + listed(element, ...OWNED).flatMap(everyElement).length,
);

export class TooManyLinks extends Error {}

interface Place {
  /** The elements that lead here. */
  path: Element[];
  /** The ids of those, of their categories and of the catalogue. */
  kinds: ReadonlySet<string>;
  group: string;
  note: Note;
}

const fieldsOf = (element: Element): Fields =>
  new Map([
    ['name', nameOf(element)],
    ['hidden', attribute(element, 'hidden')],
  ]);

/** Follows the links within and between the files of one game system. */
export class Links {
  private readonly byId = new Map<string, { element: Element; root: Element }>();
  private expanded = 0;

  constructor(roots: Element[]) {
    for (const root of roots)
      for (const element of everyElement(root)) {
        const id = attribute(element, 'id');
        if (id && !this.byId.has(id)) this.byId.set(id, { element, root });
      }
  }

  /** The name of the file that defines an entry. */
  sourceOf({ id }: Entry): string | undefined {
    const root = this.byId.get(id)?.root;
    return root && nameOf(root);
  }

  /** An element that is no link is its own target. */
  targetOf(element: Element): Element | undefined {
    return element.name.endsWith('Link') ? this.byId.get(attribute(element, 'targetId'))?.element : element;
  }

  /** One entry, or those of a group, or none if it is hidden or cannot be reached. */
  entriesAt(element: Element, catalogue: string, note: Note): Entry[] {
    return this.entries(element, { path: [], kinds: new Set([catalogue]), group: '', note });
  }

  /** The target, and then the link, which adds to it. */
  private layersOf(element: Element, { path, note }: Place): [Element, ...Element[]] | undefined {
    const target = this.targetOf(element);
    const layers = unique([target ?? element, element]);
    this.expanded += sum(layers.map(weightOf));
    if (this.expanded > MOST_EXPANDED) throw new TooManyLinks();
    if (target && !path.includes(target) && path.length < DEEPEST) return [target, ...layers.slice(1)];
    note(target ? 'looped' : 'broken', nameOf(element) || attribute(element, 'targetId'));
    return undefined;
  }

  private rows(element: Element, place: Place): Row[] {
    const layers = this.layersOf(element, place);
    if (!layers) return [];
    const [target] = layers;
    const row = rowOf(target);
    const fields: Fields = new Map([...fieldsOf(target), ...row.cells.map(({ id, text }) => [id, text] as const)]);
    for (const layer of layers) modify(fields, layer, place.kinds, place.note);
    if (fields.get('hidden') === 'true') {
      place.note('hidden', row.name);
      return [];
    }
    if (target.name === 'infoGroup')
      return listed(target, ...ROWS).flatMap((each) => this.rows(each, { ...place, path: [...place.path, target] }));
    const cells = row.cells.map((cell) => ({ ...cell, text: fields.get(cell.id) ?? '' }));
    return [{ ...row, name: fields.get('name') ?? '', cells }];
  }

  private entries(element: Element, above: Place): Entry[] {
    const layers = this.layersOf(element, above);
    if (!layers) return [];
    const [target] = layers;
    const all = (...lists: string[]) => layers.flatMap((layer) => listed(layer, ...lists));
    const id = attribute(target, 'id') || nameOf(target);
    const [costs, categories] = [all('costs').filter(isPoints), all('categoryLinks')];
    const limits = all('constraints').filter((limit) => attribute(limit, 'scope') === 'parent');
    const kinds = new Set([...above.kinds, id, ...categories.map((link) => attribute(link, 'targetId'))]);
    this.expanded += kinds.size;

    const fields = fieldsOf(target);
    if (attribute(element, 'hidden') === 'true') fields.set('hidden', 'true');
    for (const cost of costs) fields.set(attribute(cost, 'typeId'), String(numberIn(cost, 'value', 0)));
    for (const limit of limits) fields.set(attribute(limit, 'id'), attribute(limit, 'value'));
    for (const layer of layers) modify(fields, layer, kinds, above.note);
    const name = fields.get('name') ?? '';
    if (fields.get('hidden') === 'true') {
      above.note('hidden', name);
      return [];
    }

    const bound = (type: string) => {
      const limit = limits.findLast((each) => attribute(each, 'type') === type);
      const value = limit ? Math.floor(Number(fields.get(attribute(limit, 'id')))) : 0;
      return value > 0 ? value : undefined;
    };
    const isGroup = target.name === 'selectionEntryGroup';
    // A list within Mounted Weapons is still of mounted weapons.
    const place = { ...above, path: [...above.path, target], kinds, group: isGroup ? `${above.group} ${name}` : '' };
    const children = all(...OPTIONS).flatMap((option) => this.entries(option, place));
    if (isGroup) {
      const isOurs = /carr.?ed weapons|^shields?$|rank|traits|modifications/i.test(name);
      if (!isOurs && ((bound('max') ?? Infinity) < children.length || bound('min'))) above.note('choice', name);
      return children;
    }
    const [cost] = costs;
    return [
      {
        ...{ id, name, children, group: above.group },
        cost: (cost && Number(fields.get(attribute(cost, 'typeId')))) || 0,
        required: bound('min') !== undefined,
        count: bound('max') ?? bound('min') ?? 1,
        categories: categories.map((link) => nameOf(this.targetOf(link) ?? link)),
        rows: atMostRows(
          all(...ROWS).flatMap((row) => this.rows(row, place)),
          name,
          above.note,
        ),
      },
    ];
  }
}
