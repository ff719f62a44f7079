import { useMemo } from 'react';
import { create } from 'zustand';
import { createJSONStorage, persist } from 'zustand/middleware';
import type { CopyId } from '#shared/cards/copy';
import { type Area, AREAS } from '#shared/formats/gundam-war/terms';
import { type Sortie, sortieOptions, whyNotSortie } from '#shared/gundam-war/battle/sortie';
import { FIELD } from '#shared/gundam-war/board';
import { onField, withSetCards } from '#shared/gundam-war/standing';
import { surveyOf } from '#shared/gundam-war/survey';
import { reckon, type WarView } from '#shared/gundam-war/view';
import { useSession } from '../../../session/session';
import { useMyPrompt } from '../../presenter';

/** The squads that a player is forming, and has not yet sent. */
export interface Draft {
  sortie: Sortie;
  options: { id: CopyId; name: string; areas: Area[] }[];
  /** Why the rules would refuse it. */
  objection: string | undefined;
}

/** The table shows a draft as if it had been sent, so that every figure on it is what would follow. */
export type DraftedView = WarView & { draft?: Draft };

const NOBODY: Sortie = { space: [], earth: [] };

interface Kept {
  occasion: string | null;
  sortie: Sortie;
}

/** A draft holds for one attack or defence, through a reload or a take-back. */
export const useSortie = create<Kept>()(
  persist((): Kept => ({ occasion: null, sortie: NOBODY }), {
    name: 'sortie.squads',
    storage: createJSONStorage(() => sessionStorage),
  }),
);

export const occasionOf = ({ turn, prompt }: WarView): string =>
  `${useSession.getState().table?.id} ${turn} ${prompt?.kind}`;

/** Null is home. It goes behind the others, unless a place is given. */
export function withUnitAt(sortie: Sortie, id: CopyId, area: Area | null, place = Infinity): Sortie {
  const without = (each: Area) => sortie[each].filter((other) => other !== id);
  return {
    space: without('space'),
    earth: without('earth'),
    ...(area && { [area]: without(area).toSpliced(place, 0, id) }),
  };
}

export function drafted(view: WarView, wanted: Sortie): DraftedView {
  const { prompt } = view;
  if (prompt?.kind !== 'attack' && prompt?.kind !== 'defend') return view;
  const survey = surveyOf(view);
  const options = sortieOptions(survey, prompt.seat).map(({ unit, areas }) => ({
    id: unit.id,
    name: unit.face.name,
    areas,
  }));
  // After a take-back, a Unit may no longer be able to go.
  const able = (area: Area) =>
    wanted[area].filter((id) => options.some((option) => option.id === id && option.areas.length > 0));
  const sortie = { space: able('space'), earth: able('earth') };
  const going = AREAS.flatMap((area) =>
    sortie[area]
      .flatMap((id) => onField(survey, id) ?? [])
      .flatMap((unit) => withSetCards(survey, unit).map((card) => ({ ...card, area }))),
  );
  const sides = view.sides.map((side, seat) => {
    const moved = FIELD.map((zone) => [
      zone,
      [
        ...side.zones[zone].filter((laid) => !going.some(({ id }) => id === laid.id)),
        ...going.filter(({ area, holder }) => area === zone && holder === seat).map(({ laid }) => laid),
      ],
    ]);
    return { ...side, zones: { ...side.zones, ...Object.fromEntries(moved) } };
  });
  const draft = { sortie, options, objection: whyNotSortie(survey, prompt.seat, sortie)?.refused };
  return { ...view, sides, ...reckon({ ...view, sides }), draft };
}

/** A draft that has been sent stays until its step is over, or its Units would go home and come out again. */
export function useDrafted(view: WarView): DraftedView {
  const sortie = useSortie((kept) => (kept.occasion === occasionOf(view) ? kept.sortie : NOBODY));
  const isItsStep = view.phase === (view.prompt?.kind === 'attack' ? 'attack' : 'defence');
  const isShown = useMyPrompt() !== null || (sortie !== NOBODY && isItsStep);
  return useMemo(() => (isShown ? drafted(view, sortie) : view), [view, sortie, isShown]);
}
