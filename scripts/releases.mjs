export const RELEASES = {};
