import type { GameId } from '#shared/protocol/games';
import { GameLinks } from '../../ui/game-links';
import './new-table.css';

const pageOf = (game: GameId) =>
  game === 'skirmish' ? { href: '/new', kind: 'Battle' } : { href: `/new/${game}`, kind: 'Cards' };

export const FormLinks = ({ current }: { current: GameId }) => <GameLinks pageOf={pageOf} current={current} />;
