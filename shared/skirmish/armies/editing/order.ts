import type { Army } from '../../../formats/army';

/** A unit on its own, or a whole platoon or squadron. */
export interface Block {
  group: string | undefined;
  places: number[];
}

/** The list as it is shown: a group stands together, where its first member is. */
export function blocksOf({ units }: Army): Block[] {
  const blocks: Block[] = [];
  units.forEach(({ group }, place) => {
    const block = group === undefined ? undefined : blocks.find((each) => each.group === group);
    if (block) block.places.push(place);
    else blocks.push({ group, places: [place] });
  });
  return blocks;
}

function stepped<T>(items: T[], from: number, step: number): T[] | undefined {
  const [item, other] = [items[from], items[from + step]];
  return item === undefined || other === undefined ? undefined : items.with(from, other).with(from + step, item);
}

/** One step up or down. At the edge of its group a unit takes the group along. Undefined at the end of the list. */
export function moveUnit(army: Army, place: number, step: -1 | 1): Army | undefined {
  const blocks = blocksOf(army).map(({ places }) => places);
  const home = blocks.findIndex((places) => places.includes(place));
  const fellows = blocks[home] ?? [];
  const within = stepped(fellows, fellows.indexOf(place), step);
  const order = within ? blocks.with(home, within) : stepped(blocks, home, step);
  return order && { ...army, units: order.flat().flatMap((each) => army.units[each] ?? []) };
}
