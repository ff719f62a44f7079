import { useEffect, useState } from 'react';
import { useLocation } from 'wouter';
import { Page } from '../ui/page';
import { Reload } from '../ui/states';

/** Stands in for every page once one has thrown, so a link away from it has to load Sortie afresh. */
export function Crashed() {
  const [path] = useLocation();
  const [crashedAt] = useState(path);
  useEffect(() => {
    if (path !== crashedAt) location.reload();
  }, [path, crashedAt]);
  return (
    <Page title="Something is wrong">
      <Reload why="This page stopped working." />
    </Page>
  );
}
