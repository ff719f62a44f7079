import type { ReactNode } from 'react';
import { Link, useLocation } from 'wouter';
import { useTitle } from './use-title';

export function Wordmark() {
  return (
    <Link href="/" className="wordmark">
      <img src="/icon.svg" alt="" width={22} height={22} />
      Sortie
    </Link>
  );
}

const SECTIONS = { '/new': 'New table', '/tables': 'My tables', '/hangar': 'Hangar', '/rules': 'Rules' };

function Sections() {
  const [path] = useLocation();
  return (
    <nav className="row">
      {Object.entries(SECTIONS).map(([href, name]) => (
        <Link key={href} href={href} aria-current={path === href ? 'page' : path.startsWith(`${href}/`)}>
          {name}
        </Link>
      ))}
    </nav>
  );
}

/** The frame of every page but the table. Without a title, the page supplies its own heading. */
export function Page({ title, wide, children }: { title?: string; wide?: boolean; children: ReactNode }) {
  useTitle(title);
  return (
    <div className={wide ? 'page wide' : 'page'}>
      <header className="row">
        <Wordmark />
        <span className="grow" />
        <Sections />
      </header>
      <main className="stack">
        {title && <h1>{title}</h1>}
        {children}
      </main>
      <footer className="quiet small">
        An unofficial fan project. Mobile Suit Skirmish is by Liam D Thomas, with Martin Evans and its playtesters.
        Gundam belongs to Sotsu and Sunrise.
      </footer>
    </div>
  );
}
