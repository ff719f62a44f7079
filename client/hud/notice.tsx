import { useEffect } from 'react';
import { useAdvice } from '../battle/advice';
import { useSession } from '../battle/session';

const NOTICE_MS = 7000;

/** Why something was refused, or how a request was answered. */
export function Notice() {
  const notice = useSession((session) => session.notice);
  const failing = useAdvice(({ tools }) => tools === 'failing');
  useEffect(() => {
    const timer = notice && setTimeout(() => useSession.setState({ notice: null }), NOTICE_MS);
    return () => clearTimeout(timer ?? undefined);
  }, [notice]);
  const text = notice?.text ?? (failing && 'The measuring tools could not be loaded. Still trying.');
  return (
    text && (
      <p role="alert" className={`panel toast ${notice?.isNews ? 'warning' : 'bad'}`}>
        {text}
      </p>
    )
  );
}
