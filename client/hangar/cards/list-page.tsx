import { isCardList } from '#shared/protocol/hangar';
import { DeadEnd } from '../../ui/dead-end';
import { HangarPage } from '../hangar-page';
import { useHangar } from '../store';
import { ListBench } from './list/list-bench';

export default function ListPage({ id }: { id: string }) {
  const file = useHangar(({ items }) => items.find((item) => item.id === id)?.file);
  return (
    <HangarPage title="Card list" wide>
      {file && isCardList(file) ? (
        <ListBench id={id} list={file} />
      ) : (
        <DeadEnd message="Your hangar has no card list at this address." wayOn="/hangar" />
      )}
    </HangarPage>
  );
}
