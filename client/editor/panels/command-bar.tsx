import { FlipHorizontal2, MousePointer2 } from 'lucide-react';
import { useState } from 'react';
import { IconButton } from '../../ui/icon-button';
import { Dialog } from '../../ui/dialog';
import { useCommands, type Command, type Commands } from '../commands';
import { useDesk } from '../desk';
import { SELECT, setTool, useEditor } from '../state';

const GROUPS: (keyof Commands)[][] = [
  ['turnLeft', 'turnRight', 'shrink', 'grow'],
  ['raise', 'lower', 'settle'],
  ['duplicate', 'copy', 'paste', 'delete'],
];

const CommandButton = ({ command: { icon, label, key, enabled, run } }: { command: Command }) => (
  <IconButton {...{ icon, label }} hotkey={key} disabled={!enabled} onClick={run} />
);

function MirrorDialog({ commands, onClose }: { commands: Commands; onClose(): void }) {
  const buttons = (...listed: Command[]) =>
    listed.map(({ icon: Icon, label, enabled, run }) => (
      <button
        key={label}
        disabled={!enabled}
        onClick={() => {
          run();
          onClose();
        }}
      >
        <Icon size={16} /> {label}
      </button>
    ));
  return (
    <Dialog title="Mirror" onClose={onClose}>
      <div className="stack tight editor-mirrors">
        <p className="quiet">For a fair table, one half is replaced by the image of the other.</p>
        {buttons(commands.mirrorHalfTurn, commands.mirrorHalfDepth, commands.mirrorHalfWidth)}
      </div>
      <div className="stack tight editor-mirrors">
        <p className="quiet">Or add the image of just the selected pieces.</p>
        {buttons(commands.mirrorTurn, commands.mirrorDepth, commands.mirrorWidth)}
      </div>
    </Dialog>
  );
}

export function CommandBar() {
  const commands = useCommands();
  const { scope } = useDesk();
  const isSelecting = useEditor(({ tool }) => tool.kind === 'select');
  const [isMirroring, setMirroring] = useState(false);
  // The hangar's own bar has undo and redo.
  const groups: typeof GROUPS = scope === 'terrain' ? [['undo', 'redo'], ...GROUPS] : GROUPS;
  return (
    <section className="editor-commands" aria-label="Commands">
      <div>
        <IconButton
          icon={MousePointer2}
          label="Select"
          hotkey="Esc"
          pressed={isSelecting}
          onClick={() => setTool(SELECT)}
        />
        <CommandButton command={commands.selectAll} />
      </div>
      {groups.map((names) => (
        <div key={names[0]}>
          {names.map((name) => (
            <CommandButton key={name} command={commands[name]} />
          ))}
        </div>
      ))}
      <div>
        <button onClick={() => setMirroring(true)}>
          <FlipHorizontal2 size={17} /> Mirror
        </button>
      </div>
      {isMirroring && <MirrorDialog commands={commands} onClose={() => setMirroring(false)} />}
    </section>
  );
}
