import { sum, unique } from '#shared/engine/collections';
import type { ArmySummary } from '#shared/protocol/responses';
import type { Choices, ChoicesProps } from './choices';

/** By seat, the seats of its team. */
export const alliesIn = (teams: Choices['teams']): number[][] =>
  teams.map((team, seat) => (team === null ? [seat] : [...teams.keys()].filter((other) => teams[other] === team)));

export const armiesAllowed = ({ menu, scenario }: ChoicesProps): ArmySummary[] =>
  menu.armies.filter(({ id }) => scenario.allows.armies.includes(id));

export const limitOf = ({ menu }: ChoicesProps, army: string | undefined): number =>
  menu.armies.find(({ id }) => id === army)?.limit ?? 0;

/** The limit that these armies give each team. Null if they do not all get the same. */
export function evenLimit(props: ChoicesProps, armies: string[]): number | null {
  const byTeam = alliesIn(props.choices.teams).map((allies) => sum(allies.map((seat) => limitOf(props, armies[seat]))));
  const [limit = null, another] = unique(byTeam);
  return another === undefined ? limit : null;
}

/** Armies that share a limit out equally within each team, the scenario's own where they fit. Null if there are none. */
export function armiesAt(props: ChoicesProps, limit: number): string[] | null {
  const own = props.scenario.asWritten.armies;
  if (evenLimit(props, own) === limit) return own;
  const armies = alliesIn(props.choices.teams).flatMap((allies, seat) => {
    const built = armiesAllowed(props).filter((army) => army.limit * allies.length === limit);
    return (built.find(({ id }) => id === own[seat]) ?? built[seat % built.length])?.id ?? [];
  });
  return armies.length === own.length ? armies : null;
}

/** Every limit at which the teams, as they stand, can all be given armies. */
export function limitsOffered(props: ChoicesProps): number[] {
  const { choices, scenario } = props;
  const sizes = alliesIn(choices.teams).map(({ length }) => length);
  const shared = armiesAllowed(props).flatMap(({ limit }) => sizes.map((size) => limit * size));
  const given = [scenario.asWritten.armies, choices.armies].flatMap((armies) => evenLimit(props, armies) ?? []);
  return unique([...given, ...shared.filter((limit) => armiesAt(props, limit))]).toSorted((a, b) => a - b);
}
