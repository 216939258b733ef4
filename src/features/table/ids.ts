export const TABLE = "table";
export const SEAT = "seat";
