import type { GameId } from '#shared/protocol/games';
import { GameLinks } from '../../ui/game-links';
import './new-table.css';

const FORMS = { skirmish: { href: '/new', kind: 'Battle' }, 'ms-war': { href: '/new/cards', kind: 'Cards' } };

export const FormLinks = ({ current }: { current: GameId }) => <GameLinks pages={FORMS} current={current} />;
