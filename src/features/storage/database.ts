import { connect } from "../../store/database/connect";

export const DATABASE_NAME = "muster";
export const database = connect(DATABASE_NAME);

// Whoever needs it later reports a failure to open.
database(async () => {}).catch(() => {});
