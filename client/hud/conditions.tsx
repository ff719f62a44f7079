import {
  CloudRain,
  Flame,
  Moon,
  RadioTower,
  Sparkles,
  Sun,
  Sunrise,
  Sunset,
  Wind,
  type LucideIcon,
} from 'lucide-react';
import type { Environment, TimeOfDay } from '#shared/formats/scenario';
import { choiceOf, CONDITIONS, isDefault } from '#shared/skirmish/setup/settings';
import { useWholeBattle } from '../battle/stage';
import { Term } from '../ui/term';

const ICONS: Record<Environment | TimeOfDay, LucideIcon> = {
  clear: Wind,
  minovsky: RadioTower,
  'bad-weather': CloudRain,
  debris: Sparkles,
  atmosphere: Flame,
  day: Sun,
  dawn: Sunrise,
  dusk: Sunset,
  night: Moon,
};

/** Those that change the rules, and whatever the dice gave. */
export function Conditions() {
  const { conditions, terms } = useWholeBattle();
  return CONDITIONS.filter((id) => !isDefault(id, conditions[id]) || terms.options[id] === 'rolled').map((id) => {
    const [{ name, means }, Icon] = [choiceOf(id, conditions[id]), ICONS[conditions[id]]];
    return (
      <span key={id} className="condition">
        <Term means={means}>
          <Icon size={12} /> {name}
        </Term>
      </span>
    );
  });
}
