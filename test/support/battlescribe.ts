import { strToU8 } from 'fflate';
import { importFiles } from '#shared/formats/hangar-file';
import { cardStock, catalogue } from '../../server/content';

const escaped = (text) => String(text).replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('"', '&quot;');

export const tag = (name, attributes = {}, ...children) =>
  `<${name}${Object.entries(attributes)
    .map(([key, value]) => ` ${key}="${escaped(value)}"`)
    .join('')}>${children.join('')}</${name}>`;

/** Wraps each child in the list that BattleScribe keeps it in. */
const holding = (name, attributes, children) =>
  tag(
    name,
    attributes,
    ...children.map((child) => {
      const kind = /^<(\w+)/.exec(child)[1];
      return /s$/.test(kind) ? child : tag(kind.replace(/y$/, 'ie') + 's', {}, child);
    }),
  );

export const row = (typeName, name, cells) =>
  holding(
    'profile',
    { id: `row-${name}`, name, typeName },
    Object.entries(cells).map(([column, text]) =>
      tag('characteristic', { name: column, typeId: column }, escaped(text)),
    ),
  );

export const figures = (name, speeds = '4" / 8"', Integrity = 4, Armour = '2 / 5+') =>
  row('Unit', name, { 'Movement/Boost': speeds, Integrity, Armour });

export const gun = (name, cells = {}) =>
  row('Ranged Weapons', name, {
    Class: 'Low Calibre',
    Equip: 'C',
    Tags: '-',
    Reload: 'N/A',
    Shots: 2,
    Acc: '4+',
    Crit: '6',
    Range: '6" - 24"',
    Dam: 1,
    ...cells,
  });

export const skill = (name, Description = 'Something happens.') =>
  row('Abilities', name, { Type: '<Passive>', Description });

const cost = (value) => tag('cost', { name: 'pts', typeId: 'pts', value });
export const limit = (type, value) =>
  tag('constraint', { id: type, type, value, scope: 'parent', field: 'selections' });
export const category = (name) => tag('categoryLink', { name, targetId: name });
export const modifier = (type, field, value, ...conditions) => holding('modifier', { type, field, value }, conditions);

export const entry = (name, points, ...children) =>
  holding('selectionEntry', { id: name, name, type: 'upgrade' }, [cost(points), ...children]);

export const group = (name, ...children) => holding('selectionEntryGroup', { id: `group-${name}`, name }, children);
export const link = (targetId, ...children) => holding('entryLink', { name: targetId, targetId }, children);
export const rowLink = (name, ...children) => holding('infoLink', { name, targetId: `row-${name}` }, children);

export const unit = (name, ...children) => entry(name, 100, figures(name), ...children);

export const system = (...shared) =>
  tag(
    'gameSystem',
    { id: 'test-system', name: 'Mobile Suit Skirmish' },
    tag('sharedSelectionEntries', {}, ...shared.filter((each) => !each.startsWith('<profile'))),
    tag('sharedProfiles', {}, ...shared.filter((each) => each.startsWith('<profile'))),
  );

export const faction = (name, ...children) =>
  holding('catalogue', { id: name, name, gameSystemId: 'test-system' }, children);

/** A roster's cost is for the whole number. */
export const pick = (name, number, points, ...children) =>
  holding('selection', { name, entryId: `link::${name}`, number }, [cost(points), ...children]);

export const roster = (total, picks, game = 'Mobile Suit Skirmish') =>
  holding('roster', { name: 'Night patrol', gameSystemName: game }, [
    cost(total),
    tag('costLimit', { name: 'pts', value: 2000 }),
    holding('force', { catalogueName: 'Principality of Zeon' }, picks),
  ]);

export const importWith = (content, ...files) =>
  importFiles(
    files.map((file, place) => ({ name: `file ${place}`, bytes: typeof file === 'string' ? strToU8(file) : file })),
    { ...cardStock, ...content },
  );

export const imported = (...files) => importWith(catalogue, ...files);
