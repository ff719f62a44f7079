import { useStore } from 'zustand';
import type { GameTypes } from '#shared/engine/game';
import type { Presenter, Showing } from './presenter';
import { tell, useSession } from './session';

type PromptOf<T extends GameTypes> = T['view']['prompt'] | null;

function promptIn<T extends GameTypes>({ shown, behind }: Showing<T>): PromptOf<T> {
  const { lost, proposal, table } = useSession.getState();
  const holder = shown?.prompt && table?.seats[shown.prompt.seat];
  return !lost && !proposal && !behind && shown && holder?.mine && !holder.standIn ? shown.prompt : null;
}

export function usePromptOn<T extends GameTypes>(stage: Presenter<T>['stage']): PromptOf<T> {
  useSession(({ table }) => table);
  useSession(({ lost }) => lost);
  useSession(({ proposal }) => proposal);
  return useStore(stage, (showing) => promptIn(showing));
}

/** A game's own, typed ways to read and answer the question that this screen may answer now. */
export function decidingOn<T extends GameTypes>({ stage }: Pick<Presenter<T>, 'stage'>) {
  const myPrompt = () => promptIn(stage.getState());
  function decide(command: T['command']): void {
    const { awaiting, promptId } = useSession.getState();
    if (!awaiting && myPrompt() && tell('decide', { promptId, command }))
      useSession.setState({ awaiting: true, notice: null });
  }
  return { myPrompt, useMyPrompt: () => usePromptOn<T>(stage), decide };
}
