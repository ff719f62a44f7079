import { useEffect } from 'react';
import { CardScreen } from '../../cards/card-screen';
import { cardPresenter } from '../../cards/presenter';
import { useCardStage } from '../../cards/stage';
import { presentWith } from '../../session/session';
import { Loading } from '../../ui/states';

export default function CardTable() {
  useEffect(() => presentWith(cardPresenter), []);
  const ready = useCardStage(({ shown }) => shown !== null);
  return ready ? <CardScreen /> : <Loading what="the table" />;
}
