import { memo, useEffect, useMemo } from 'react';
import type { Printed } from '#shared/cards/board';
import type { Copy } from '#shared/cards/copy';
import type { CardEvent } from '#shared/cards/events';
import type { CardView } from '#shared/cards/view';
import { cachedByIdentity } from '#shared/engine/collections';
import type { Seat } from '#shared/engine/game';
import { useSession } from '../../session/session';
import { soundCues } from '../../table/effects/notes';
import type { Face as Print } from '../faces/face';
import { paintBack, paintFront } from '../faces/paint';
import { useCardStage } from '../stage';
import { CardTable } from './card-table';
import { frame, type Room } from './framing';
import { TABLE_DEPTH, TABLE_WIDTHS } from './mats';
import { notesFor } from './sounds';
import type { Face, Playmats, Setting, Spread } from './spread';
import { useRoom } from './use-room';
import './scene.css';

/** A game's part in the scene. */
export interface Laying<View extends CardView = CardView> {
  faceOf(card: View['sides'][number]['cards'][string]): Print;
  playmatsFor(width: number, near: Seat): Playmats;
  /** Where everything lies for a view, and for the event that is being acted out on it. */
  layOut(view: View, event: CardEvent | null, setting: Setting): Spread;
}

interface SceneProps {
  laying: Laying;
  view: CardView;
}

const BACK: Face = { key: 'back', paint: (pixelsWide) => paintBack(pixelsWide) };

/** Keyed by all its data, as two decks may give one number to different cards. */
const facesBy = cachedByIdentity(({ faceOf }: Laying) =>
  cachedByIdentity((card: Printed & { custom: boolean }): Face => ({
    key: JSON.stringify(card),
    paint: (pixelsWide, watch) => paintFront(faceOf(card), pixelsWide, watch),
  })),
);

/** Someone who plays both seats, or neither, sits at the first. */
function useSeating({ viewer }: CardView): { near: Seat; isNearOpen: boolean; isFarOpen: boolean } {
  const playsBoth = useSession(({ table }) => Boolean(table?.seats.every(({ mine }) => mine)));
  const own = useSession(({ table }) => table?.seats.findIndex(({ mine }) => mine) ?? -1);
  return {
    near: own < 0 && typeof viewer === 'number' ? viewer : Math.max(0, own),
    isNearOpen: viewer !== null || playsBoth,
    isFarOpen: viewer === 'everyone' || playsBoth,
  };
}

function FramedTable({ laying, view, room }: SceneProps & { room: Room }) {
  const cue = useCardStage((stage) => stage.cue);
  const jumps = useCardStage((stage) => stage.jumps);
  const { near, isNearOpen, isFarOpen } = useSeating(view);
  const framing = useMemo(
    () => frame(room, { near: isNearOpen, far: isFarOpen }, TABLE_DEPTH, TABLE_WIDTHS),
    [room, isNearOpen, isFarOpen],
  );
  const playmats = useMemo(() => laying.playmatsFor(framing.width, near), [laying, framing.width, near]);
  const spread = useMemo(() => {
    function faceOf({ seat, card }: Copy): Face | null {
      const printed = card === null ? undefined : view.sides[seat]?.cards[card];
      return printed ? facesBy(laying)(printed) : null;
    }
    return laying.layOut(view, cue?.event ?? null, { near, framing, playmats, faceOf });
  }, [laying, view, cue, near, framing, playmats]);
  return (
    <CardTable {...{ framing, playmats, spread, cue }} back={BACK} jumps={`${jumps} ${room.width} ${room.height}`} />
  );
}

/** It fills its parent, and frames the table in it. */
export const CardScene = memo(function CardScene(props: SceneProps) {
  const [room, measure] = useRoom();
  useEffect(() => soundCues(useCardStage, notesFor), []);
  return (
    <div ref={measure} className="card-scene">
      {room && <FramedTable {...props} room={room} />}
    </div>
  );
});
