import { isDeck } from '#shared/protocol/hangar';
import { DeadEnd } from '../../ui/dead-end';
import { HangarPage } from '../hangar-page';
import { useHangar } from '../store';
import { DeckBench } from './deck/deck-bench';

export default function DeckPage({ id }: { id: string }) {
  const file = useHangar(({ items }) => items.find((item) => item.id === id)?.file);
  return (
    <HangarPage title="Deck builder" wide>
      {file && isDeck(file) ? (
        <DeckBench id={id} deck={file} />
      ) : (
        <DeadEnd message="Your hangar has no deck at this address." wayOn="/hangar" />
      )}
    </HangarPage>
  );
}
