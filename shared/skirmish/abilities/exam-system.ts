import { heroicMod } from '../hooks/rule';

export const examSystem = heroicMod({
  id: 'exam-system',
  name: 'EXAM System',
  summary: 'Rash at half Integrity or less. Once a battle, at 0 Integrity a 5+ restores half.',
});
