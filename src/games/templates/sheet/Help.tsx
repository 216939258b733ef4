import type { Template } from "../../../rules/templates/template";
import { Fold } from "../../../ui/Card";

export const Help = ({ template: { help = [], credit } }: { template: Template }) =>
  help.length || credit ? (
    <Fold title="About this sheet">
      {help.map((paragraph) => (
        <p key={paragraph}>{paragraph}</p>
      ))}
      {credit && <small>{credit}</small>}
    </Fold>
  ) : null;
