import { Link } from 'wouter';
import { Page } from './page';
import { Failure } from './states';

const WAYS = { '/': 'Home', '/tables': 'My tables', '/hangar': 'Back to the hangar' };

interface DeadEndProps {
  message: string;
  wayOn: keyof typeof WAYS;
}

/** Says why an address opens nothing, and leads on. */
export function DeadEnd({ message, wayOn }: DeadEndProps) {
  return (
    <>
      <Failure message={message} />
      <div className="row">
        <Link className="button" href={wayOn}>
          {WAYS[wayOn]}
        </Link>
      </div>
    </>
  );
}

export function DeadEndPage({ what, ...deadEnd }: DeadEndProps & { what: string }) {
  return (
    <Page title={`This ${what} cannot be opened`}>
      <DeadEnd {...deadEnd} />
    </Page>
  );
}
