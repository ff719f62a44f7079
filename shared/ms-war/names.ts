import type { Card, Keyword } from '../formats/ms-war-card';
import type { Phase, Zone } from './board';

export const ZONE_NAMES: Record<Zone, string> = {
  supply: 'Supply Base',
  hand: 'hand',
  dock: 'M.S. Dock',
  front: 'M.S. Battlefield',
  battlefield: 'Battlefield slot',
  factory: 'Factory',
  'dry-dock': 'Dry Dock',
  defunct: 'Defunct Pile',
  rebels: 'Rebel Forces',
};

export const PHASE_NAMES: Record<Phase, string> = {
  'set-up': 'Set-up',
  preliminary: 'Preliminary Phase',
  attack: 'Attack Phase',
  strategic: 'Strategic Phase',
  recuperation: 'Recuperation Phase',
};

export const TYPE_NAMES: Record<Card['type'], string> = {
  ms: 'M.S.',
  pilot: 'Pilot',
  event: 'Event',
  battlefield: 'Battlefield',
};

export const KEYWORD_TERMS: Record<Keyword, { name: string; summary: string }> = {
  attack: { name: 'Attack', summary: 'Its text works only in an Attack Phase, of either player.' },
  battleship: { name: 'Battleship', summary: 'It takes a Battleship, or two or more M.S., to defend against it.' },
  'mobile-armor': {
    name: 'Mobile Armor',
    summary: '+1 Clash Point while it defends against anything but a Mobile Armor or a Battleship.',
  },
  'preemptive-strike': { name: 'Preemptive Strike', summary: 'It wins a tie, unless its foe has this too.' },
  sand: { name: 'Sand', summary: 'A type of M.S. that other cards look for.' },
  sea: { name: 'Sea', summary: 'A type of M.S. that other cards look for.' },
  'dock-pilot': { name: 'Dock Pilot', summary: 'It works from the M.S. Dock, and never flies an M.S.' },
  unique: { name: 'Unique', summary: 'It never joins the Rebel Forces.' },
  'additional-defender': { name: 'Additional Defender', summary: 'It may defend together with one other M.S.' },
};
