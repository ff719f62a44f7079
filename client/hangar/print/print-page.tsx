import { ArrowLeft, Printer } from 'lucide-react';
import { Link } from 'wouter';
import { isArmy, type Item } from '#shared/protocol/hangar';
import { Failure } from '../../ui/states';
import { pathOf, titleOf } from '../files';
import { HangarPage } from '../hangar-page';
import { useHangar } from '../store';
import { ArmySheets } from './army-sheets';
import './print.css';
import { ProfileSheets } from './profile-sheets';

function Paper({ item }: { item: Item }) {
  const { file } = item;
  return (
    <>
      <div className="row">
        <Link className="button" href={pathOf(item)}>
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
  const item = useHangar(({ items }) => items.find((each) => each.id === id));
  return (
    <HangarPage title={item ? `Stat sheets: ${titleOf(item.file)}` : 'Stat sheets'}>
      {item ? <Paper item={item} /> : <Failure message="Your hangar has no such army or design." />}
    </HangarPage>
  );
}
