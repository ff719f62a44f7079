import { isArmy } from '#shared/protocol/hangar';
import { DeadEnd } from '../../ui/dead-end';
import { HangarPage } from '../hangar-page';
import { useHangar } from '../store';
import { Workbench } from './workbench';
import './builder.css';

export default function ArmyBuilder({ id }: { id: string }) {
  const file = useHangar(({ items }) => items.find((item) => item.id === id)?.file);
  return (
    <HangarPage title="Army builder" wide>
      {file && isArmy(file) ? (
        <Workbench id={id} army={file} />
      ) : (
        <DeadEnd message="Your hangar has no army at this address." wayOn="/hangar" />
      )}
    </HangarPage>
  );
}
