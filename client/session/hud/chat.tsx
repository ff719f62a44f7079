import { useState, type FormEvent } from 'react';
import { LONGEST_CHAT } from '#shared/protocol/limits';
import { tell, useSession } from '../session';
import { SideMark } from '../../ui/side-mark';
import { useStickToEnd } from './use-stick-to-end';
import './frame.css';

export function Chat() {
  const chat = useSession((session) => session.chat);
  const [text, setText] = useState('');

  function send(event: FormEvent) {
    event.preventDefault();
    // With no connection the words stay in the box.
    if (text.trim() && tell('chat', { text })) setText('');
  }

  return (
    <div className="chat stack tight">
      <div role="log" aria-label="Chat" className="scrolls" {...useStickToEnd(chat)}>
        {chat.map(({ name, seat, text: said }, index) => (
          <p key={index} className={name ? undefined : 'quiet small'}>
            <SideMark seat={seat} />{' '}
            <strong>
              <bdi>{name}</bdi>
            </strong>
            {seat === null && <span className="quiet small"> (watching)</span>} <bdi>{said}</bdi>
          </p>
        ))}
      </div>
      <form className="row tight" onSubmit={send}>
        <input
          className="grow"
          dir="auto"
          aria-label="Say something"
          placeholder="Say something"
          maxLength={LONGEST_CHAT}
          value={text}
          onChange={({ target }) => setText(target.value)}
        />
        <button>Send</button>
      </form>
    </div>
  );
}
