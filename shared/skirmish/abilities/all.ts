import type { Ability } from '../hooks/rule';
import { amphibious } from './amphibious';
import { beamShield } from './beam-shield';
import { iField } from './i-field';
import { leader } from './leader';
import { massedFire } from './massed-fire';
import { smokeLauncher } from './smoke-launcher';
import { solidDefence } from './solid-defence';
import { stoic } from './stoic';
import { terrifying } from './terrifying';

const all = [amphibious, beamShield, iField, leader, massedFire, smokeLauncher, solidDefence, stoic, terrifying];

export const abilities: ReadonlyMap<string, Ability> = new Map(all.map((ability) => [ability.id, ability]));
