import { GUIDE_BINDING } from '../../guide/key';
import { RULES_BINDING } from '../../reference/opening';
import { REPLAY_BINDING, TAKE_BACK_BINDING } from '../../session/history-keys';
import type { Binding } from '../../session/keys';
import { deselect, useCardFocus } from '../focus';
import type { CardGame } from '../game';
import { pressKeyButton } from './key-button';
import { CAMERA_BINDINGS } from '../scene/camera';

function pressButton(key: string, { repeat }: KeyboardEvent): void {
  if (!repeat) pressKeyButton(key === ' ' || key === 'p' ? 'Space' : key);
}

let lastStep: HTMLElement | undefined;

/** Left and right keep to the cards that glow, if any do. */
function stepThroughCards(key: string): void {
  const all = [...document.querySelectorAll<HTMLElement>('.table-list button')];
  const onOffer = [...document.querySelectorAll<HTMLElement>('.answers .card-line')];
  const glowing = onOffer.length > 0 ? onOffer : all.filter(({ dataset }) => dataset.glow);
  const buttons = /left|right/.test(key) && glowing.length > 0 ? glowing : all;
  const from = lastStep ? buttons.indexOf(lastStep) : -1;
  lastStep = /left|up/.test(key) ? buttons.at(Math.max(from, 0) - 1) : buttons[(from + 1) % buttons.length];
  lastStep?.focus();
}

function cancel(): void {
  const { selected, enlarged } = useCardFocus.getState();
  if (selected === null && enlarged === null) useCardFocus.setState({ picked: [], amending: false });
  deselect();
}

export const bindingsFor = ({ presenter: { director }, bindings }: CardGame): Binding[] => [
  { keys: [' ', 'p'], shownAs: 'Space or P', does: 'Pass, confirm, or give the usual answer', act: pressButton },
  { keys: ['n'], does: 'Give the other answer, decline, or finish a manual card', act: pressButton },
  { keys: ['u'], does: 'Pass until something happens', act: pressButton },
  { keys: ['e'], does: 'Pass to the end of the turn', act: pressButton },
  { keys: [...'123456789'], shownAs: '1 to 9', does: 'Choose among the selected card’s moves', act: pressButton },
  {
    keys: ['arrowleft', 'arrowright'],
    shownAs: '← →',
    does: 'Step through the cards that glow',
    act: stepThroughCards,
  },
  { keys: ['arrowup', 'arrowdown'], shownAs: '↑ ↓', does: 'Step through all cards and piles', act: stepThroughCards },
  { keys: ['enter'], shownAs: 'Enter', does: 'Press that card, or skip the animation', act: () => director.skip() },
  { keys: ['escape'], shownAs: 'Esc', does: 'Cancel', act: cancel },
  ...bindings,
  ...CAMERA_BINDINGS,
  TAKE_BACK_BINDING,
  RULES_BINDING,
  GUIDE_BINDING,
  REPLAY_BINDING,
];
