import { MousePointer2 } from 'lucide-react';
import { memo, useCallback, useMemo } from 'react';
import { bodyOfPiece } from '#shared/geometry/piece';
import type { Gesture } from '#shared/protocol/requests';
import type { Unit } from '#shared/skirmish/battle';
import type { Piece } from '#shared/skirmish/terms';
import { integrityOfPiece, structureOf } from '#shared/skirmish/terrain/structures';
import { bodyOf, fielded, findUnit, sheetOf } from '#shared/skirmish/units';
import { QUARTERS } from '#shared/skirmish/victory/quarters';
import { useAdvice } from '../battle/advice';
import { useFocus } from '../battle/focus';
import { useSession } from '../session/session';
import { useBattle, useWholeBattle } from '../battle/stage';
import { Anchor } from '../table/anchors';
import { stanceOf } from '../table/motion';
import { useTags } from '../table/overlays/overlay';
import { sideColour } from '../table/palette';
import { usePiecesThatAre } from '../table/piece-states';
import { SideMark } from '../ui/side-mark';
import { Pips, TokenIcons, TokenWords } from './tokens';
import { tokensOf } from './unit-tokens';

/** With more units than this, only the one in focus shows its name. */
const CROWD = 24;
/** With more sides than this, only the one whose turn it is shows its names. */
const MANY_SIDES = 4;

const UnitLabel = memo(function UnitLabel({ unit }: { unit: Unit }) {
  const battle = useWholeBattle();
  const { name, integrity, group } = sheetOf(battle, unit);
  const inFocus = useFocus(({ selected, hovered, target }) => [selected, hovered, target].includes(unit.id));
  // The members of a group are small and stand close, so their names would bury them.
  const hasRoom = battle.units.length <= CROWD && group === null;
  const isOnStage = battle.sides.length <= MANY_SIDES || battle.seat === unit.seat;
  const whole = inFocus || (hasRoom && isOnStage);
  const tokens = tokensOf(battle, unit);
  // The sheet has the words for the selected unit, where they hide nothing.
  const isAskedAbout = useFocus(({ selected, hovered }) => hovered === unit.id && selected !== unit.id);
  return (
    <Anchor at={useCallback(() => stanceOf(unit), [unit])} figure={bodyOf(battle, unit)}>
      <div className="unit-label" data-side={unit.seat} data-whole={whole}>
        <span className="row">
          {(whole || hasRoom) && battle.sides.length > 2 && <SideMark seat={unit.seat} />}
          {whole && name}
          {!isAskedAbout && <TokenIcons tokens={tokens} />}
        </span>
        {(whole || unit.integrity < integrity) && <Pips now={unit.integrity} most={integrity} />}
        {isAskedAbout && <TokenWords tokens={tokens} />}
      </div>
    </Anchor>
  );
});

function PieceLabel({ piece }: { piece: Piece }) {
  const left = useBattle((battle) => integrityOfPiece(battle, piece));
  const { outline, top } = bodyOfPiece(piece);
  const structure = structureOf(piece);
  if (!structure || left === null) return null;
  return (
    <Anchor at={{ ...outline.centre, y: top }} givesWay>
      <div className="unit-label" data-whole>
        {piece.name}
        <Pips now={left} most={structure.integrity} />
      </div>
    </Anchor>
  );
}

const DamagedPieces = () => usePiecesThatAre('damaged').map((piece) => <PieceLabel key={piece.id} piece={piece} />);

/** The ghost has no label, but the others keep off it. */
function RoomForGhost() {
  const battle = useWholeBattle();
  const ghost = useAdvice((advice) => advice.ghost);
  const owner = findUnit(battle, ghost?.unit);
  return ghost && owner && <Anchor at={ghost.pose} figure={bodyOf(battle, owner)} />;
}

/** Each corner carries the letter of its quarter, which gives players a way to say where they mean. */
export const Corners = memo(function Corners() {
  const { width, depth } = useBattle(({ terms }) => terms.field);
  const corners = useMemo(
    () => QUARTERS.map((_, index) => ({ x: (index % 2) * width, y: 0, z: (index >> 1) * depth })),
    [width, depth],
  );
  return corners.map((corner, index) => (
    <Anchor key={index} at={corner}>
      <span className="corner">{QUARTERS[index]}</span>
    </Anchor>
  ));
});

export function Tags() {
  return Object.entries(useTags()).flatMap(([overlay, tags = []]) =>
    tags.map(({ at, text, colour }, index) => (
      <Anchor key={`${overlay} ${index}`} at={at} givesWay>
        <span className="tag" style={{ borderColor: colour }}>
          {text}
        </span>
      </Anchor>
    )),
  );
}

function Ping({ ping, seat }: { ping: Gesture['ping'] | undefined; seat: number | null }) {
  if (!ping) return null;
  return (
    <Anchor at={ping.at}>
      <span key={ping.count} className="ping" style={{ color: sideColour(seat) }} />
    </Anchor>
  );
}

export function Company() {
  return useSession(({ gestures }) => gestures).map(({ connection, name, seat, gesture }) => (
    <div key={connection}>
      <Ping ping={gesture?.ping} seat={seat} />
      {gesture?.pointer && (
        <Anchor at={gesture.pointer}>
          <span className="pointer" style={{ color: sideColour(seat) }}>
            <MousePointer2 size={16} fill="currentColor" /> <bdi>{name}</bdi>
          </span>
        </Anchor>
      )}
    </div>
  ));
}

function MyPing() {
  return <Ping ping={useFocus(({ ping }) => ping)} seat={null} />;
}

/** The words and tokens that stand on the table. The panels say the same to a screen reader. */
export function Labels() {
  const units = fielded(useWholeBattle());
  const eyeView = useFocus((focus) => focus.eyeView);
  return (
    <div className="labels" aria-hidden>
      {!eyeView && <Corners />}
      {!eyeView && units.map((unit) => <UnitLabel key={unit.id} unit={unit} />)}
      {!eyeView && <DamagedPieces />}
      {!eyeView && <RoomForGhost />}
      <Tags />
      <Company />
      <MyPing />
    </div>
  );
}
