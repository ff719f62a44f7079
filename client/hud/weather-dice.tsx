import { CloudRain } from 'lucide-react';
import type { Seat } from '#shared/engine/game';
import { WEATHER_REMOVALS } from '#shared/skirmish/conditions/condition-rules';
import { counted } from '#shared/skirmish/figures';
import { sideOf } from '#shared/skirmish/units';
import { useWholeBattle } from '../battle/stage';
import { Term } from '../ui/term';
import { Faces } from '../session/hud/dice';
import { GLOSSARY } from './glossary';

/** What a side has left of Bad Weather, and the dice that it has banked. */
export function WeatherDice({ seat }: { seat: Seat }) {
  const battle = useWholeBattle();
  if (battle.conditions.environment !== 'bad-weather') return null;
  const { weatherUsed, bankedDice } = sideOf(battle, seat);
  return (
    <p className="row small chips weather">
      <Term means={GLOSSARY.weatherUses}>
        <CloudRain size={12} /> Weather: {counted(WEATHER_REMOVALS - weatherUsed, 'use')} left
      </Term>
      {bankedDice.length > 0 && (
        <Term means={GLOSSARY.bankedDice}>
          Banked <Faces faces={bankedDice} />
        </Term>
      )}
    </p>
  );
}
