import { memo, useEffect, useMemo } from 'react';
import type { Copy } from '#shared/cards/copy';
import { cachedByIdentity } from '#shared/engine/collections';
import type { Seat } from '#shared/engine/game';
import type { Side } from '#shared/ms-war/board';
import { useSession } from '../../session/session';
import { soundCues } from '../../table/effects/notes';
import { paintFace } from '../faces/ms-war/paint-face';
import { paintBack } from '../faces/paint';
import { useCardStage, useDuel } from '../stage';
import { CardTable } from './card-table';
import { frame, type Room } from './framing';
import { layOut } from './ms-war/layout';
import { playmatsFor, TABLE_DEPTH, TABLE_WIDTHS } from './ms-war/playmats';
import { notesFor } from './ms-war/sounds';
import type { Face } from './spread';
import { useRoom } from './use-room';
import './scene.css';

const BACK: Face = { key: 'back', paint: (pixelsWide) => paintBack(pixelsWide) };

/** Keyed by all its data, as two decks may give one number to different cards. */
const faceFor = cachedByIdentity((card: Side['cards'][string]): Face => ({
  key: JSON.stringify(card),
  paint: (pixelsWide, watch) => paintFace(card, pixelsWide, watch),
}));

/** Someone who plays both seats, or neither, sits at the first. */
function useSeating(): { near: Seat; isNearOpen: boolean; isFarOpen: boolean } {
  const viewer = useDuel((view) => view.viewer);
  const playsBoth = useSession(({ table }) => Boolean(table?.seats.every(({ mine }) => mine)));
  const own = useSession(({ table }) => table?.seats.findIndex(({ mine }) => mine) ?? -1);
  return {
    near: own < 0 && typeof viewer === 'number' ? viewer : Math.max(0, own),
    isNearOpen: viewer !== null || playsBoth,
    isFarOpen: viewer === 'everyone' || playsBoth,
  };
}

function DuelTable({ room }: { room: Room }) {
  const view = useDuel((shown) => shown);
  const cue = useCardStage((stage) => stage.cue);
  const jumps = useCardStage((stage) => stage.jumps);
  const { near, isNearOpen, isFarOpen } = useSeating();
  const framing = useMemo(
    () => frame(room, { near: isNearOpen, far: isFarOpen }, TABLE_DEPTH, TABLE_WIDTHS),
    [room, isNearOpen, isFarOpen],
  );
  const playmats = useMemo(() => playmatsFor(framing.width, near), [framing.width, near]);
  const spread = useMemo(() => {
    function faceOf({ seat, card }: Copy): Face | null {
      const printed = card === null ? undefined : view.sides[seat]?.cards[card];
      return printed ? faceFor(printed) : null;
    }
    return layOut(view, cue?.event ?? null, { near, framing, playmats, faceOf });
  }, [view, cue, near, framing, playmats]);
  return (
    <CardTable {...{ framing, playmats, spread, cue }} back={BACK} jumps={`${jumps} ${room.width} ${room.height}`} />
  );
}

/** The table of the duel that is on the stage. It fills its parent, and frames the table in it. */
export const CardScene = memo(function CardScene() {
  const [room, measure] = useRoom();
  useEffect(() => soundCues(useCardStage, notesFor), []);
  return (
    <div ref={measure} className="card-scene">
      {room && <DuelTable room={room} />}
    </div>
  );
});
