/** What a frozen table is named for. */
export const kindOf = ({ topic, granted, kind }) => topic ?? (granted ? 'granted' : kind);
