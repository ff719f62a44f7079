import { SEATS } from '../../cards/board';
import type { Seat } from '../../engine/game';
import { isArea, type Laid, type Zone } from '../board';
import { move } from '../piles';
import type { Play } from '../play';
import { groupOf, rootOf, type Standing, type Survey, withSetCards } from '../standing';

export function setRoll(laid: Laid, rolled: boolean): void {
  if (rolled) laid.rolled = true;
  else delete laid.rolled;
}

/** gwar.set-group */
export function turnGroup(survey: Survey, card: Standing, rolled: boolean): void {
  for (const { laid } of groupOf(survey, card)) setRoll(laid, rolled);
}

/** Whole Set Groups go to another area, behind any Units that are there. A `taker` gains control of them. */
export function moveGroups(play: Play, survey: Survey, cards: Standing[], zone: Zone, taker?: Seat): void {
  const members = cards.flatMap((card) => {
    const root = rootOf(survey, card);
    return withSetCards(survey, root).map(({ laid, holder }) => ({
      laid,
      holder: holder === root.holder ? (taker ?? holder) : holder,
    }));
  });
  for (const holder of SEATS) {
    const own = members.filter((member) => member.holder === holder).map(({ laid }) => laid);
    for (const laid of move(play, own, { zone, holder }, null)) if (isArea(zone)) laid.wentOut = true;
  }
}
