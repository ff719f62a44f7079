import { locate, nameOf } from '#shared/cards/board';
import type { Copy } from '#shared/cards/copy';
import type { Card } from '#shared/formats/gundam-war/card';
import { FIELD } from '#shared/gundam-war/board';
import { AREA_NAMES, COLOUR_NAMES, statsInWords, TYPE_NAMES } from '#shared/gundam-war/names';
import { costInWords } from '#shared/gundam-war/text/card-text';
import { gainInWords } from '#shared/gundam-war/text/phrases';
import type { Shown, WarView } from '#shared/gundam-war/view';
import { faceOf } from '../../faces/gundam-war/face-of';
import { keywordNotes } from '../../faces/gundam-war/notes';
import type { Note } from '../../faces/notes';
import { type CardIndex, indexWith } from '../card-index';

function standingNotes(face: Card, { stats, mode, gains }: Shown): Note[] {
  const given = gains.filter(({ gain }) => !(gain.power && face.basic));
  return [
    ...(mode ? [{ term: 'It is now', means: mode }] : []),
    ...(stats && `${stats}` !== `${face.stats}` ? [{ term: 'Its stats are now', means: statsInWords(stats) }] : []),
    ...given.map(({ gain, source }) => ({ term: source, means: `It ${gainInWords(gain)}.` })),
  ];
}

export function indexOf(view: WarView): CardIndex {
  const field = view.sides.flatMap(({ zones }) => FIELD.flatMap((zone) => zones[zone]));
  const standingOf = ({ id }: Copy) => view.standings.find((standing) => standing.id === id);

  function groupNotes({ id }: Copy): Note[] {
    const host = locate(view, locate(view, id)?.laid.setOn)?.laid;
    return [
      ...(host ? [{ term: 'Set on', means: nameOf(view, host) }] : []),
      ...field.filter(({ setOn }) => setOn === id).map((laid) => ({ term: 'Carries', means: nameOf(view, laid) })),
    ];
  }

  return indexWith<Card>(view, {
    faceOf,

    summaryOf(face, copy) {
      const [laid, standing] = [locate(view, copy.id)?.laid, standingOf(copy)];
      const stats = standing ? standing.stats : face.stats;
      return [
        `${COLOUR_NAMES[face.colour]} ${face.kind ?? TYPE_NAMES[face.type]}`,
        !standing && face.cost && `cost ${costInWords(face.cost)}`,
        standing?.mode && `now ${standing.mode}`,
        stats && statsInWords(stats),
        face.terrain.length === 1 && `${face.terrain.map((area) => AREA_NAMES[area])} only`,
        laid?.rolled && 'rolled',
        laid?.damage !== undefined && `${laid.damage} damage`,
        laid?.destroyed && 'destroyed',
        ...(standing?.coins ?? []).map(({ name, count }) => `${count}× ${name} coin`),
        ...groupNotes(copy).map(({ term, means }) => `${term.toLowerCase()} ${means}`),
      ];
    },

    notesOn(face, copy) {
      const standing = standingOf(copy);
      return [
        ...(standing ? standingNotes(face, standing) : []),
        ...groupNotes(copy),
        ...keywordNotes(
          face,
          standing?.keywords.map(({ keyword }) => keyword),
        ),
      ];
    },
  });
}
