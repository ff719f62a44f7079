/** Cruisers, Bases and Support Units share one play a turn, apart from other Units. */
export const SHIP_ALLOWANCE = 'Cruiser, Base or Support';
