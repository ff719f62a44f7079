import { Chance } from '#models/scenery/chance';
import type { Card, Effect } from '#shared/formats/ms-war-card';
import type { Art, Machine, Motif } from '../art/art';
import { bodyNamed, settingNamed } from '../art/hints';
import { actionBy, bareName, placeNamed } from '../art/subjects';

const MOTIFS: Record<Effect['do'], Motif> = {
  draw: 'signal',
  discard: 'jam',
  'discard-at-random': 'jam',
  'lose-supply': 'blast',
  recycle: 'repair',
  'add-material': 'supply',
  'expend-material': 'jam',
  'ready-material': 'supply',
  'reveal-supply': 'search',
  'reveal-hand': 'search',
  shuffle: 'signal',
  experience: 'honour',
  search: 'search',
  clash: 'strike',
  grant: 'strike',
  move: 'withdraw',
  destroy: 'blast',
  expend: 'jam',
  ready: 'repair',
  reveal: 'search',
};

const LANDS = ['forest', 'peaks', 'sand', 'sea'] as const;
const SKIES = ['space', 'space', 'peaks'] as const;
const THEATRES = ['space', 'city', 'forest', 'peaks', 'moon', 'city'] as const;

function motifOf({ abilities }: Card): Motif | undefined {
  const deed = abilities.find((ability) => ability.when !== 'always');
  const effect = deed?.effects[0];
  if (!deed || !effect) return undefined;
  if (deed.target?.in === 'chain' || (effect.do === 'clash' && effect.amount < 0)) return 'guard';
  if (effect.do === 'move' && deed.target?.in === 'dry-dock') return 'repair';
  if (effect.do === 'move' && deed.target?.in) return deed.target.in === 'factory' ? 'supply' : 'honour';
  return MOTIFS[effect.do];
}

function machineOf({ keywords, art, weapon, name: fullName }: Card, name: string): Machine {
  const body = keywords.includes('battleship')
    ? 'warship'
    : keywords.includes('mobile-armor')
      ? 'mobile-armour'
      : (bodyNamed(fullName) ?? 'suit');
  return { kind: 'machine', body, name, weapon, ...art };
}

function subjectOf(card: Card, chance: Chance): Art['subject'] {
  const name = bareName(card.name);
  switch (card.type) {
    case 'ms':
      return machineOf(card, name);
    case 'pilot':
      return { kind: 'portrait', name, paint: card.art?.paint };
    case 'battlefield':
      return placeNamed(name, chance);
    case 'event':
      return actionBy({ kind: 'machine', body: 'suit', name, ...card.art }, motifOf(card), chance);
  }
}

export function artOf(card: Card, tint: string): Art {
  const seed = `${card.number} ${card.name}`;
  const chance = new Chance(seed);
  const anywhere = chance.pick(
    card.type === 'battlefield' ? LANDS : card.keywords.includes('battleship') ? SKIES : THEATRES,
  );
  const home = card.keywords.find((keyword) => keyword === 'sea' || keyword === 'sand');
  return { seed, tint, setting: home ?? settingNamed(card.name) ?? anywhere, subject: subjectOf(card, chance) };
}
