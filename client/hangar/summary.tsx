import { useMemo, type ComponentType } from 'react';
import { problemsOfMap } from '#shared/campaign/map-check';
import { sum, unique } from '#shared/engine/collections';
import { isRefusal } from '#shared/engine/refusal';
import { checkAnyDeck } from '#shared/formats/any-deck';
import type { Army } from '#shared/formats/army';
import type { CampaignMap } from '#shared/formats/campaign-map';
import { WARS } from '#shared/formats/campaign-terms';
import type { CardList, Deck } from '#shared/formats/cards';
import type { Units } from '#shared/formats/profile';
import type { ScenarioWithMap } from '#shared/formats/scenario';
import { factionName } from '#shared/skirmish/armies/factions';
import { problemsOfDesign } from '#shared/skirmish/armies/guide';
import { musterArmy } from '#shared/skirmish/armies/roster';
import { counted } from '#shared/skirmish/figures';
import { GAME_TYPES } from '#shared/skirmish/victory/game-types';
import { designOf, type FileOf, type Format } from './kinds';
import { useHangar } from './state';

function Verdict({ problems }: { problems: string[] }) {
  if (problems.length === 0) return <span className="good">Legal</span>;
  return (
    <span className="bad" title={problems.join('\n')}>
      {counted(problems.length, 'problem')}
    </span>
  );
}

function ArmySummary({ file: army }: { file: Army }) {
  const stock = useHangar((hangar) => hangar.stock);
  const roster = useMemo(() => musterArmy(army, stock), [army, stock]);
  const points = isRefusal(roster) ? `limit ${army.limit}` : `${roster.points} of ${army.limit}`;
  return (
    <span className="quiet">
      {factionName(army.faction)} · {counted(army.units.length, 'unit')} · {points} points ·{' '}
      <Verdict problems={isRefusal(roster) ? [roster.refused] : roster.problems} />
    </span>
  );
}

function UnitsSummary({ file }: { file: Units }) {
  const design = designOf(file);
  if (design) {
    return (
      <span className="quiet">
        Design · {factionName(design.faction)} ·{' '}
        <Verdict problems={problemsOfDesign(design).filter((problem) => problem !== false)} />
      </span>
    );
  }
  const kind = file.units.some(({ source }) => source) ? 'Import' : 'Designs';
  const factions = unique(file.units.map(({ faction }) => faction));
  const whose = factions.length > 2 ? [counted(factions.length, 'faction')] : factions.map(factionName);
  return <span className="quiet">{[kind, counted(file.units.length, 'profile'), ...whose].join(' · ')}</span>;
}

/** On a narrow card, a line breaks only between facts. */
const unbroken = (fact: string) => fact.replaceAll(' ', '\u00a0');

function ScenarioSummary({ file: { gameType, sides, map } }: { file: ScenarioWithMap }) {
  const size = `${map.table.width} × ${map.table.depth} in`;
  const facts = [GAME_TYPES[gameType].name, counted(sides.length, 'side'), size, counted(map.terrain.length, 'piece')];
  return <span className="quiet">{facts.map(unbroken).join('\u00a0· ')}</span>;
}

function DeckSummary({ file }: { file: Deck }) {
  const stock = useHangar((hangar) => hangar.stock);
  const { size, lines, problems } = checkAnyDeck(file, stock);
  const manual = sum(lines.map(({ card, count }) => (card.manual ? count : 0)));
  return (
    <span className="quiet">
      {counted(size, 'card')} · {manual > 0 && `${manual} manual · `}
      <Verdict problems={problems} />
    </span>
  );
}

function CardListSummary({ file: { cards } }: { file: CardList }) {
  const [manual, scans] = [cards.filter((card) => card.manual).length, cards.filter((card) => card.scan).length];
  const facts = [counted(cards.length, 'card'), manual > 0 && `${manual} manual`, scans > 0 && counted(scans, 'scan')];
  return <span className="quiet">{facts.filter(Boolean).join(' · ')}</span>;
}

function CampaignMapSummary({ file }: { file: CampaignMap }) {
  return (
    <span className="quiet">
      {WARS[file.war].name} · {counted(file.bases.length, 'Base')} · <Verdict problems={problemsOfMap(file)} />
    </span>
  );
}

const SUMMARIES: { [F in Format]: ComponentType<{ file: FileOf<F> }> } = {
  'sortie/army': ArmySummary,
  'sortie/units': UnitsSummary,
  'sortie/scenario': ScenarioSummary,
  'sortie/deck': DeckSummary,
  'sortie/cards': CardListSummary,
  'sortie/campaign-map': CampaignMapSummary,
};

/** An item in one line. */
export function Summary<F extends Format>({ file }: { file: FileOf<F> & { format: F } }) {
  const Line: ComponentType<{ file: FileOf<F> }> = SUMMARIES[file.format as F];
  return <Line file={file} />;
}
