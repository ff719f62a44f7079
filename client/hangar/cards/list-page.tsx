import { Link } from 'wouter';
import { isCardList } from '#shared/protocol/hangar';
import { Failure } from '../../ui/states';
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
        <>
          <Failure message="Your hangar has no card list at this address." />
          <Link href="/hangar">Back to the hangar</Link>
        </>
      )}
    </HangarPage>
  );
}
