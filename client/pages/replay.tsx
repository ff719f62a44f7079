import { useCallback } from 'react';
import { useSearchParams } from 'wouter';
import { replayOf } from '#shared/engine/replay';
import { api } from '../net/api';
import { secretInLink } from '../net/identity';
import { AnyReplay } from '../review/any-replay';
import { Page } from '../ui/page';
import { Failure, Loading } from '../ui/states';
import { useLoaded } from '../ui/use-loaded';

export default function ReplayPage({ id }: { id: string }) {
  const [query] = useSearchParams();
  const { value: replay, error } = useLoaded(
    useCallback(() => api.record(id, secretInLink('replay')).then(replayOf), [id]),
  );
  if (replay) return <AnyReplay replay={replay} table={id} opensAtReport={query.has('report')} />;
  if (!error) return <Loading what="the replay" />;
  return (
    <Page title="No replay">
      <Failure message={error} />
    </Page>
  );
}
