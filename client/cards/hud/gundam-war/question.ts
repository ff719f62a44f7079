import { faceOf, locate } from '#shared/cards/board';
import type { CopyId } from '#shared/cards/copy';
import { type Area, AREAS } from '#shared/formats/gundam-war/terms';
import { FIELD } from '#shared/gundam-war/board';
import { AREA_NAMES } from '#shared/gundam-war/names';
import type { WarPrompt } from '#shared/gundam-war/play';
import type { CardCommand, CardMove, Landing, Question } from '../../focus';
import { type Draft, type DraftedView, occasionOf, useSortie, withUnitAt } from './drafting';

/** It changes the draft, and goes to no server. A "send" is plain enough for one click. */
interface Redraft extends CardCommand {
  type: 'send' | 'shift';
  card: CopyId;
  area: Area | null;
  place?: number;
}

const isRedraft = (command: CardCommand): command is Redraft => command.type === 'send' || command.type === 'shift';

const offer = (label: string, command: Redraft): CardMove => ({ command, label });

function movesFor({ sortie, options }: Draft): CardMove[] {
  return options.flatMap(({ id: card, areas }) => {
    const now = AREAS.find((area) => sortie[area].includes(card));
    const sends = areas
      .filter((area) => area !== now)
      .map((area) => offer(`Send to ${AREA_NAMES[area]}`, { type: now ? 'shift' : 'send', card, area }));
    if (!now) return sends;
    const place = sortie[now].indexOf(card);
    const shift = (label: string, to: number) => offer(label, { type: 'shift', card, area: now, place: to });
    return [
      ...(place > 0 ? [shift('Make it the head', 0)] : []),
      ...(place > 1 ? [shift('Move it forward', place - 1)] : []),
      ...(place < sortie[now].length - 1 ? [shift('Move it back', place + 1)] : []),
      ...sends,
      offer('Keep it at home', { type: 'shift', card, area: null }),
    ];
  });
}

/** Either side's half of a Battle Area will do. Anywhere else is home. */
function redraftAt({ sortie }: Draft, card: CopyId, { seat, zone, after }: Landing, own: number): Redraft {
  const area = AREAS.find((each) => each === zone) ?? null;
  const ahead = area && seat === own ? sortie[area].filter((id) => id !== card && after.includes(id)) : null;
  return { type: 'shift', card, area, ...(ahead && { place: ahead.length }) };
}

/** The card that this one is set on, or else the first that is set on it. */
function partnerIn(view: DraftedView, id: CopyId): CopyId | undefined {
  const field = view.sides.flatMap(({ zones }) => FIELD.flatMap((zone) => zones[zone]));
  return locate(view, id)?.laid.setOn ?? field.find(({ setOn }) => setOn === id)?.id;
}

function spendsX(view: DraftedView, id: CopyId): boolean {
  const laid = locate(view, id)?.laid;
  return laid !== undefined && laid.card !== null && faceOf(view, laid).cost?.resource === 'X';
}

export function questionOf(view: DraftedView, prompt: WarPrompt, answer: Question['answer']): Question {
  const { draft } = view;
  const usual = {
    plain: ['play', 'send'],
    partnerOf: (id: CopyId) => partnerIn(view, id),
    spendsX: (id: CopyId) => spendsX(view, id),
    byHand: prompt.kind === 'manual',
  };
  if (!draft) return { ...usual, prompt, answer };
  return {
    ...usual,
    prompt: { ...prompt, moves: movesFor(draft) },
    commandAt: (card, landing) => redraftAt(draft, card, landing, prompt.seat),
    answer(command) {
      if (command.type === 'pass') useSortie.setState({ occasion: null });
      if (!isRedraft(command)) return answer(command);
      const sortie = withUnitAt(draft.sortie, command.card, command.area, command.place);
      useSortie.setState({ occasion: occasionOf(view), sortie });
    },
  };
}
