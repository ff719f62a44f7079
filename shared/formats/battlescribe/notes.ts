import { counted } from '../../skirmish/figures';

const MOST_UNITS_NAMED = 3;
const MOST_ITEMS = 100;
const LONGEST_ITEM = 160;

/** The import report's headings, in its order. */
const TOPICS = {
  unread: 'These units could not be read, and are left out',
  broken: 'These links lead nowhere, and are left out',
  looped: 'These links loop or run too deep, and are not followed',
  modifier: 'These modifiers are not applied',
  hidden: 'The file hides these, so they are left out',
  excess: 'These pass a limit of ours, and are cut to it',
  manual: 'These abilities are not enforced. They are kept as text, to be played in referee mode',
  undesignated: 'These abilities are kept as text too, as we cannot enforce them for the weapons that they name',
  unreadWeapon: 'These weapons are kept as text, as a figure could not be read',
  rule: 'These notes are kept as text',
  ignored: 'These are not understood, and have no effect',
  alias: 'These abilities are played as the book’s ability of another name',
  designated: 'These abilities apply to the first of their named weapons that a unit takes',
  level: 'These abilities come at one level only, and are priced for it',
  once: 'These abilities can be had only once here',
  choice: 'The limits on these choices are not enforced',
  weapon: 'These weapons are read as follows',
  shared: 'These entries hold several things, which share their cost evenly',
  type: 'These units are fielded as follows',
  locations: 'These units give one Armour, which is used for every location',
  launcher: 'These launchers are paid for in the base cost, and need a Newtype pilot',
  faction: 'These units name no faction that we know, so they may join any army',
  name: 'These units are named as follows',
  pilot: 'These picks for a pilot are not known, and are left out',
};

type Topic = keyof typeof TOPICS;

/** Records something that was left out, kept as text or guessed at. */
export type Note = (topic: Topic, what?: string) => void;

function cut(all: string[], most: number, joint: string): string {
  const more = all.length - most;
  return more > 1 ? `${all.slice(0, most).join(joint)} and ${counted(more, 'other')}` : all.join(joint);
}

export class Notes {
  private readonly topics = new Map<string, Map<string, Set<string>>>();

  /** A note that names nothing is about the unit itself. */
  about(unit: string): Note {
    return (topic, what) => {
      const items = this.topics.get(topic) ?? new Map<string, Set<string>>();
      const item = (what ?? unit).slice(0, LONGEST_ITEM);
      const units = items.get(item) ?? new Set<string>();
      if (what !== undefined && unit) units.add(unit.slice(0, LONGEST_ITEM));
      this.topics.set(topic, items.set(item, units));
    };
  }

  /** One for each topic, with each thing once, and the units that have it in brackets. */
  sentences(): string[] {
    return Object.entries(TOPICS).flatMap(([topic, heading]) => {
      const items = [...(this.topics.get(topic) ?? [])].map(([item, units]) =>
        units.size > 0 ? `${item} [${cut([...units], MOST_UNITS_NAMED, ', ')}]` : item,
      );
      return items.length > 0 ? `${heading}: ${cut(items, MOST_ITEMS, '; ')}.` : [];
    });
  }
}
