import { Play } from 'lucide-react';
import { useState } from 'react';
import { Link } from 'wouter';
import { problemsOfMap } from '#shared/campaign/map-check';
import type { CampaignMap, Tile } from '#shared/formats/campaign-map';
import { WARS } from '#shared/formats/campaign-terms';
import { isCampaignMap } from '#shared/protocol/hangar';
import { DeadEnd } from '../../ui/dead-end';
import { EditorBar } from '../editor-bar';
import { HangarPage } from '../hangar-page';
import { itemNow } from '../state';
import { change, useHangar } from '../store';
import { BaseList } from './base-list';
import { Brushes } from './brushes';
import { Canvas } from './canvas';
import { Details } from './details';
import type { Brush, Edit } from './painting';
import './map-page.css';

function Readiness({ id, map }: { id: string; map: CampaignMap }) {
  const problems = problemsOfMap(map);
  return (
    <section className="stack tight" aria-label="Problems" aria-live="polite">
      {problems.map((problem, index) => (
        <p key={index} className="notice">
          {problem}
        </p>
      ))}
      {problems.length === 0 && (
        <Link className="button primary" href={`/new/campaign?map=${id}`}>
          <Play size={16} /> Start a campaign
        </Link>
      )}
    </section>
  );
}

function Bench({ id, map }: { id: string; map: CampaignMap }) {
  const [picked, setBrush] = useState<Brush>({ ground: 'w' });
  const [cursor, setCursor] = useState<Tile>([1, 1]);
  // A change of war may take away the side that was picked.
  const isGone = picked !== 'base' && 'side' in picked && (picked.side ?? 0) >= WARS[map.war].factions.length;
  const brush = isGone ? { side: null } : picked;

  // A drag can make two edits between renders, so each starts from the map as it is stored.
  const edit: Edit = (make, merge) => {
    const file = itemNow(id)?.file;
    if (file && isCampaignMap(file)) change(id, make(file), merge);
  };

  return (
    <>
      <EditorBar id={id} />
      <div className="map-bench">
        <Brushes map={map} brush={brush} onPick={setBrush} />
        <div className="map-easel">
          <Canvas map={map} brush={brush} cursor={cursor} onCursor={setCursor} edit={edit} />
        </div>
        <div className="stack">
          <Readiness id={id} map={map} />
          <Details map={map} edit={edit} />
          <BaseList bases={map.bases} cursor={cursor} onCursor={setCursor} edit={edit} />
        </div>
      </div>
    </>
  );
}

export default function MapPage({ id }: { id: string }) {
  const file = useHangar(({ items }) => items.find((item) => item.id === id)?.file);
  return (
    <HangarPage title="Campaign map" wide>
      {file && isCampaignMap(file) ? (
        <Bench id={id} map={file} />
      ) : (
        <DeadEnd message="Your hangar has no campaign map at this address." wayOn="/hangar" />
      )}
    </HangarPage>
  );
}
