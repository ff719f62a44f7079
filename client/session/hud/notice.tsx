import { useEffect } from 'react';
import { useSession } from '../session';

const NOTICE_MS = 7000;

/** Why something was refused, or how a request was answered. */
export function Notice({ otherwise }: { otherwise?: string | false }) {
  const notice = useSession((session) => session.notice);
  useEffect(() => {
    const timer = notice && setTimeout(() => useSession.setState({ notice: null }), NOTICE_MS);
    return () => clearTimeout(timer ?? undefined);
  }, [notice]);
  const text = notice?.text ?? otherwise;
  return (
    text && (
      <p role="alert" className={`panel toast ${notice?.isNews ? 'warning' : 'bad'}`}>
        {text}
      </p>
    )
  );
}
