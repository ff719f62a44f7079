import type { GameId } from '#shared/protocol/games';
import { GameLinks } from '../../ui/game-links';
import './new-table.css';

const KINDS = { skirmish: 'Battle', campaign: 'Map war', 'ms-war': 'Cards', 'gundam-war': 'Cards' };

const pageOf = (game: GameId) => ({ href: game === 'skirmish' ? '/new' : `/new/${game}`, kind: KINDS[game] });

export const FormLinks = ({ current }: { current: GameId }) => <GameLinks pageOf={pageOf} current={current} />;
