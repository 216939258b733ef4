import { lazy } from "../../ui/lazy";

export const About = lazy(async () => (await import("./About")).About);
