export { tableKinds } from "./entries";
