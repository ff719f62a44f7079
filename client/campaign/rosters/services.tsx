import { useState } from 'react';
import { priceOf, profilesOnSale } from '#shared/campaign/bases/buying';
import { AID, RECRUIT_PRICE } from '#shared/campaign/bases/services';
import type { CampaignView } from '#shared/campaign/play';
import { bareSheet, contentOf, lineOnSale } from '#shared/campaign/sheets';
import { type Machine, sideOf, type Team } from '#shared/campaign/war';
import type { Profile } from '#shared/formats/profile';
import { abilities } from '#shared/skirmish/abilities/all';
import { toggleWeapon, weaponsOffered } from '#shared/skirmish/armies/editing/usual-load';
import { ORDINARY_PILOT, toggled } from '#shared/skirmish/armies/editing/units';
import { SHIELDS } from '#shared/skirmish/attack/shields';
import { StatCard } from '../../hangar/preview/stat-card';
import { Dialog } from '../../ui/dialog';
import { Pick, Switch } from '../../ui/fields';
import { whyNot } from '../offers';
import { OrderButton } from '../order-button';
import { useMyPrompt } from '../presenter';

type Line = Machine['line'];

interface TeamProps {
  view: CampaignView;
  team: Team;
}

function Fittings({
  view,
  profile,
  line,
  onChange,
}: {
  view: CampaignView;
  profile: Profile;
  line: Line;
  onChange(line: Line): void;
}) {
  const weapons = weaponsOffered(profile, contentOf(view.terms));
  const { shieldChoices = [] } = profile;
  return (
    <>
      {weapons.map(({ id, name }) => (
        <Switch
          key={id}
          label={name}
          on={line.weapons.includes(id)}
          onChange={() => onChange({ ...line, weapons: toggleWeapon({ ...line, pilot: ORDINARY_PILOT }, weapons, id) })}
        />
      ))}
      {profile.abilities
        .filter(({ optional }) => optional)
        .map(({ id }) => (
          <Switch
            key={id}
            label={abilities.get(id)?.name ?? id}
            on={line.abilities?.includes(id) ?? false}
            onChange={() => onChange({ ...line, abilities: toggled(line.abilities, id) })}
          />
        ))}
      {shieldChoices.length > 0 && (
        <Pick
          label="Shield"
          options={[
            [profile.shield ? 'Its own' : 'None', undefined],
            ...shieldChoices.map(({ size }) => [SHIELDS[size].name, size] as const),
          ]}
          value={line.shield}
          onChange={(shield) => onChange({ ...line, shield })}
        />
      )}
    </>
  );
}

function Shop({ view, team, onClose }: TeamProps & { onClose(): void }) {
  const prompt = useMyPrompt();
  const [offers] = useState(() =>
    profilesOnSale(view, team.seat)
      .map((profile) => ({ profile, usual: lineOnSale(view, profile) }))
      .map((offer) => ({ ...offer, price: priceOf(view, offer.usual) }))
      .toSorted((a, b) => a.price - b.price),
  );
  const { requisition } = sideOf(view, team.seat);
  const whyNotBuy = (wanted: Line) => whyNot(view, prompt, { type: 'buy', line: wanted });
  const [line, setLine] = useState(() => (offers.findLast(({ usual }) => !whyNotBuy(usual)) ?? offers[0])?.usual);
  const offer = offers.find(({ profile }) => profile.id === line?.profile);
  if (!offer || !line) return null;
  return (
    <Dialog title="Buy a unit" wide onClose={onClose}>
      <div className="shop">
        <div className="stack tight">
          <Pick
            label="Unit"
            options={offers.map((each) => [`${each.profile.name} (${each.price} Requisition)`, each])}
            value={offer}
            onChange={({ usual }) => setLine(usual)}
          />
          <Fittings view={view} profile={offer.profile} line={line} onChange={setLine} />
        </div>
        <StatCard sheet={bareSheet(view, { line })} />
      </div>
      <div className="row">
        <OrderButton className="primary" command={{ type: 'buy', line }} onSent={onClose}>
          Buy for {priceOf(view, line)} Requisition
        </OrderButton>
        <output className="grow">
          {whyNotBuy(line) ??
            `You have ${requisition}. It comes without a pilot, and a recruit costs ${RECRUIT_PRICE}.`}
        </output>
      </div>
    </Dialog>
  );
}

export function Services({ view, team }: TeamProps) {
  const [isShopping, setShopping] = useState(false);
  return (
    <div className="stack tight" role="group" aria-label="Services">
      <p className="small">You have {sideOf(view, team.seat).requisition} Requisition.</p>
      <div className="row tight">
        <OrderButton command={{ type: 'aid' }}>Aid: Health and Mind +{AID} (free)</OrderButton>
        <OrderButton command={{ type: 'recruit' }}>Recruit a pilot ({RECRUIT_PRICE})</OrderButton>
        <button onClick={() => setShopping(true)}>Buy a unit</button>
      </div>
      {isShopping && <Shop view={view} team={team} onClose={() => setShopping(false)} />}
    </div>
  );
}
