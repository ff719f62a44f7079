import { Cone, Eye, Footprints, Grid2x2, House, MapPin, Radar, RotateCcw, RotateCw, Ruler } from 'lucide-react';
import { ScanEye, ShieldHalf, ZoomIn, ZoomOut } from 'lucide-react';
import { useShallow } from 'zustand/react/shallow';
import { focus, useFocus, type Focus, type Layer } from '../battle/focus';
import { toggleEyeView } from '../battle/intents';
import { toggleTool } from '../battle/measuring';
import { camera } from '../table/camera';
import { IconButton } from '../ui/icon-button';

export function CameraButtons() {
  return (
    <>
      <IconButton icon={House} label="Reset the view" caption="Reset" hotkey="Space" onClick={camera.home} />
      <IconButton icon={Grid2x2} label="Look from the top" caption="Top" hotkey="T" onClick={camera.top} />
      <IconButton icon={RotateCcw} label="Orbit left" hotkey="J" onClick={() => camera.orbit(-30)} />
      <IconButton icon={RotateCw} label="Orbit right" hotkey="L" onClick={() => camera.orbit(30)} />
      <IconButton icon={ZoomIn} label="Zoom in" hotkey="+" onClick={() => camera.zoom(0.25)} />
      <IconButton icon={ZoomOut} label="Zoom out" hotkey="−" onClick={() => camera.zoom(-0.33)} />
    </>
  );
}

export function Toolbar() {
  const { tool, layers, sightField, eyeView } = useFocus(
    useShallow((now) => ({ tool: now.tool, layers: now.layers, sightField: now.sightField, eyeView: now.eyeView })),
  );
  const layer = (name: Layer) => ({
    pressed: layers[name],
    onClick: () => focus({ layers: { ...layers, [name]: !layers[name] } }),
  });
  const field = (by: Focus['sightField']) => ({
    pressed: sightField === by,
    onClick: () => focus({ sightField: sightField === by ? null : by }),
  });
  return (
    <nav className="panel toolbar" aria-label="Tools">
      <IconButton
        icon={Ruler}
        label="Measure"
        caption="Measure"
        hotkey="M"
        pressed={tool === 'ruler'}
        onClick={() => toggleTool('ruler')}
      />
      <IconButton
        icon={MapPin}
        label="Ping"
        caption="Ping"
        hotkey="G"
        pressed={tool === 'ping'}
        onClick={() => toggleTool('ping')}
      />
      <IconButton icon={Cone} label="Sight Arc" caption="Arc" {...layer('arcs')} />
      <IconButton icon={Radar} label="Ranges and turning arcs" caption="Ranges" {...layer('ranges')} />
      <IconButton icon={Footprints} label="Where it can go" caption="Go" {...layer('reach')} />
      <IconButton icon={ScanEye} label="Sight field of this unit" caption="Field" {...field('unit')} />
      <IconButton icon={ShieldHalf} label="Sight field of its enemies" caption="Enemies" {...field('enemies')} />
      <IconButton icon={Eye} label="Eye view" caption="Eye" hotkey="V" pressed={eyeView} onClick={toggleEyeView} />
      <CameraButtons />
    </nav>
  );
}
