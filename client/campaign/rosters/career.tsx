import { useState } from 'react';
import type { Command } from '#shared/campaign/commands';
import type { CampaignView } from '#shared/campaign/play';
import { bareSheet } from '#shared/campaign/sheets';
import { type Crew, crewOf, type Team } from '#shared/campaign/war';
import { isRefusal, type Refusal } from '#shared/engine/refusal';
import type { Pilot } from '#shared/formats/army';
import { abilities, abilitiesOfKind } from '#shared/skirmish/abilities/all';
import { madeHeroic, promoted } from '#shared/skirmish/characters/advancement';
import { slotsOf } from '#shared/skirmish/characters/ranks';
import type { Ability } from '#shared/skirmish/hooks/rule';
import { Pick } from '../../ui/fields';
import { whyNot } from '../offers';
import { OrderButton } from '../order-button';
import { useMyPrompt, useWar } from '../presenter';

const priceIn = ({ exp }: Crew['pilot'], after: Pilot | Refusal) =>
  isRefusal(after) ? '' : ` (${exp - (after.exp ?? 0)} EXP)`;

interface ChoiceProps {
  label: string;
  rules: Ability[];
  commandFor(id: string): Command;
  verbFor(id: string): string;
}

function Choice({ label, rules, commandFor, verbFor }: ChoiceProps) {
  const [view, prompt] = [useWar(), useMyPrompt()];
  const [picked, setPicked] = useState<string>();
  const rule = rules.find(({ id }) => id === picked) ?? rules[0];
  if (!rule) return null;
  return (
    <div className="stack tight">
      <div className="row career-choice">
        <Pick label={label} options={rules.map(({ id, name }) => [name, id])} value={rule.id} onChange={setPicked} />
        <OrderButton command={commandFor(rule.id)}>{verbFor(rule.id)}</OrderButton>
      </div>
      <p className="small quiet">
        {rule.summary} <span className="warning">{whyNot(view, prompt, commandFor(rule.id))}</span>
      </p>
    </div>
  );
}

/** What a pilot's own side can do for them in its turn, for no action. */
export function Career({ view, team, crew }: { view: CampaignView; team: Team; crew: Crew }) {
  const prompt = useMyPrompt();
  const { id: pilotId, pilot } = crew;
  const { traits, mods = [], heroics = [] } = pilot;
  const slots = slotsOf(pilot);
  const lacking = (...kinds: Ability['kind'][]) =>
    [...abilitiesOfKind(...kinds).values()].filter(({ id }) => ![...traits, ...mods, ...heroics].includes(id));
  const promotion: Command = { type: 'promote', pilot: pilotId };
  return (
    <>
      <h3>Spend EXP</h3>
      <div className="row">
        <OrderButton className="primary" command={promotion}>
          Promote to rank {(pilot.rank ?? 0) + 1}
          {priceIn(pilot, promoted(pilot))}
        </OrderButton>
        <span className="small quiet grow">
          {whyNot(view, prompt, promotion)} Even ranks bring a trait, and 5, 7 and 9 a modification.
        </span>
      </div>
      {traits.length < slots.traits && (
        <Choice
          label="Trait"
          rules={lacking('trait')}
          commandFor={(rule) => ({ type: 'learn', pilot: pilotId, rule })}
          verbFor={() => 'Learn it'}
        />
      )}
      {mods.length < slots.mods && (
        <Choice
          label="Modification"
          rules={lacking('mod')}
          commandFor={(rule) => ({ type: 'modify', pilot: pilotId, mods: [...mods, rule] })}
          verbFor={() => 'Fit it'}
        />
      )}
      {pilot.rank && (
        <Choice
          label="Heroic level"
          rules={lacking('heroic', 'heroic-mod')}
          commandFor={(rule) => ({ type: 'make-heroic', pilot: pilotId, rule })}
          verbFor={(rule) => `Gain it${priceIn(pilot, madeHeroic(pilot, rule))}`}
        />
      )}
      <div className="row tight small-buttons">
        {mods.map((id) => (
          <OrderButton key={id} command={{ type: 'modify', pilot: pilotId, mods: mods.filter((each) => each !== id) }}>
            Take off {abilities.get(id)?.name}
          </OrderButton>
        ))}
      </div>
      <h3>Fly another unit</h3>
      <div className="row tight small-buttons">
        {team.units
          .filter(({ id }) => id !== crew.unit)
          .map((unit) => (
            <OrderButton key={unit.id} command={{ type: 'assign', pilot: pilotId, unit: unit.id }}>
              <bdi>
                {bareSheet(view, unit).name} ({crewOf(team, unit)?.pilot.name ?? 'unmanned'})
              </bdi>
            </OrderButton>
          ))}
        {crew.unit !== null && (
          <OrderButton command={{ type: 'assign', pilot: pilotId, unit: null }}>Stand down</OrderButton>
        )}
      </div>
    </>
  );
}
