import type { Place } from '../../cards/moving';
import { reveal, tell } from '../../cards/play';
import type { Destination } from '../../formats/gundam-war/terms';
import { isArea, isField, type Zone } from '../board';
import { addChange, isFull, MOST_CHANGES } from '../field/changes';
import { destroy, save } from '../field/destroying';
import { putOut, setCard, swap } from '../field/entering';
import { moveGroups, turnGroup } from '../field/groups';
import { abolish, send, untarget } from '../field/leaving';
import type { Act, Link } from '../link';
import { modifierInWords, ZONE_NAMES } from '../names';
import type { Play } from '../play';
import { SPECIALS } from '../specials/all';
import { isA, onField, rootOf, setOnto, type Standing, type Survey } from '../standing';
import { standingOf } from '../survey';
import { gainInWords } from '../text/phrases';
import { amountOf } from './on-players';

export type CardAct = Extract<Act, { on: unknown }>;

/** An effect at work on one card. */
interface Touch {
  play: Play;
  survey: Survey;
  card: Standing;
  link: Link;
}

const say = ({ play, card }: Touch, news: string, type: 'changed' | 'damage' = 'changed') =>
  tell(play, type, card.holder, `${card.face.name} ${news}.`, [card.laid]);

const PILES: Record<Exclude<Destination, 'field' | 'home' | 'space' | 'earth'>, Place<Zone> & { told: string }> = {
  hand: { zone: 'hand', told: 'takes * into the hand.' },
  'nation-top': { zone: 'nation', told: 'puts * on top of the Nation.' },
  'nation-bottom': { zone: 'nation', bottom: true, told: 'puts * under the Nation.' },
  lost: { zone: 'lost', told: 'puts * on the Lost Card Pile.' },
  junkyard: { zone: 'junkyard', told: 'puts * in the Junkyard.' },
  removed: { zone: 'removed', told: 'removes * from the game.' },
  hangar: { zone: 'hangar', told: 'puts * in the Hangar.' },
};

/** gwar.zone-owner */
function moveCard(touch: Touch, to: Destination): void {
  const { play, survey, card, link } = touch;
  if (to !== 'field' && to !== 'home' && to !== 'space' && to !== 'earth') {
    const { told, ...place } = PILES[to];
    const holder = to === 'hangar' ? link.seat : card.laid.seat;
    return send(play, survey, card, { ...place, holder }, (what) => told.split('*').join(what));
  }
  const zone = to === 'field' || to === 'home' ? 'disposition' : to;
  const root = rootOf(survey, card);
  const holder = to === 'field' ? link.seat : root.holder;
  if ((isArea(zone) && !isA('unit', root)) || card.zone === 'played') return;
  if (!isField(card.zone)) return putOut(play, survey, card, holder, isArea(zone) ? { area: zone } : {});
  if (root.zone === zone && root.holder === holder) return;
  say({ ...touch, card: root }, holder === root.holder ? `goes to the ${ZONE_NAMES[zone]}` : 'changes sides');
  moveGroups(play, survey, [root], zone, holder);
}

function hurt(touch: Touch, amount: number, pierces: boolean): void {
  const { card, link } = touch;
  const { laid, gains, holder } = card;
  if (!isA('unit', card)) return;
  if (holder !== link.seat && gains.some(({ gain }) => gain.immune === 'effects'))
    return say(touch, 'takes no damage from enemy effects');
  const blocked = pierces ? 0 : Math.min(amount, laid.shield ?? 0);
  if (!pierces) delete laid.shield;
  if (amount > blocked) laid.damage = (laid.damage ?? 0) + amount - blocked;
  say(touch, `takes ${amount - blocked} damage${blocked > 0 ? `, as its shield stops ${blocked}` : ''}`, 'damage');
}

function affectOnField(touch: Touch, act: CardAct): void {
  const { play, survey, card, link } = touch;
  const { laid } = card;
  const source = link.from ? link.label : 'Agreed';
  if ((act.do === 'alter' || act.do === 'coin') && isFull(laid))
    return say(touch, `is unchanged, as a card holds at most ${MOST_CHANGES} changes`);
  switch (act.do) {
    case 'alter':
      addChange(play.state, laid, { gain: act.gain, until: act.lasting ? 'lasting' : 'turn', source });
      return say(touch, `${gainInWords(act.gain)} ${act.lasting ? 'while it stays on the Field' : 'for this turn'}`);
    case 'coin':
      addChange(play.state, laid, { gain: { stats: act.stats }, until: 'lasting', source: 'Coin', coin: true });
      return say(touch, `gets a ${modifierInWords(act.stats)} coin`);
    case 'damage':
    case 'pierce':
      return hurt(touch, amountOf(act.amount, link), act.do === 'pierce');
    case 'shield':
      laid.shield = (laid.shield ?? 0) + act.amount;
      return say(touch, `will take ${laid.shield} less from the next effect that damages it`);
    case 'destroy':
      return destroy(play, survey, card);
    case 'save':
      return save(play, card);
    case 'abolish-destroyed':
      return laid.destroyed && abolish(play, survey, card);
    case 'roll':
    case 'reroll':
      turnGroup(survey, card, act.do === 'roll');
      return say(touch, `is ${act.do}ed`);
    case 'spare':
      laid.spared = true;
      return say(touch, 'will go home without being rolled');
    case 'untarget':
      return untarget(play.state, card.id);
    case 'strip':
      return setOnto(survey, card).forEach((rider) => abolish(play, survey, rider));
    case 'form':
      if (act.form) laid.form = act.form;
      else delete laid.form;
      return say(touch, `becomes ${act.form ? SPECIALS[act.form].form?.name(card.face) : 'itself again'}`);
    case 'swap': {
      const incoming = standingOf(survey, link.self);
      return incoming && swap(play, survey, incoming, card);
    }
  }
}

/** Most effects do nothing to a card that is off the Field. */
export function affectCard(touch: Touch, act: CardAct): void {
  const { play, survey, card, link } = touch;
  if (act.do === 'move') moveCard(touch, act.to);
  else if (act.do === 'reveal') reveal(play, card.holder, [card.laid], 'to everyone');
  else if (act.do === 'set') {
    const self = onField(survey, link.self);
    if (self && card.zone !== 'played') setCard(play, survey, card, link.seat, rootOf(survey, self));
  } else if (isField(card.zone)) affectOnField(touch, act);
}
