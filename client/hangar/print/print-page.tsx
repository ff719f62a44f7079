import { ArrowLeft, Printer } from 'lucide-react';
import { Link } from 'wouter';
import type { Army } from '#shared/formats/army';
import type { Units } from '#shared/formats/profile';
import { isArmy, isUnits } from '#shared/protocol/hangar';
import { DeadEnd } from '../../ui/dead-end';
import { pathOf, titleOf } from '../files';
import { HangarPage } from '../hangar-page';
import { useHangar } from '../store';
import { ArmySheets } from './army-sheets';
import './print.css';
import { ProfileSheets } from './profile-sheets';

function Paper({ id, file }: { id: string; file: Army | Units }) {
  return (
    <>
      <div className="row">
        <Link className="button" href={pathOf({ id, file })}>
          <ArrowLeft size={16} /> Back to editing
        </Link>
        <button className="primary" onClick={() => print()}>
          <Printer size={16} /> Print
        </button>
        <span className="quiet">The sheets fit A4 and Letter. The print dialog can also save a PDF.</span>
      </div>
      <div className="paper">{isArmy(file) ? <ArmySheets army={file} /> : <ProfileSheets file={file} />}</div>
    </>
  );
}

export default function PrintPage({ id }: { id: string }) {
  const found = useHangar(({ items }) => items.find((each) => each.id === id)?.file);
  const file = found && (isArmy(found) || isUnits(found)) ? found : undefined;
  return (
    <HangarPage title={file ? `Stat sheets: ${titleOf(file)}` : 'Stat sheets'}>
      {file ? (
        <Paper id={id} file={file} />
      ) : (
        <DeadEnd message="Your hangar has no army or design at this address." wayOn="/hangar" />
      )}
    </HangarPage>
  );
}
