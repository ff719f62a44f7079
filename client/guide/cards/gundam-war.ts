import { cardsIn, faceOf, locate } from '#shared/cards/board';
import { bestBy, rankedBy } from '#shared/engine/collections';
import { counted } from '#shared/engine/words';
import { strengthOf } from '#shared/gundam-war/battle/plan';
import { sortieOptions } from '#shared/gundam-war/battle/sortie';
import type { WarPrompt } from '#shared/gundam-war/play';
import { valueOf } from '#shared/gundam-war/standing';
import { surveyOf } from '#shared/gundam-war/survey';
import type { WarView } from '#shared/gundam-war/view';
import { PUPIL } from '../lesson';
import { anyOther, type Course, least, saying, type Tip } from './course';

type Tipster = (view: WarView, prompt: WarPrompt) => Tip;

const mulligan: Tipster = (view, prompt) => {
  const count = cardsIn(view, PUPIL, 'hand').filter((laid) => faceOf(view, laid).type === 'g').length;
  const redraw = count === 0 ? prompt.moves[1]?.command : undefined;
  const advice = redraw ? 'This hand has none, so draw again.' : `This hand has ${counted(count, 'G', 'G')}. Keep it.`;
  return {
    title: 'Your hand',
    text: `G cards give the Nation Power that every other card needs, so a first hand must have some. ${advice}`,
    command: redraw ?? least(prompt),
  };
};

const disposition: Tipster = (view, prompt) => {
  const plays = prompt.moves.flatMap(({ command }) => {
    const laid = command.type === 'play' && command.target === undefined && locate(view, command.card)?.laid;
    return laid ? { command, face: faceOf(view, laid) } : [];
  });
  const byMelee = rankedBy(plays, ({ face }) => valueOf(face.stats?.[0]));
  const [g, unit] = ['g', 'unit'].map((type) => byMelee.find(({ face }) => face.type === type));
  if (g) {
    const text = `The Disposition Phase is for playing cards, and those that you can play glow. You may play one G a turn. ${g.face.name} stays on the Field and gives 1 Nation Power, which is never spent.`;
    return { title: 'Play a G', text, command: g.command };
  }
  if (unit) {
    const text = `You have the Nation Power for ${unit.face.name}, and may play one Unit a turn. Its Resource cost is paid in cards off your Nation. It enters rolled, which is sideways, and stands up in your next turn.`;
    return { title: 'Play a Unit', text, command: unit.command };
  }
  return {
    title: 'Go on',
    text: 'You have no G or Unit that you can play now. A card’s large figure is the Nation Power that it needs in all, and the one under it is how much must be of its colour. Press any card that does not glow to learn why.',
    command: least(prompt),
  };
};

const attack: Tipster = (view, prompt) => {
  const sends = sortieOptions(surveyOf(view), PUPIL).flatMap(({ unit, areas }) =>
    areas.map((area) => ({ command: { type: 'send', card: unit.id, area }, strength: strengthOf([unit]) })),
  );
  const best = bestBy(sends, ({ strength }) => strength);
  const harmless = best?.strength === 0 ? ' Yours has no Melee, so this attack is only practice.' : '';
  return {
    title: 'Attack',
    text: `You may send one squad to Space and one to Earth. A squad’s strength is its first Unit’s Melee plus the others’ Shooting. It strikes whoever defends, or else takes that many cards off the enemy Nation.${harmless}`,
    command: best?.command ?? least(prompt),
  };
};

const TIPS: Partial<Record<WarPrompt['kind'], Tipster>> = {
  mulligan,
  disposition,
  attack,
  priority: saying(
    'Free Timing',
    'Around each step, either player may play a Command or use a card’s text. When both pass, play goes on.',
  ),
  'cut-in': saying(
    'Cutting in',
    'Something is about to happen, and you may cut in with a Command or a text, which would happen first. Pass to let it go ahead.',
  ),
  defend: saying(
    'Defend',
    'You may send upright Units to meet the attackers. A Unit is destroyed by damage equal to its Defence, its third figure. Or let them through, and lose cards from your Nation. Do that for now, and risk no Unit before your first attack.',
  ),
  discard: saying('Discard', 'Discarded cards go to your Junkyard. You choose which.'),
};

export const gundamWarCourse: Course<WarView> = {
  welcome:
    'In Gundam War your deck is your Nation, and you lose when it is empty. Each turn you draw, play cards, and then attack with Units to wear the enemy Nation down. A ring shows what to press next.',
  lookingAhead: 'One G a turn soon gives the power for Units, and a Unit can attack the turn after you play it.',
  farewell:
    'That is the round of Gundam War: a G, a Unit, then battle. Characters are set on Units to add their figures, and each Command names its own moment. The top bar counts both Nations.',
  tipFor: (view, prompt) => (TIPS[prompt.kind] ?? anyOther)(view, prompt),
};
