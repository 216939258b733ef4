import { newCampaign, newSecrets } from "../../src/rules/campaign/schema";
import { kindOf, storeRecord } from "../support/harness";

export const make = async (kindId, name, more = {}, options = undefined) =>
  storeRecord(kindId, { ...(await kindOf(kindId)).create(), name, ...more }, options);

export const member = (id, joined = 1) => ({ id, kind: "psion", role: "other", joined });
export const entry = (at, reason, shares = []) => ({ at, clock: 0, reason, amount: 5, shares });

export const makeCampaign = (name, ids, more = {}) =>
  storeRecord("campaign", { ...newCampaign(), name, members: ids.map((id) => member(id)), ...more });

export const makeSecrets = (campaign, ids, more = {}) =>
  storeRecord("campaign-secrets", { ...newSecrets(campaign), members: ids.map((id) => member(id)), ...more });

export const namesOn = async (collection, shelf) =>
  (await collection.list({ shelf, limit: 99 })).found.map(({ name }) => name).sort();

await Promise.all(["campaign", "campaign-secrets", "psion", "secret-psion"].map(kindOf));
