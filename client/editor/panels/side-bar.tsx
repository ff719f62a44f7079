import { Dices, Grid2x2, List, ScrollText, Shapes, Swords } from 'lucide-react';
import { useDesk } from '../desk';
import { GeneratePanel } from './generate/generate-panel';
import { Inspector } from './inspector/inspector';
import { Palette } from './palette/palette';
import { PieceList } from './piece-list';
import { ScenarioPanel } from './scenario/scenario-panel';
import { SidesPanel } from './scenario/sides-panel';
import { TablePanel } from './table/table-panel';

const PANELS = {
  Pieces: { icon: Shapes, Panel: Palette, needs: 'terrain' },
  Generate: { icon: Dices, Panel: GeneratePanel, needs: 'terrain' },
  Table: { icon: Grid2x2, Panel: TablePanel, needs: 'scenario' },
  Scenario: { icon: ScrollText, Panel: ScenarioPanel, needs: 'scenario' },
  Sides: { icon: Swords, Panel: SidesPanel, needs: 'scenario' },
  List: { icon: List, Panel: PieceList, needs: 'terrain' },
};

export type PanelName = keyof typeof PANELS;

/** The inspector shares the panel's column, so that selecting a piece never moves the table under the pointer. */
export function SideBar({ open, onOpen }: { open: PanelName | null; onOpen(name: PanelName | null): void }) {
  const { scope } = useDesk();
  const names = (Object.keys(PANELS) as PanelName[]).filter((name) => ['terrain', scope].includes(PANELS[name].needs));
  const Panel = open && PANELS[open].Panel;
  return (
    <>
      <nav className="editor-rail" aria-label="Panels">
        {names.map((name) => {
          const Icon = PANELS[name].icon;
          return (
            <button key={name} aria-pressed={name === open} onClick={() => onOpen(name === open ? null : name)}>
              <Icon size={19} /> {name}
            </button>
          );
        })}
      </nav>
      <div className={Panel ? 'editor-column' : 'editor-column afloat'}>
        {Panel && (
          <section key={open} className="editor-panel editor-scroll stack" aria-label={open}>
            <h2 className="for-readers">{open}</h2>
            <Panel />
          </section>
        )}
        <Inspector />
      </div>
    </>
  );
}
