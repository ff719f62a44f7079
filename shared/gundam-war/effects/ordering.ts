import type { Copy } from '../../cards/copy';
import { tell } from '../../cards/play';
import { choice, menu, picking } from '../../cards/prompts';
import { unique } from '../../engine/collections';
import { present } from '../../engine/present';
import type { Board } from '../board';
import { settle } from '../field/destroying';
import { fitting } from '../filters';
import type { Link } from '../link';
import { type Play, type Procedure, resolution, type TriggersFrame, type Vocabulary } from '../play';
import { surveyOf } from '../survey';
import { linkSpeltOut } from '../text/links';
import { outlookOn } from './resolving';

const linkOf = ({ link }: TriggersFrame): Link => present(link, 'an automatic effect');

function candidatesFor(board: Board, link: Link): Copy[] {
  const survey = surveyOf(board);
  return link.aim ? fitting(survey, outlookOn(survey, link), link.aim).map(({ laid }) => laid) : [];
}

function takeUp({ state }: Play, frame: TriggersFrame, index: number): 'aim' {
  frame.link = state[frame.queue].splice(index, 1)[0] ?? null;
  return 'aim';
}

/** The order of abolitions alone changes nothing but the Junkyard's. */
const isWorthOrdering = (play: Play, links: Link[]): boolean =>
  links.length > 1 &&
  (play.asksEverything(play.state.seat) ||
    unique(links.flatMap(({ kind, label }) => (kind === 'abolition' ? [] : label))).length > 1);

/** gwar.r-trigger-order */
export const triggers: Procedure<TriggersFrame> = {
  next(play, frame) {
    if (frame.queue === 'due') settle(play);
    const links = play.state[frame.queue];
    if (links.length === 0) return 'done';
    return isWorthOrdering(play, links) ? 'order' : takeUp(play, frame, 0);
  },

  order: menu<Vocabulary, TriggersFrame>((state, frame) => {
    const links = state[frame.queue];
    const offers = links.map((link, index) => ({
      ...choice<Vocabulary, TriggersFrame>(`${index}`, link.label, (play) => takeUp(play, frame, index)),
      detail: linkSpeltOut(state, link),
    }));
    // A change by agreement may have dealt with them all.
    const moveOn = choice<Vocabulary, TriggersFrame>('0', 'Go on', () => 'next');
    const question = 'These happen together. Choose the one to resolve next.';
    return { seat: state.seat, kind: 'order', question, offers: offers.length > 0 ? offers : [moveOn] };
  }),

  aim({ state }, frame) {
    const link = linkOf(frame);
    if (!link.aim) return 'place';
    const candidates = candidatesFor(state, link);
    if (candidates.length > (link.optional ? 0 : 1)) return 'target';
    link.targets = candidates.map(({ id }) => id);
    return 'place';
  },

  target: picking<Vocabulary, TriggersFrame, Copy>((state, frame) => {
    const link = linkOf(frame);
    return {
      seat: link.seat,
      kind: 'target',
      question: `Pick a target for ${link.label}${link.optional ? ', or none' : ''}. ${linkSpeltOut(state, link)}`,
      among: candidatesFor(state, link),
      least: link.optional ? 0 : 1,
      most: link.aim?.upTo ?? 1,
      take(_, picked) {
        link.targets = picked.map(({ id }) => id);
        return 'place';
      },
    };
  }),

  place(play, frame) {
    const link = linkOf(frame);
    frame.link = null;
    if (link.aim && link.targets.length === 0) return 'next';
    if (frame.queue === 'due') play.call(resolution(link));
    else {
      // The cut resolves from its end, so what is chosen later goes beneath.
      play.state.cut.unshift(link);
      if (link.kind === 'auto')
        tell(play, 'played', link.seat, `${link.label} activates.`, link.from ? [link.from] : []);
    }
    return 'next';
  },
};
