import { Move, MoveVertical, RotateCw } from 'lucide-react';
import { bodyOf, fielded, nameOf } from '#shared/skirmish/units';
import { useFocus } from '../../battle/focus';
import { useWholeBattle } from '../../battle/stage';
import { Company, Corners, Tags } from '../../hud/labels';
import { Anchor } from '../../table/anchors';
import type { Bench } from '../bench';
import type { Handle } from './handle';
import { usePointing } from './pointing';
import { useHandles } from './use-handles';

const ICONS: Partial<Record<Handle['look'], typeof Move>> = { move: Move, turn: RotateCw, height: MoveVertical };

function Handles({ bench }: { bench: Bench }) {
  return useHandles(bench).map(({ look, at, colour }, index) => {
    const Icon = ICONS[look];
    return (
      <Anchor key={index} at={at} takesRoom>
        <span className="handle" data-look={look} style={{ background: colour }}>
          {Icon && <Icon size={12} strokeWidth={2.6} />}
        </span>
      </Anchor>
    );
  });
}

function Names() {
  const battle = useWholeBattle();
  return fielded(battle).map((unit) => (
    <Anchor key={unit.id} at={unit.pose} figure={bodyOf(battle, unit)}>
      <div className="unit-label" data-whole>
        {nameOf(battle, unit)}
      </div>
    </Anchor>
  ));
}

function Marquee() {
  const box = usePointing((pointing) => pointing.box);
  if (!box) return null;
  const [from, to] = box;
  const [left, top] = [Math.min(from.x, to.x), Math.min(from.y, to.y)];
  return (
    <div className="marquee" style={{ left, top, width: Math.abs(to.x - from.x), height: Math.abs(to.y - from.y) }} />
  );
}

/** Handles are only drawn here. The canvas takes the pointer, and finds them by their place on the screen. */
export function EditorLabels({ bench }: { bench: Bench }) {
  const eyeView = useFocus((focus) => focus.eyeView);
  return (
    <div className="labels" aria-hidden>
      {!eyeView && <Corners />}
      {!eyeView && <Names />}
      <Handles bench={bench} />
      <Tags />
      <Company />
      <Marquee />
    </div>
  );
}
