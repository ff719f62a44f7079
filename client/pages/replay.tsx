import { useCallback } from 'react';
import { useSearchParams } from 'wouter';
import { replayOf } from '#shared/engine/replay';
import { api } from '../net/api';
import { secretInLink } from '../net/identity';
import { AnyReplay } from '../review/any-replay';
import { DeadEndPage } from '../ui/dead-end';
import { Loading } from '../ui/states';
import { useLoaded } from '../ui/use-loaded';

export default function ReplayPage({ id }: { id: string }) {
  const [query] = useSearchParams();
  const { value: replay, error } = useLoaded(
    useCallback(() => api.record(id, secretInLink('replay')).then(replayOf), [id]),
  );
  if (replay) return <AnyReplay replay={replay} table={id} opensAtReport={query.has('report')} />;
  if (!error) return <Loading what="the replay" />;
  return <DeadEndPage what="replay" message={error} wayOn="/tables" />;
}
