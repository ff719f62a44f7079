import { cardsIn, faceOf, nameOf } from '../../cards/board';
import { bare } from '../../cards/copy';
import { narrate } from '../../cards/play';
import { rationOfPlays } from '../../cards/rationing';
import { counted } from '../../engine/words';
import type { Seat } from '../../engine/game';
import { isRefusal, type Refusal, refuse } from '../../engine/refusal';
import type { Card, Deed, Filter } from '../../formats/ms-war-card';
import { allInPlay, type Board, type Laid, type Link } from '../board';
import type { CommandOf } from '../commands';
import { turnCard } from '../effects';
import { fitting, holds } from '../filters';
import { move } from '../moving';
import { type Action, type Intent, intent, type Play } from '../play';
import { selfOf, whyDormant } from '../strength';
import { conditionInWords } from '../text/phrases';
import { pay, whyTooDear } from './action';

/** One way to add to the chain, before its target is picked. */
interface Linking {
  command: CommandOf<'play' | 'activate'>;
  label: string;
  link: Omit<Link, 'target' | 'aim'>;
  aim: Filter | undefined;
  /** Pays for it. */
  begin(play: Play): void;
}

/** A manual card can be activated as often as its player likes, so no rule bounds the chain. */
const MOST_LINKS = 100;

function waysTo(board: Board, { command, label, link, aim, begin }: Linking): Action[] | Refusal {
  if (board.chain.length >= MOST_LINKS) return refuse(`The chain is full: it holds at most ${MOST_LINKS} effects.`);
  const targets = aim ? fitting(board, link.seat, aim) : [null];
  if (targets.length === 0) return refuse('It has no legal target.');
  return targets.map((target) => ({
    command: { ...command, ...(target && { target: target.id }) },
    label: target ? `${label} on ${nameOf(board, target)}` : label,
    links: true,
    take(play) {
      begin(play);
      play.state.chain.push({ ...link, aim: aim ?? null, target: target?.id ?? null });
      const deed = `${command.type}s ${nameOf(board, link.from)}${target ? ` on ${nameOf(board, target)}` : ''}.`;
      narrate(play, 'played', link.seat, deed, target ? [link.from, target] : [link.from]);
    },
  }));
}

const mentionsRebels = ({ target, effects }: Deed): boolean =>
  [target, ...effects.map((effect) => ('on' in effect ? effect.on : undefined))].some(
    (filter) => typeof filter === 'object' && filter.in === 'rebels',
  );

/** mswar.r-rebel-effects. What a manual card mentions is for the players to say. */
const whyKeptOut = ({ fight }: Board, seat: Seat, deeds: Deed[], manual: boolean): Refusal | undefined =>
  fight?.byRebel && fight.against !== seat && !manual && !deeds.some(mentionsRebels)
    ? refuse('In your opponent’s battle with rebels, you may use only cards that mention the Rebel Forces.')
    : undefined;

export const whyUnmet = (board: Board, seat: Seat, needs: Card['requires']): Refusal | undefined =>
  !needs || holds(board, seat, needs) ? undefined : refuse(`It can be used only if ${conditionInWords(needs)}.`);

function eventWays(board: Board, laid: Laid): Action[] | Refusal {
  const { name, cost, keywords, requires, abilities, manual } = faceOf(board, laid);
  const { seat } = laid;
  const deeds = abilities.filter((ability): ability is Deed => ability.when === 'played');
  const due = deeds.filter((deed) => holds(board, seat, deed.if));
  if (keywords.includes('attack') && board.phase !== 'attack')
    return refuse('It can be played only in an Attack Phase.');
  return (
    whyKeptOut(board, seat, deeds, manual) ??
    whyUnmet(board, seat, requires) ??
    whyTooDear(board, seat, cost) ??
    waysTo(board, {
      command: { type: 'play', card: laid.id },
      label: `Play ${name}`,
      link: {
        seat,
        from: bare(laid),
        self: laid.id,
        ability: null,
        effects: due.flatMap(({ effects }) => effects),
        manual,
      },
      aim: due.find(({ target }) => target)?.target,
      begin(play) {
        pay(play, seat, cost);
        move(play, [laid], { zone: 'front' }, null);
      },
    })
  );
}

function abilityWays(
  board: Board,
  seat: Seat,
  laid: Laid,
  deed: Extract<Deed, { when: 'activated' }>,
  ability: number,
) {
  const dormant = whyDormant(board, laid);
  if (dormant) return refuse(dormant);
  if (laid.used?.some((use) => use.ability === ability && use.seat === seat))
    return refuse('It has been used this turn.');
  if (deed.expends && laid.expended) return refuse('It is expended.');
  return (
    whyKeptOut(board, seat, [deed], false) ??
    whyUnmet(board, seat, deed.if) ??
    whyTooDear(board, seat, deed.cost) ??
    waysTo(board, {
      command: { type: 'activate', card: laid.id, ability },
      label: `Activate ${nameOf(board, laid)}${deed.cost > 0 ? ` for ${counted(deed.cost, 'Material')}` : ''}`,
      link: { seat, from: bare(laid), self: selfOf(laid), ability, effects: deed.effects, manual: false },
      aim: deed.target,
      begin(play) {
        pay(play, seat, deed.cost);
        if (deed.expends) turnCard(laid, 'expended');
        laid.used = [...(laid.used ?? []), { ability, seat }];
      },
    })
  );
}

function manualWays(board: Board, seat: Seat, laid: Laid): Action[] | Refusal {
  const { name, keywords } = faceOf(board, laid);
  if (keywords.includes('attack') && board.phase !== 'attack') return refuse('It works only in an Attack Phase.');
  return waysTo(board, {
    command: { type: 'activate', card: laid.id },
    label: `Activate ${name} by hand`,
    link: { seat, from: bare(laid), self: selfOf(laid), ability: null, effects: [], manual: true },
    aim: undefined,
    begin: () => undefined,
  });
}

/** mswar.battlefield-both-sides: either player may use a Battlefield's text. */
export const usableBy = (board: Board, seat: Seat): Laid[] =>
  allInPlay(board).filter((laid) => {
    const { type, manual, abilities } = faceOf(board, laid);
    return (
      (laid.seat === seat || type === 'battlefield') && (manual || abilities.some(({ when }) => when === 'activated'))
    );
  });

/** Events and activations: all that goes on the chain. */
export function linkIntents(board: Board, seat: Seat): Intent[] {
  const events = cardsIn(board, seat, 'hand').filter((laid) => faceOf(board, laid).type === 'event');
  const ration = rationOfPlays();
  const rationed = (ways: Action[] | Refusal) => (isRefusal(ways) ? ways : (ration(ways.length) ?? ways));
  const activations = usableBy(board, seat).flatMap((laid) => {
    const { abilities, manual } = faceOf(board, laid);
    const automatic = abilities.flatMap((deed, index) =>
      deed.when === 'activated' ? [abilityWays(board, seat, laid, deed, index)] : [],
    );
    return [...automatic, ...(manual ? [manualWays(board, seat, laid)] : [])].map((ways) =>
      intent('activate', laid, rationed(ways)),
    );
  });
  return [...events.map((laid) => intent('play', laid, eventWays(board, laid))), ...activations];
}
